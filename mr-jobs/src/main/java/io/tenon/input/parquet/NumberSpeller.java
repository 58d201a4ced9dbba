package io.tenon.input.parquet;

import io.tenon.bytes.Digits;
import io.tenon.format.ColumnText;
import io.tenon.key.codec.Decimals;

/** Spells the whole numbers and decimals that take four or eight bytes. */
record NumberSpeller(int scale) implements Speller {
  @Override
  public void spell(byte[] plain, int from, int to, ColumnText out) {
    Decimals.write(Speller.numberOf(plain, from, to), scale, out.text());
  }

  @Override
  public void spellAll(PlainValues values, int count, ColumnText out) {
    int first = values.to;
    values.skip(count);
    int at = out.text().extend(count * Digits.MAX_BYTES);
    byte[] plain = values.bytes;
    byte[] text = out.text().bytes();
    int[] starts = out.starts;
    int[] ends = out.ends;
    int width = values.width;
    for (int row = 0, from = first; row < count; row++, from += width) {
      starts[row] = at;
      at = Digits.putDecimal(Speller.numberOf(plain, from, from + width), scale, text, at);
      text[at++] = ColumnText.DELIMITER;
      ends[row] = at;
    }
    out.text().truncate(at);
  }
}
