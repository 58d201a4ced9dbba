package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import org.jspecify.annotations.Nullable;

/** A {@link NumberCodec} for the numbers whose shape has a {@link NumberLayout}. */
public final class NumberColumnCodec implements ColumnCodec {
  /** A tag, sixteen digits and a currency. */
  private static final int MAX_BYTES = 16;

  private final NumberCodec codec;
  private final boolean skipsOthers;
  private final @Nullable NumberLayout[] layouts = new NumberLayout[ShapeTable.MAX_SHAPES];

  /** With {@code skipsOthers}, what is no number adds nothing to its key. */
  public NumberColumnCodec(NumberCodec codec, boolean skipsOthers) {
    this.codec = codec;
    this.skipsOthers = skipsOthers;
  }

  @Override
  public int maxBytes(int valueBytes) {
    return MAX_BYTES;
  }

  @Override
  public void encodeAll(ColumnValues values, KeySlots keys) {
    int[] shapes = values.shapes();
    for (int row = 0; row < values.size; row++) {
      NumberLayout layout = layouts[shapes[row]];
      if (layout != null) {
        codec.encode(
            layout.digitsOf(values.bytes, values.starts[row], values.ends[row]),
            layout,
            keys.open(row));
        keys.close(row);
      } else if (!keys.deferred[row]) {
        keys.deferred[row] = learn(values.get(row), shapes[row]) || !skipsOthers;
      }
    }
  }

  /** Returns whether the value is a number. */
  private boolean learn(Slice value, int shape) {
    boolean isNumber = codec.parse(value);
    if (isNumber && shape != ShapeTable.UNKNOWN) {
      layouts[shape] = codec.layoutOf(value);
    }
    return isNumber;
  }
}
