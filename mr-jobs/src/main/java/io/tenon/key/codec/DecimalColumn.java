package io.tenon.key.codec;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.RowGrid;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The exact values of one column's numbers in a batch, each with the decimals that it was written
 * with. It must always get the same {@link ColumnValues}.
 */
public final class DecimalColumn {
  private final NumberCodec codec;
  private final NullMatcher nulls;
  private final @Nullable NumberLayout[] layouts = new NumberLayout[ShapeTable.MAX_SHAPES];
  private final long[] packed = new long[RowGrid.MAX_ROWS];
  private final @Nullable BigDecimal[] large = new BigDecimal[packed.length];
  private final boolean[] missing = new boolean[packed.length];

  /** The codec must take only numbers that can be computed with. */
  public DecimalColumn(NumberCodec codec, Nulls nulls) {
    this.codec = codec;
    this.nulls = new NullMatcher(nulls);
  }

  /** {@code refused} hears of each row whose value is no number, which then counts as null. */
  public void read(ColumnValues values, ObjIntConsumer<BadValueException> refused) {
    int[] shapes = values.shapes();
    Arrays.fill(missing, 0, values.size, false);
    for (int row = 0; row < values.size; row++) {
      NumberLayout layout = layouts[shapes[row]];
      int start = values.starts[row];
      if (layout != null && !nulls.mayStartWith(values.bytes[start])) {
        packed[row] = layout.decimalOf(values.bytes, start, values.ends[row]);
      } else if (!readUnusual(values.get(row), shapes[row], row)) {
        refused.accept(codec.refusal(), row);
      }
    }
  }

  private boolean readUnusual(Slice value, int shape, int row) {
    boolean isNull = nulls.isNull(value);
    missing[row] = isNull || !codec.parse(value);
    if (missing[row]) {
      packed[row] = 0;
      return isNull;
    }
    BigDecimal number = codec.parsed().value();
    large[row] = number;
    packed[row] = Decimals.pack(number);
    if (shape != ShapeTable.UNKNOWN && layouts[shape] == null) {
      layouts[shape] = codec.layoutOf(value);
    }
    return true;
  }

  public boolean isNull(int row) {
    return missing[row];
  }

  /** A row's number as {@link Decimals} packs it. A null is zero. */
  public long packed(int row) {
    return packed[row];
  }

  /** A row's number. A null is zero. */
  public BigDecimal get(int row) {
    long own = packed[row];
    return Decimals.isLarge(own)
        ? requireNonNull(large[row])
        : BigDecimal.valueOf(Decimals.unscaledOf(own), Decimals.scaleOf(own));
  }
}
