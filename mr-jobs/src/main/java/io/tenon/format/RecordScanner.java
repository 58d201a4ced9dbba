package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import io.tenon.spec.Separator;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a UTF-8 stream into records and fields. It reports what is wrong with a record through
 * {@link Row#defect} and never throws for it, since only the caller knows whether it matters.
 *
 * <p>A record always lies whole in the buffer. One that runs past its end is moved to the front and
 * scanned again, so no state lives across a refill. {@link PlainRecords} finds most records, and
 * the whole grammar is here.
 */
public final class RecordScanner implements Closeable {

  private static final int INCOMPLETE = -1;
  private static final int NO_BYTE = 256;
  static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private InputStream in;
  private final int maxRecordBytes;
  private final byte[] delimiter;
  private final byte[] quote;
  private final byte[] escape;
  private final byte[] comment;
  private final boolean dropsByteOrderMarks;
  private final @Nullable Pattern delimiterPattern;
  private final RecordEnd recordEnd;
  private final Unquoter unquoter;
  private final StructuralIndex marks = new StructuralIndex();
  private final @Nullable PlainRecords plain;
  private final @Nullable LineCutter cutter;
  private Row row;

  /** Whether the last record came from {@link #plain}. */
  private boolean wasPlain;

  /** Marks are made only when a record needs them, and from its start on. */
  private int markedFrom;

  /** The delimiter, if it is one byte that can start nothing else. */
  private final int plainDelimiter;

  private byte[] buffer;
  private long bufferOffset;
  private int position;
  private int limit;

  /** A token that starts before this index is whole in the buffer. */
  private int horizon;

  private boolean exhausted;
  private boolean ascii;
  private boolean startsInsideQuotes;
  private int recordStart;
  private int fieldStart;
  private int openQuote;
  private int defectAt;

  public RecordScanner(InputStream in, Dialect dialect, int maxRecordBytes, int bufferBytes) {
    this.in = in;
    this.maxRecordBytes = maxRecordBytes;
    cutter = dialect.widths().isEmpty() ? null : new LineCutter(dialect.widths());
    delimiter = cutter == null ? dialect.delimiter().literal() : new byte[0];
    quote = cutter == null ? dialect.quote().getBytes(UTF_8) : new byte[0];
    escape = dialect.escape().getBytes(UTF_8);
    comment = dialect.comment().getBytes(UTF_8);
    dropsByteOrderMarks = dialect.dropsByteOrderMarks();
    delimiterPattern =
        dialect.delimiter().isRegex() ? Pattern.compile(dialect.delimiter().text()) : null;
    recordEnd = RecordEnd.of(dialect.recordSeparator());
    unquoter = new Unquoter(dialect);
    row = newRow();
    plain = cutter == null ? PlainRecords.of(dialect) : null;
    buffer = new byte[Math.max(bufferBytes, 1) + StructuralIndex.PADDING_BYTES];
    Separator separator = dialect.recordSeparator();
    boolean isPlain =
        delimiter.length == 1 && !separator.isRegex() && separator.literal()[0] != delimiter[0];
    plainDelimiter = isPlain ? delimiter[0] : NO_BYTE;
  }

  /** Takes the stream to begin in the middle of a quoted field. */
  void startInsideQuotes() {
    startsInsideQuotes = true;
  }

  /** Goes on with another stream, once all records of the last have been taken. */
  public void continueWith(InputStream more) {
    in = more;
    exhausted = false;
  }

  public Row row() {
    return row;
  }

  public Row newRow() {
    return new Row(unquoter);
  }

  /**
   * Has the next records scanned into one of its {@link #newRow}s. The last row stays valid until
   * {@link #next} is called.
   */
  public void scanInto(Row other) {
    row = other;
  }

  /** Goes back to a record that has been scanned since the buffer was last filled. */
  public void rewindTo(long recordOffset) {
    position = (int) (recordOffset - bufferOffset);
  }

  /**
   * Goes back to the current record, and returns whether the stream ends within so many bytes of
   * its start. All later records then stay in the buffer. No earlier row stays valid.
   */
  public boolean rewindIfEndsWithin(int bytes) throws IOException {
    position = recordStart;
    while (!exhausted && limit - position <= bytes) {
      refill();
    }
    return limit - position <= bytes;
  }

  /** False if it has already read more than so many bytes past the offset. */
  public boolean mayEndWithin(long offset, int bytes) {
    return bufferOffset + limit - offset <= bytes;
  }

  /** Null if the dialect's records can only be scanned one by one. */
  public @Nullable RowGrid newGrid(int width) {
    if (cutter != null) {
      RowGrid grid = new RowGrid(width, (byte) ',', unquoter);
      grid.lines = new GridLines(cutter);
      return grid;
    }
    return plain == null ? null : new RowGrid(width, delimiter[0], unquoter);
  }

  /**
   * Fills one of its {@link #newGrid}s with the next records, as far as they belong in it. Returns
   * false if the first does not. No earlier row stays valid.
   */
  public boolean next(RowGrid grid) throws IOException {
    if (plain == null) {
      return grid.lines != null && grid.lines.fill(grid, this);
    }
    if (!plain.continuesAt(position)) {
      indexPlain();
    }
    if (!plain.continuesAt(position)
        && !exhausted
        && limit - position < (buffer.length - StructuralIndex.PADDING_BYTES) / 4) {
      refill();
      indexPlain();
    }
    if (!plain.continuesAt(position)) {
      return false;
    }
    plain.take(grid);
    grid.bufferOffset = bufferOffset;
    position = plain.nextStart();
    return grid.size > 0;
  }

  /** Goes back to a row of the grid that has just been filled, which then ends before that row. */
  public void rewindTo(RowGrid grid, int index) {
    rewindTo(grid.offsetOf(index));
    grid.size = index;
  }

  /** Like {@link #next}, but returns false where the rows before it would not stay valid. */
  public boolean nextInBuffer() {
    return wasPlain ? takePlain() : scanOne();
  }

  private void indexPlain() {
    if (plain != null && position < horizon && !startsInsideQuotes) {
      plain.index(
          buffer,
          position,
          (int) Math.min(horizon, (long) position + maxRecordBytes),
          nextOffset());
    }
  }

  private boolean takePlain() {
    if (plain == null || !plain.continuesAt(position) || !plain.take(row)) {
      return false;
    }
    wasPlain = true;
    recordStart = position;
    position = plain.nextStart();
    return true;
  }

  private boolean scanOne() {
    wasPlain = false;
    if (position >= horizon) {
      return false;
    }
    if (position < markedFrom) {
      mark();
    }
    int next = scan();
    if (next == INCOMPLETE) {
      return false;
    }
    position = next;
    finish();
    return true;
  }

  /** Where in the stream the current record starts. */
  public long recordOffset() {
    return bufferOffset + recordStart;
  }

  /** Where in the stream the next record starts. */
  public long nextOffset() {
    return bufferOffset + position;
  }

  /** Where the current record's invalid byte or unclosed quote is; else where the record starts. */
  public long defectOffset() {
    return switch (row.defect) {
      case INVALID_ENCODING, UNCLOSED_QUOTE, OVERLONG_QUOTE -> bufferOffset + defectAt;
      default -> recordOffset();
    };
  }

  public boolean next() throws IOException {
    if (cutter != null) {
      cutter.clear();
    }
    while (position < limit || !exhausted) {
      if (plain != null && !plain.continuesAt(position)) {
        indexPlain();
      }
      if (takePlain() || scanOne()) {
        return true;
      }
      if (exhausted) {
        return giveUp(Defect.UNCLOSED_QUOTE);
      }
      if (horizon - position > maxRecordBytes || limit - position > 2L * maxRecordBytes + 8192) {
        return giveUp(openQuote >= 0 ? Defect.OVERLONG_QUOTE : Defect.OVERLONG_RECORD);
      }
      refill();
    }
    return false;
  }

  /** Scans the record at {@link #position} and returns where the next one starts. */
  private int scan() {
    row.begin(buffer, position);
    recordStart = position;
    fieldStart = position;
    openQuote = -1;
    // Files that were put end to end have a byte-order mark wherever one of them starts.
    if (Swar.startsWith(buffer, position, limit, BYTE_ORDER_MARK) && dropsByteOrderMarks) {
      fieldStart += BYTE_ORDER_MARK.length;
    }
    row.textStart = fieldStart;
    if (Swar.startsWith(buffer, fieldStart, limit, comment) && !startsInsideQuotes) {
      return scanComment();
    }
    int from = startsInsideQuotes ? skipQuoted(position, position) : fieldStart;
    int closedAt = startsInsideQuotes ? from : -1;
    while (from != INCOMPLETE) {
      int at = closedAt < 0 ? takePlainFields(from) : marks.next(from);
      if (at >= horizon && !exhausted) {
        return INCOMPLETE;
      }
      int separatorLength = recordEnd.lengthAt(buffer, at, limit);
      boolean endsRecord = separatorLength > 0 || at == limit;
      if (endsRecord || Swar.startsWith(buffer, at, limit, delimiter)) {
        endField(at, closedAt);
        if (endsRecord) {
          row.rawEnd = at;
          return at + separatorLength;
        }
        closedAt = -1;
        from = at + delimiter.length;
        fieldStart = from;
      } else if (closedAt < 0 && opensField(at)) {
        from = skipQuoted(at, at + quote.length);
        closedAt = from;
      } else {
        from = skipText(at);
      }
    }
    return INCOMPLETE;
  }

  /** Quotes and escapes mean nothing in a comment. */
  private int scanComment() {
    for (int at = marks.next(fieldStart); at < horizon || exhausted; at = marks.next(at + 1)) {
      int separatorLength = recordEnd.lengthAt(buffer, at, limit);
      if (separatorLength > 0 || at == limit) {
        row.comment = true;
        row.add(at, at);
        row.rawEnd = at;
        return at + separatorLength;
      }
    }
    return INCOMPLETE;
  }

  /** Takes the fields that end in a plain delimiter, and returns the next other mark. */
  private int takePlainFields(int from) {
    byte[] bytes = buffer;
    int[] bounds = row.bounds;
    int count = row.size;
    int start = fieldStart;
    int base = from & -64;
    long word = marks.word(base) & (-1L << from);
    while (true) {
      while (word == 0) {
        base += 64;
        word = marks.word(base);
      }
      int at = base + Long.numberOfTrailingZeros(word);
      if (bytes[at] != plainDelimiter || 2 * count >= bounds.length) {
        row.size = count;
        fieldStart = start;
        return at;
      }
      bounds[2 * count] = start - 1;
      bounds[2 * count++ + 1] = at;
      start = at + 1;
      word &= word - 1;
    }
  }

  private void endField(int end, int closedAt) {
    if (closedAt >= 0 && Unquoter.endOfQuoted(buffer, closedAt, end) != closedAt) {
      row.defect = Defect.TEXT_AFTER_QUOTE;
    }
    row.add(fieldStart, end);
  }

  private boolean opensField(int at) {
    // Looking backwards keeps a field of many spaces and then many quotes linear.
    int start = at;
    while (start > fieldStart && buffer[start - 1] == ' ') {
      start--;
    }
    return start == fieldStart && Swar.startsWith(buffer, at, limit, quote);
  }

  /** Steps over an escape, a stray quote or a mark that means nothing. */
  private int skipText(int at) {
    int escaped = unquoter.bareEscapedLength(buffer, at, limit);
    row.decorated |= escaped > 0;
    row.regular &= escaped == 0;
    return at + Math.max(escaped, 1);
  }

  /** Returns the index after the closing quote. */
  private int skipQuoted(int opening, int content) {
    row.decorated = true;
    if (plain != null && quote.length > 0) {
      plain.expectQuotes();
    }
    openQuote = opening;
    for (int at = marks.next(content); at < horizon; at = marks.next(at)) {
      if (Swar.startsWith(buffer, at, limit, quote)) {
        at += quote.length;
        if (!Swar.startsWith(buffer, at, limit, quote)) {
          openQuote = -1;
          return at;
        }
        at += quote.length;
      } else {
        int escaped = unquoter.escapedLength(buffer, at, limit);
        row.regular &= escaped == 0;
        row.mayQuoteLineBreak |= buffer[at] == '\n' || buffer[at] == '\r';
        at += Math.max(escaped, 1);
      }
    }
    return INCOMPLETE;
  }

  private void finish() {
    startsInsideQuotes = false;
    if (row.rawEnd - row.rawStart > maxRecordBytes) {
      giveUp(Defect.OVERLONG_RECORD);
    } else if (row.comment) {
      return;
    } else if (!ascii && (defectAt = Utf8.firstInvalid(buffer, row.rawStart, row.rawEnd)) >= 0) {
      row.defect = Defect.INVALID_ENCODING;
    } else if (delimiterPattern != null) {
      splitByPattern(delimiterPattern);
    } else if (cutter != null) {
      cutter.cut(row, exhausted && row.rawEnd == limit);
    }
  }

  private void splitByPattern(Pattern pattern) {
    int first = row.textStart;
    Matcher matcher = pattern.matcher(Arrays.copyOfRange(buffer, first, row.rawEnd));
    int start = first;
    row.size = 0;
    while (matcher.find()) {
      if (matcher.end() > matcher.start()) {
        row.add(start, first + matcher.start());
        start = first + matcher.end();
      }
    }
    row.add(start, row.rawEnd);
  }

  /** Makes the current record the last one. */
  private boolean giveUp(Defect defect) {
    row.rawEnd = limit;
    row.size = 0;
    row.add(row.rawStart, row.rawStart);
    row.defect = defect;
    row.comment = false;
    defectAt = openQuote;
    position = limit;
    exhausted = true;
    return true;
  }

  private void refill() throws IOException {
    int kept = limit - position;
    byte[] old = buffer;
    int capacity = old.length - StructuralIndex.PADDING_BYTES;
    if (kept > capacity / 2) {
      // Doubling keeps rescans linear; the cap keeps a refusal from taking twice the limit.
      capacity = (int) Math.min(2L * capacity, Math.max(maxRecordBytes, kept) + 65_536L);
      buffer = new byte[capacity + StructuralIndex.PADDING_BYTES];
    }
    System.arraycopy(old, position, buffer, 0, kept);
    bufferOffset += position;
    position = 0;
    limit = kept + in.readNBytes(buffer, kept, capacity - kept);
    exhausted = limit < capacity;
    // The byte at the limit is marked, and must not pass for a delimiter.
    Arrays.fill(
        buffer, limit, limit + StructuralIndex.PADDING_BYTES, (byte) (plainDelimiter == 0 ? 1 : 0));
    if (plain == null) {
      mark();
    } else {
      plain.forget();
      markedFrom = limit;
      horizon = exhausted ? limit : limit - Math.max(unquoter.lookaheadBytes(), 1);
    }
  }

  private void mark() {
    markedFrom = position;
    boolean asciiDelimiter = delimiter.length > 0 && delimiter[0] >= 0;
    ascii = marks.reset(buffer, position, limit, asciiDelimiter ? delimiter[0] : 0);
    for (byte[] token :
        asciiDelimiter ? List.of(quote, escape) : List.of(delimiter, quote, escape)) {
      if (token.length > 0 && token[0] != '"') {
        marks.add(buffer, limit, token[0]);
      }
    }
    int certain = recordEnd.mark(buffer, limit, marks);
    horizon = exhausted ? limit : Math.min(certain, limit - unquoter.lookaheadBytes());
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
