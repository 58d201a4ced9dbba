package io.tenon.input.parquet;

import io.tenon.format.ColumnText;
import java.util.Arrays;
import java.util.Objects;

/** The dictionary of a column in a row group. A value is spelled when a row first has it. */
final class Dictionary {
  final ColumnText text;
  private final Speller speller;
  private final int width;
  private final PlainValues values;
  private byte[] page = new byte[0];
  private int size;

  /** Where each value is in the page. */
  private int[] offsets = new int[0];

  /**
   * Where each value's field starts in the text, and above that where it ends; 0 until it is
   * spelled.
   */
  private long[] fields = new long[0];

  Dictionary(FileColumn column, Speller speller, PageBuffers buffers) {
    this.speller = speller;
    width = column.width();
    values = new PlainValues(width);
    text = new ColumnText(buffers.maxRows, buffers.fields);
  }

  /** The array of the last page, for the next to be read into. */
  byte[] page() {
    return page;
  }

  void load(byte[] plain, int length, int count) {
    page = plain;
    size = Objects.checkIndex(count, length / (width > 0 ? width : Integer.BYTES) + 1);
    if (fields.length < size) {
      fields = new long[size];
      offsets = new int[size];
    }
    Arrays.fill(fields, 0, size, 0);
    text.clear();
    values.start(page, 0, length);
    for (int id = 0; id < size; id++) {
      offsets[id] = values.to;
      values.next();
    }
  }

  void clear() {
    size = 0;
  }

  /** Gives the text's first rows the values with these ids. */
  void lookUp(int[] ids, int count) {
    int[] starts = text.starts;
    int[] ends = text.ends;
    for (int row = 0; row < count; row++) {
      int id = Objects.checkIndex(ids[row], size);
      long field = fields[id] != 0 ? fields[id] : spell(id);
      starts[row] = (int) field;
      ends[row] = (int) (field >>> Integer.SIZE);
    }
  }

  private long spell(int id) {
    int start = text.text().length();
    values.to = offsets[id];
    values.next();
    speller.spell(page, values.from, values.to, text);
    fields[id] = (long) text.endField() << Integer.SIZE | start;
    return fields[id];
  }
}
