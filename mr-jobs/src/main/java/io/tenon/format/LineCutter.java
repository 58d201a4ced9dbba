package io.tenon.format;

import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts lines of fixed-width text into their values, and writes those as comma-separated records.
 * From there on a row is like one of the {@link PlainRecords}, so an output can copy it.
 *
 * <p>What a line has past its last column becomes one more field, which makes the row too wide.
 */
final class LineCutter {
  /**
   * A record with quotes is taken to have doubled quotes and line breaks too, which only makes its
   * readers look closer.
   */
  static final RowGrid.Quoting QUOTED = new RowGrid.Quoting(true, true, true);

  private static final long SPACES = ' ' * Swar.LANES;
  private static final long COMMAS = ',' * Swar.LANES;
  private static final byte DOS_END_OF_FILE = 0x1A;

  /** Values are copied, and later read, a word at a time. */
  private static final int SPARE_BYTES = 4 * Long.BYTES;

  /** A field may gain two quotes, and gains a separator. */
  private static final int MAX_ADDED_BYTES = 3;

  private final int[] widths;

  /** The records since the last {@link #clear}. They start at 1, after their first bound. */
  byte[] records = new byte[0];

  /** The place before the first record, and then that of each comma and line break. */
  int[] bounds = new int[1];

  int lastBound;

  /** Whether any of the records has quotes. */
  boolean hasQuotes;

  private boolean isAscii;
  private boolean mayNeedQuotes;

  LineCutter(List<Integer> widths) {
    this.widths = widths.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Forgets the records, which invalidates the rows that have been cut. */
  void clear() {
    lastBound = 0;
    hasQuotes = false;
  }

  /** Gives a row its fields. It comes as one field of valid text in the scanner's buffer. */
  void cut(Row row, boolean endsFile) {
    byte[] line = row.bytes;
    int start = row.textStart;
    int lineEnd = row.rawEnd;
    int end = lineEnd;
    while (endsFile && end > start && line[end - 1] == DOS_END_OF_FILE) {
      end--;
    }
    int firstBound = lastBound;
    survey(line, start, end);
    reserve(end - start);
    if (skipSpaces(line, start, end) == end) {
      // A blank line has one field, as it has in delimited text.
      addField(line, end, end);
    } else {
      addFields(line, start, end);
    }
    records[bounds[lastBound]] = '\n';
    RowGrid.Quoting quoting = hasQuotes ? QUOTED : RowGrid.Quoting.NONE;
    row.share(records, bounds, firstBound, lastBound - firstBound, quoting);
    row.cutFrom(line, start, lineEnd);
    // A line with only the end-of-file mark is no row, even where blank rows are data.
    row.comment = end == start && lineEnd > start;
  }

  private void survey(byte[] line, int start, int end) {
    long seen = 0;
    long plain = -1;
    for (int at = start; at < end; at += Long.BYTES) {
      long outside = end - at < Long.BYTES ? -1L << (Byte.SIZE * (end - at)) : 0;
      long word = Swar.getLong(line, at) & ~outside;
      long low = word & Swar.LOW_BITS;
      plain &=
          (StructuralIndex.unlike(low, COMMAS) & StructuralIndex.ordinary(low)) | word | outside;
      seen |= word;
    }
    isAscii = (seen & Swar.HIGH_BITS) == 0;
    mayNeedQuotes = (~plain & Swar.HIGH_BITS) != 0;
  }

  /** Rows that were cut earlier keep the old arrays, so they stay valid. */
  private void reserve(int lineBytes) {
    int fields = widths.length + 1;
    int valueBytes = mayNeedQuotes ? 2 * lineBytes : lineBytes;
    int needed = bounds[lastBound] + valueBytes + MAX_ADDED_BYTES * fields + SPARE_BYTES;
    if (records.length < needed) {
      records = Arrays.copyOf(records, Math.max(needed, 2 * records.length));
    }
    if (bounds.length <= lastBound + fields) {
      bounds = Arrays.copyOf(bounds, 2 * (lastBound + fields));
    }
  }

  private void addFields(byte[] line, int start, int end) {
    int at = start;
    for (int width : widths) {
      int next = isAscii ? Math.min(at + width, end) : skipCharacters(line, at, end, width);
      addField(line, at, next);
      at = next;
    }
    if (skipSpaces(line, at, end) < end) {
      addField(line, at, end);
    }
  }

  private static int skipCharacters(byte[] line, int from, int end, int count) {
    int at = Swar.skipAscii(line, from, Math.min(from + count, end));
    for (int left = count - (at - from); left > 0 && at < end; left--) {
      at += Utf8.lengthOf(line[at]);
    }
    return at;
  }

  private void addField(byte[] line, int paddedFrom, int paddedTo) {
    int from = skipSpaces(line, paddedFrom, paddedTo);
    int to = from < paddedTo ? endOfValue(line, paddedTo) : from;
    int at = bounds[lastBound] + 1;
    if (mayNeedQuotes && needsQuotes(line, from, to)) {
      at = putQuoted(line, from, to, at);
    } else {
      Swar.copy(line, from, to - from, records, at, records.length);
      at += to - from;
    }
    records[at] = ',';
    bounds[++lastBound] = at;
  }

  /** The scanner's buffer has spare bytes, so a word can be read from any place in a line. */
  private static int skipSpaces(byte[] line, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long others = Swar.getLong(line, at) ^ SPACES;
      if (others != 0) {
        return Math.min(at + (Long.numberOfTrailingZeros(others) >>> 3), to);
      }
    }
    return to;
  }

  /** The field that ends here must have a byte that is no space, which ends the search. */
  private static int endOfValue(byte[] line, int paddedTo) {
    int to = paddedTo;
    for (; to >= Long.BYTES; to -= Long.BYTES) {
      long others = Swar.getLong(line, to - Long.BYTES) ^ SPACES;
      if (others != 0) {
        return to - (Long.numberOfLeadingZeros(others) >>> 3);
      }
    }
    while (line[to - 1] == ' ') {
      to--;
    }
    return to;
  }

  private static boolean needsQuotes(byte[] line, int from, int to) {
    for (int at = from; at < to; at++) {
      byte b = line[at];
      if (b == ',' || b == '"' || b == '\n' || b == '\r') {
        return true;
      }
    }
    return false;
  }

  /** Returns the place after the closing quote. */
  private int putQuoted(byte[] line, int from, int to, int start) {
    hasQuotes = true;
    int end = start;
    records[end++] = '"';
    for (int at = from; at < to; at++) {
      records[end++] = line[at];
      if (line[at] == '"') {
        records[end++] = '"';
      }
    }
    records[end] = '"';
    return end + 1;
  }
}
