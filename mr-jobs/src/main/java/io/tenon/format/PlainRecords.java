package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import io.tenon.spec.Separator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of a run of plain records at once, 64 bytes at a time. A record is plain if it
 * is valid text, ends in a line break, has no escape, and has quotes only around whole fields or
 * doubled within them. Nearly all are, and the {@link RecordScanner} takes the others one by one.
 *
 * <p>A byte is inside quotes if an odd number of them has come, so no quote costs a branch.
 */
final class PlainRecords {
  /**
   * So much text and its bounds stay in the processor's cache, and have fewer than {@link
   * Row#MAX_FIELDS}.
   */
  private static final int MAX_RUN_BYTES = 60 << 10;

  private static final int MIN_RUN_BYTES = 256;

  private static final int STARTS_BYTE_ORDER_MARK = 0xEF;

  private final byte delimiter;
  private final byte[] quote;
  private final byte[] escape;
  private final byte[] comment;

  /** The bytes with which no plain record starts. */
  private final boolean[] startsOther = new boolean[256];

  /** One bit for each byte of the run. */
  private long[] delimiters = new long[0];

  private long[] quotes = new long[0];

  /**
   * Every control character and double quote passes for a line break, until its record is looked
   * at.
   */
  private long[] lineBreaks = new long[0];

  private long[] escapes = new long[0];

  /** The place before the run, and then that of each delimiter and line break outside quotes. */
  private int[] bounds = new int[0];

  /** For each record, the bound at its end. */
  private int[] lastBounds = new int[0];

  private byte[] text = new byte[0];
  private long runOffset;
  private int usualBounds;
  private int records;
  private int taken;
  private int firstBound;
  private int nextStart = -1;
  private boolean expectsQuotes;
  private RowGrid.Quoting quoting = RowGrid.Quoting.NONE;

  private PlainRecords(Dialect dialect) {
    delimiter = dialect.delimiter().literal()[0];
    quote = dialect.quote().getBytes(UTF_8);
    escape = dialect.escape().getBytes(UTF_8);
    comment = dialect.comment().getBytes(UTF_8);
    for (int first = 0; first <= '"'; first++) {
      startsOther[first] = (first ^ StructuralIndex.QUOTE_FLIP) <= ' ' && first != delimiter;
    }
    startsOther[STARTS_BYTE_ORDER_MARK] = true;
    if (quote.length > 0 && quote[0] != '"') {
      expectQuotes();
    }
    if (comment.length > 0) {
      startsOther[comment[0] & 0xFF] = true;
    }
  }

  /** Null if the dialect has no plain records. */
  static @Nullable PlainRecords of(Dialect dialect) {
    boolean hasAny =
        dialect.recordSeparator().kind() == Separator.Kind.LINE_END
            && !dialect.delimiter().isRegex()
            && dialect.delimiter().literal().length == 1
            && (dialect.quote().isEmpty()
                || (dialect.quote().length() == 1
                    && dialect.quote().charAt(0) > ' '
                    && dialect.quote().charAt(0) < 0x80));
    return hasAny ? new PlainRecords(dialect) : null;
  }

  /** Until a record has had quotes, none is looked for, and a double quote ends the run. */
  void expectQuotes() {
    expectsQuotes = true;
    startsOther[quote[0]] = comment.length > 0 && comment[0] == quote[0];
    forget();
  }

  /** Drops the run, whose marks no longer fit the buffer or the quotes. */
  void forget() {
    nextStart = -1;
  }

  /**
   * Indexes the plain records from a record's start on that end before {@code horizon}. The rows of
   * the last run are then no longer valid.
   *
   * @param offset where {@code from} is in the stream
   */
  void index(byte[] buffer, int from, int horizon, long offset) {
    // A run is twice as long as the last has turned out, so odd records waste little.
    long wanted = Math.max(Math.min(2 * (offset - runOffset), MAX_RUN_BYTES), MIN_RUN_BYTES);
    int length = (int) Math.min(wanted, horizon - from);
    int words = (length >>> 6) + 1;
    if (delimiters.length < words) {
      delimiters = new long[words];
      quotes = new long[words];
      lineBreaks = new long[words];
      escapes = new long[words];
    }
    text = buffer;
    runOffset = offset;
    boolean ascii = mark(buffer, from, words);
    if (expectsQuotes) {
      markAll(quote[0], from, words, quotes);
    }
    if (escape.length > 0) {
      markAll(escape[0], from, words, escapes);
    }
    lineBreaks[words - 1] &= ~(-1L << length);
    if (expectsQuotes || escape.length > 0) {
      dropQuoted(words);
    }
    findBounds(from, words);
    taken = 0;
    firstBound = 0;
    nextStart = from;
    if (!ascii && records > 0) {
      int invalid = Utf8.firstInvalid(buffer, from, bounds[lastBounds[records - 1]]);
      while (invalid >= 0 && records > 0 && bounds[lastBounds[records - 1]] >= invalid) {
        records--;
      }
    }
  }

  /** Returns whether all the bytes are ASCII. */
  private boolean mark(byte[] buffer, int from, int words) {
    long delimiterLanes = delimiter * Swar.LANES;
    long seen = 0;
    for (int word = 0; word < words; word++) {
      long ownDelimiters = 0;
      long ownBreaks = 0;
      for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
        long bytes = Swar.getLong(buffer, from + word * Long.SIZE + at);
        long low = bytes & Swar.LOW_BITS;
        long ascii = ~bytes & Swar.HIGH_BITS;
        ownDelimiters =
            ownDelimiters >>> 1 | (ascii & ~StructuralIndex.unlike(low, delimiterLanes));
        ownBreaks = ownBreaks >>> 1 | (ascii & ~StructuralIndex.ordinary(low));
        seen |= bytes;
      }
      delimiters[word] = StructuralIndex.transpose(ownDelimiters);
      lineBreaks[word] = StructuralIndex.transpose(ownBreaks & ~ownDelimiters);
    }
    return (seen & Swar.HIGH_BITS) == 0;
  }

  private void markAll(byte target, int from, int words, long[] marks) {
    for (int word = 0; word < words; word++) {
      marks[word] = StructuralIndex.marksOf(text, from + word * Long.SIZE, target);
    }
  }

  /**
   * Takes the marks off what is inside quotes, and off all line breaks after the first byte that
   * makes a record other than plain.
   */
  private void dropQuoted(int words) {
    long wasInside = 0;
    long wasSeparator = 1;
    long wasClosing = 0;
    long beforeOdd = -1;
    long allQuotes = 0;
    long doubled = 0;
    long quotedBreaks = 0;
    for (int word = 0; word < words; word++) {
      long ownQuotes = quotes[word];
      long breaks = lineBreaks[word] & ~ownQuotes;
      long inside = parities(ownQuotes) ^ wasInside;
      long separators = (delimiters[word] | breaks) & ~inside;
      long opening = ownQuotes & inside;
      long closing = ownQuotes & ~inside;
      long afterClosing = closing << 1 | wasClosing;
      long odd =
          (opening & ~(separators << 1 | wasSeparator | afterClosing))
              | (afterClosing & ~(separators | opening))
              | escapes[word];
      beforeOdd &= (odd & -odd) - 1;
      delimiters[word] &= ~inside;
      lineBreaks[word] = breaks & ~inside & beforeOdd;
      allQuotes |= ownQuotes;
      doubled |= opening & afterClosing;
      quotedBreaks |= breaks & inside;
      beforeOdd >>= 63;
      wasInside = inside >> 63;
      wasSeparator = separators >>> 63;
      wasClosing = closing >>> 63;
    }
    quoting = new RowGrid.Quoting(allQuotes != 0, doubled != 0, quotedBreaks != 0);
  }

  private void findBounds(int from, int words) {
    int count = 1;
    int found = 0;
    long wasBreak = 0;
    for (int word = 0; word < words; word++) {
      if (count + Long.SIZE >= bounds.length) {
        bounds = Arrays.copyOf(bounds, 2 * (count + Long.SIZE));
        lastBounds = Arrays.copyOf(lastBounds, bounds.length);
      }
      long breaks = lineBreaks[word];
      long separators = delimiters[word] | breaks;
      // Of CR and LF, only the first ends a record.
      found = addRecords(breaks & ~(breaks << 1 | wasBreak), separators, count, found);
      count = addBounds(separators, from + word * Long.SIZE, count);
      wasBreak = breaks >>> 63;
    }
    bounds[0] = from - 1;
    records = found;
    usualBounds = Math.min(count * 5 / 4 / words + 1, Long.SIZE);
  }

  /** Each bit says whether an odd number of bits is set up to and with its own. */
  private static long parities(long bits) {
    long sums = bits ^ bits << 1;
    sums ^= sums << 2;
    sums ^= sums << 4;
    sums ^= sums << 8;
    sums ^= sums << 16;
    return sums ^ sums << 32;
  }

  /**
   * Adds the records that end in one word, and returns how many there are now. It writes a slot
   * even if none ends there, which spares a branch that cannot be predicted.
   */
  private int addRecords(long ends, long separators, int boundsBefore, int count) {
    long rest = ends;
    int next = count;
    do {
      lastBounds[next] = boundsBefore + Long.bitCount(separators & ~rest & (rest - 1));
      next += (int) ((rest | -rest) >>> 63);
      rest &= rest - 1;
    } while (rest != 0);
    return next;
  }

  /**
   * Writes bounds in fours, and as many as most words need, so that the loop's branch can be
   * predicted.
   */
  private int addBounds(long separators, int base, int count) {
    int[] places = bounds;
    long rest = separators;
    int end = count + Long.bitCount(separators);
    int written = Math.max(end, count + usualBounds);
    for (int next = count; next < written; next += 4) {
      places[next] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      places[next + 1] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      places[next + 2] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      places[next + 3] = base + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
    }
    return end;
  }

  /** Whether the run's next record starts here. */
  boolean continuesAt(int start) {
    return start == nextStart && taken < records;
  }

  /** Where the record after the last one that was taken starts. */
  int nextStart() {
    return nextStart;
  }

  /** Makes the row the run's next record, unless that turns out not to be plain. */
  boolean take(Row row) {
    int lastBound = lastBounds[taken];
    int lineBreak = lineBreakOf(firstBound, lastBound);
    if (lineBreak == 0) {
      return false;
    }
    row.share(text, bounds, firstBound, lastBound - firstBound, quoting);
    taken++;
    firstBound = lastBound + lineBreak - 1;
    nextStart = bounds[lastBound] + lineBreak;
    return true;
  }

  /** Fills the grid with the run's next records, as far as they are plain and have its width. */
  void take(RowGrid grid) {
    int most = Math.min(records - taken, RowGrid.MAX_ROWS);
    int first = firstBound;
    int count = 0;
    for (; count < most; count++) {
      int lastBound = lastBounds[taken + count];
      int lineBreak = lineBreakOf(first, lastBound);
      if (lineBreak == 0 || lastBound - first != grid.width) {
        break;
      }
      grid.firstBounds[count] = first;
      first = lastBound + lineBreak - 1;
    }
    grid.bytes = text;
    grid.bounds = bounds;
    grid.quoting = quoting;
    grid.size = count;
    taken += count;
    firstBound = first;
    if (count > 0) {
      int lastBound = lastBounds[taken - 1];
      nextStart = bounds[lastBound] + 1 + first - lastBound;
    }
  }

  /**
   * The length of a record's line break; 0 if its first or last byte shows that it is not plain.
   */
  private int lineBreakOf(int first, int lastBound) {
    int end = bounds[lastBound];
    if (startsOther[text[bounds[first] + 1] & 0xFF]) {
      return 0;
    }
    return text[end] == '\n' ? 1 : text[end] != '\r' ? 0 : text[end + 1] == '\n' ? 2 : 1;
  }
}
