package io.tenon.format;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;

/**
 * The fields of one column in a batch of rows, as CSV. Each ends in a comma, and many rows may
 * share one.
 */
public final class ColumnText {

  public static final byte DELIMITER = ',';

  /** So many bytes can be read from the start of any field. */
  static final int SPARE_BYTES = 4 * Long.BYTES;

  public final int[] starts;
  public final int[] ends;
  private final ByteSink text = new ByteSink(0);
  private final FieldWriter fields;
  int maxLength;
  boolean hasQuotes;
  boolean doublesQuotes;
  boolean quotesLineBreaks;

  /** {@code fields} must write {@link OutputDialect#CSV}. */
  public ColumnText(int maxRows, FieldWriter fields) {
    starts = new int[maxRows];
    ends = new int[maxRows];
    this.fields = fields;
    clear();
  }

  /** A column in which every row has this value. An empty value makes every row null. */
  public static ColumnText repeating(String value, int maxRows, FieldWriter fields) {
    ColumnText column = new ColumnText(maxRows, fields);
    int start = column.text.length();
    if (!value.isEmpty()) {
      column.putString(Slice.of(value));
    }
    Arrays.fill(column.starts, start);
    Arrays.fill(column.ends, column.endField());
    return column;
  }

  /** Forgets all fields but the first, which is that of a null. */
  public void clear() {
    text.clear().put(DELIMITER);
    hasQuotes = false;
    doublesQuotes = false;
    quotesLineBreaks = false;
  }

  /** Where the next field is to be appended if it needs no quotes, before {@link #endField}. */
  public ByteSink text() {
    return text;
  }

  /** Appends any string, in quotes if a reader would take it for another or for null. */
  public void putString(Slice value) {
    int start = text.length();
    boolean isProtected =
        value.isEmpty()
            || value.contentEquals(FieldWriter.DUMPED_NULL)
            || Swar.startsWith(
                value.bytes(), value.from(), value.to(), RecordScanner.BYTE_ORDER_MARK);
    fields.write(value, isProtected, text);
    int added = text.length() - start - value.length();
    if (added > 0) {
      hasQuotes = true;
      doublesQuotes |= added > 2;
      quotesLineBreaks = quotesLineBreaks || holds(value, '\n') || holds(value, '\r');
    }
  }

  private static boolean holds(Slice value, char target) {
    return Swar.indexOf(value.bytes(), value.from(), value.to(), (byte) target) < value.to();
  }

  /** Ends the field with its comma, and returns the index after that. */
  public int endField() {
    text.put(DELIMITER);
    return text.length();
  }

  /**
   * Moves the first fields to the rows whose {@code levels} are 1, and makes the other rows null.
   */
  public void spread(int[] levels, int rows, int values) {
    for (int row = rows - 1, next = values; row >= 0; row--) {
      next -= levels[row];
      int isValue = -levels[row];
      starts[row] = starts[next] & isValue;
      ends[row] = Math.max(ends[next] & isValue, 1);
    }
  }

  /** Makes room after the text, since {@link GridBuilder} copies fields in whole words. */
  void finish(int longestField) {
    maxLength = longestField;
    text.truncate(text.extend(SPARE_BYTES));
  }
}
