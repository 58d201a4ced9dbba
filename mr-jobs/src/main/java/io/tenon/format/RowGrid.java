package io.tenon.format;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive {@link PlainRecords plain records} of one width, where they lie in the scanner's
 * buffer. Work on them goes column by column, in small loops that make no {@link Row}.
 */
public final class RowGrid {
  public static final int MAX_ROWS = 1024;

  /** In a {@link #screen}: a field that starts with this byte needs a closer look. */
  public static final byte DOUBTFUL = 1;

  /** Like {@link #DOUBTFUL}, unless a digit comes next. */
  public static final byte DOUBTFUL_WITHOUT_DIGIT = 2;

  /** Like {@link #DOUBTFUL}, unless the field ends in a digit. */
  public static final byte DOUBTFUL_WITHOUT_LAST_DIGIT = 4;

  private static final byte[] BY_SECOND_BYTE = new byte[256];
  private static final byte[] BY_LAST_BYTE = new byte[256];

  static {
    Arrays.fill(BY_SECOND_BYTE, (byte) -1);
    Arrays.fill(BY_LAST_BYTE, (byte) -1);
    Arrays.fill(BY_SECOND_BYTE, '0', '9' + 1, (byte) ~DOUBTFUL_WITHOUT_DIGIT);
    Arrays.fill(BY_LAST_BYTE, '0', '9' + 1, (byte) ~DOUBTFUL_WITHOUT_LAST_DIGIT);
  }

  final int width;

  /** For each row, the place among {@link #bounds} of the byte before it. */
  final int[] firstBounds = new int[MAX_ROWS];

  byte[] bytes = new byte[0];
  int[] bounds = new int[0];
  int size;
  long bufferOffset;

  /** Whether it comes from a {@link GridBuilder}, and so from no stream. */
  boolean isNumbered;

  Quoting quoting = Quoting.NONE;

  /** Null unless the rows are cut from fixed-width text. */
  @Nullable GridLines lines;

  private final Row row;
  private final Slice slice = new Slice();
  private final int quoteByte;
  private final byte delimiterByte;

  /**
   * What the quotes of some plain records may do.
   *
   * @param doubled whether a field may hold a doubled quote
   */
  record Quoting(boolean any, boolean doubled, boolean aroundLineBreaks) {
    static final Quoting NONE = new Quoting(false, false, false);
  }

  RowGrid(int width, byte delimiterByte, Unquoter unquoter) {
    this.delimiterByte = delimiterByte;
    this.width = width;
    row = new Row(unquoter);
    quoteByte = unquoter.quoteByte;
  }

  public int size() {
    return size;
  }

  /** The row is shared. */
  public Row row(int index) {
    row.share(bytes, bounds, firstBounds[index], width, quoting);
    if (lines != null) {
      lines.giveLine(index, row);
    }
    return row;
  }

  /**
   * Where in the stream a row starts. If the grid comes from no stream, this is the row's index.
   */
  public long offsetOf(int index) {
    if (isNumbered) {
      return index;
    }
    return lines != null ? lines.offsetOf(index) : bufferOffset + start(index, 0);
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Where a field starts in the {@link #bytes}, with its quote. */
  private int start(int index, int field) {
    return bounds[firstBounds[index] + field] + 1;
  }

  /** Whether a field has quotes. */
  public boolean isQuoted(int index, int field) {
    return quoting.any() && bytes[start(index, field)] == quoteByte;
  }

  /** Where a row ends, without its line break. */
  private int end(int index) {
    return bounds[firstBounds[index] + width];
  }

  /** A row without its line break. The slice is shared. */
  public Slice text(int index) {
    return slice.set(bytes, start(index, 0), end(index));
  }

  /** Finds how far into a row these fields start. */
  public void findOffsets(int index, int[] fields, int[] offsets) {
    int first = firstBounds[index];
    int before = bounds[first];
    for (int i = 0; i < fields.length; i++) {
      offsets[i] = bounds[first + fields[i]] - before;
    }
  }

  public boolean mayQuoteLineBreaks() {
    return quoting.aroundLineBreaks();
  }

  /**
   * Copies a table for {@link #screen}, and makes empty fields doubtful in it, by the bytes that
   * can follow them.
   */
  public byte[] doubtingEmpty(byte[] byFirstByte) {
    byte[] doubts = byFirstByte.clone();
    for (int next : new int[] {delimiterByte, quoteByte, '\r', '\n'}) {
      doubts[next & 0xFF] = DOUBTFUL;
    }
    return doubts;
  }

  /** Marks the rows in which a field needs a closer look. */
  public void screen(int field, byte[] byFirstByte, boolean[] doubtful) {
    byte[] text = bytes;
    int[] places = bounds;
    int[] firsts = firstBounds;
    int quoteMask = quoting.any() ? 1 : 0;
    for (int index = 0, rows = size; index < rows; index++) {
      int bound = firsts[index] + field;
      int start = places[bound] + 1;
      int quotes = oneIfQuote(text[start]) & quoteMask;
      int first = start + quotes;
      int last = Math.max(places[bound + 1] - 1 - quotes, first);
      doubtful[index] |=
          (byFirstByte[text[first] & 0xFF]
                  & BY_SECOND_BYTE[text[first + 1] & 0xFF]
                  & BY_LAST_BYTE[text[last] & 0xFF])
              != 0;
    }
  }

  /**
   * Marks the rows with enough delimiters for two, where stray quotes may have joined two lines.
   */
  public void screenDoubleRows(boolean[] doubtful) {
    for (int index = 0; index < size; index++) {
      doubtful[index] |=
          Swar.count(bytes, start(index, 0), end(index), delimiterByte) >= 2 * (width - 1);
    }
  }

  /** Marks the rows of this length. */
  public void screenLength(int length, boolean[] doubtful) {
    for (int index = 0; index < size; index++) {
      doubtful[index] |= end(index) - start(index, 0) == length;
    }
  }

  /**
   * Finds a field's value in the {@link #bytes} of each row. Returns false if one is not there as
   * it is, since it has a doubled quote.
   */
  public boolean findValues(int field, int[] starts, int[] ends) {
    int[] places = bounds;
    for (int index = 0; index < size; index++) {
      int bound = firstBounds[index] + field;
      starts[index] = places[bound] + 1;
      ends[index] = places[bound + 1];
    }
    if (quoting.any()) {
      dropQuotes(starts, ends);
    }
    return !quoting.doubled() || !holdQuote(starts, ends);
  }

  private void dropQuotes(int[] starts, int[] ends) {
    byte[] text = bytes;
    for (int index = 0; index < size; index++) {
      int quotes = oneIfQuote(text[starts[index]]);
      starts[index] += quotes;
      ends[index] -= quotes;
    }
  }

  /** Where only some fields have quotes, a branch on that could not be predicted. */
  private int oneIfQuote(byte first) {
    return (((first & 0xFF) ^ (quoteByte & 0x1FF)) - 1) >>> 31;
  }

  private boolean holdQuote(int[] starts, int[] ends) {
    for (int index = 0; index < size; index++) {
      if (bytes[ends[index]] == quoteByte
          && Swar.indexOf(bytes, starts[index], ends[index], (byte) quoteByte) < ends[index]) {
        return true;
      }
    }
    return false;
  }
}
