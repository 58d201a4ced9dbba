package io.tenon.key.codec;

import io.tenon.bytes.Slice;

/** A {@link TextCodec} for the text that needs no String. */
public final class TextColumnCodec implements ColumnCodec {
  private final TextCodec.Form form;
  private final Composition composition = new Composition();
  private final CaseFolding folding = new CaseFolding(composition);

  public TextColumnCodec(TextCodec.Form form) {
    this.form = form;
  }

  /** A few letters are longer when they are folded. */
  @Override
  public int maxBytes(int valueBytes) {
    return 2 + valueBytes + (form == TextCodec.Form.FOLDED ? Long.BYTES : 0);
  }

  @Override
  public void encodeAll(ColumnValues values, KeySlots keys) {
    if (form == TextCodec.Form.FOLDED) {
      encodeFolded(values, keys);
    } else if (copy(values, keys) && form == TextCodec.Form.COMPOSED) {
      checkComposition(values, keys);
    }
  }

  /** Returns whether composing could change any of them. */
  private static boolean copy(ColumnValues values, KeySlots keys) {
    byte[] into = keys.bytes();
    long leads = 0;
    for (int row = 0; row < values.size; row++) {
      int at = keys.ends[row];
      into[at] = (byte) ValueCodec.TEXT_TAG;
      leads |=
          TextCodec.putTerminated(values.bytes, values.starts[row], values.ends[row], into, at + 1);
      keys.ends[row] = at + 2 + values.ends[row] - values.starts[row];
    }
    return leads != 0;
  }

  private void checkComposition(ColumnValues values, KeySlots keys) {
    for (int row = 0; row < values.size; row++) {
      keys.deferred[row] |= !composition.isComposed(values.get(row));
    }
  }

  private void encodeFolded(ColumnValues values, KeySlots keys) {
    int longest = maxBytes(values.maxLength()) - 2;
    for (int row = 0; row < values.size; row++) {
      Slice folded = folding.fold(values.get(row));
      if (folded == null || folded.length() > longest) {
        keys.deferred[row] = true;
      } else {
        TextCodec.putText(folded, keys.open(row));
        keys.close(row);
      }
    }
  }
}
