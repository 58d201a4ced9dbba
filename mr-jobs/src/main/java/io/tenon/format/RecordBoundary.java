package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Swar;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;

/**
 * Proves where a split's first record starts, with no help from other splits.
 *
 * <p>Just after a record separator, a reader is in one of two states: between records, or inside
 * quotes. The scanner is run from both over the text before the split. The answer is proven when
 * the two runs meet, or when one is ruled out because its record never ends. Otherwise the search
 * starts again from further back, at worst from the first record of the file.
 *
 * @param dataOffset where the first record after the header starts in the text
 * @param maxLookbackBytes past this, it throws {@link UnprovenSplitException}
 */
public record RecordBoundary(
    TextSource source,
    Dialect dialect,
    int maxRecordBytes,
    long dataOffset,
    int firstLookbackBytes,
    long maxLookbackBytes) {
  private static final int BUFFER_BYTES = 64 << 10;
  private static final int QUOTE_SEARCH_BYTES = 32 << 10;
  private static final long UNPROVEN = -1;

  public RecordBoundary {
    dialect = dialect.forFindingRecords();
  }

  /**
   * How much of the text from {@code splitOffset} on belongs to an earlier record or to the header.
   * Empty if an earlier record never ends, which the split that holds it reports.
   */
  public OptionalLong bytesBeforeFirstRecord(long splitOffset) throws IOException {
    if (splitOffset == 0) {
      return OptionalLong.of(dataOffset);
    }
    for (long back = firstLookbackBytes;
        splitOffset - back > 2 * dataOffset;
        back = Math.min(16 * back, maxLookbackBytes)) {
      long proven = proveFrom(splitOffset - back, splitOffset);
      if (proven != UNPROVEN) {
        return OptionalLong.of(proven);
      }
      if (back >= maxLookbackBytes) {
        throw new UnprovenSplitException();
      }
    }
    try (Scan fromStart = new Scan(dialect, 0, splitOffset, dataOffset)) {
      long proven = fromStart.finish();
      return proven == UNPROVEN ? OptionalLong.empty() : OptionalLong.of(proven);
    }
  }

  private long proveFrom(long windowOffset, long splitOffset) throws IOException {
    long anchor;
    try (Scan lines = new Scan(dialect.withQuote(""), windowOffset, splitOffset, 0)) {
      // The first separator might be escaped by something before the window; the second cannot be.
      lines.step();
      lines.step();
      if (lines.isOver()) {
        return UNPROVEN;
      }
      anchor = lines.offset;
    }
    try (Scan outside = new Scan(dialect, windowOffset, splitOffset, anchor)) {
      if (dialect.quote().isEmpty() || !hasQuote(windowOffset, anchor)) {
        return outside.finish();
      }
      try (Scan inside = new Scan(dialect, windowOffset, splitOffset, anchor)) {
        inside.scanner.startInsideQuotes();
        inside.step();
        return agreement(outside, inside);
      }
    }
  }

  /**
   * Whether a field that is open at the anchor could close in time. Most files have no quote at
   * all, and this is the cheapest way to see it.
   */
  private boolean hasQuote(long windowOffset, long anchor) throws IOException {
    byte first = dialect.quote().getBytes(UTF_8)[0];
    byte[] buffer = new byte[QUOTE_SEARCH_BYTES];
    try (InputStream in = source.openFrom(windowOffset, anchor)) {
      for (long seen = 0; seen <= maxRecordBytes; seen += buffer.length) {
        int count = in.readNBytes(buffer, 0, buffer.length);
        if (Swar.indexOf(buffer, 0, count, first) < count) {
          return true;
        }
        if (count < buffer.length) {
          break;
        }
      }
    }
    return false;
  }

  private static long agreement(Scan first, Scan second) throws IOException {
    while (!first.ruledOut && !second.ruledOut && first.offset != second.offset) {
      Scan behind = first.offset < second.offset ? first : second;
      if (behind.isOver()) {
        return UNPROVEN;
      }
      behind.step();
    }
    return (first.ruledOut ? second : first).finish();
  }

  /** One reading of the text, record by record. */
  private final class Scan implements Closeable {
    private final SplitStream stream;
    private final RecordScanner scanner;
    private final long skipped;
    private long offset;
    private boolean ruledOut;
    private boolean ended;

    Scan(Dialect reading, long windowOffset, long splitOffset, long skipped) throws IOException {
      stream = new SplitStream(source, windowOffset, splitOffset);
      stream.skipNBytes(skipped);
      scanner = new RecordScanner(stream, reading, maxRecordBytes, BUFFER_BYTES);
      this.skipped = skipped;
      offset = skipped;
    }

    boolean isOver() {
      return ruledOut || ended || offset >= stream.boundary();
    }

    void step() throws IOException {
      if (!scanner.next()) {
        ended = true;
      } else if (skipped + scanner.recordOffset() < stream.boundary()) {
        ruledOut = scanner.row().defect().endsScan();
        offset = skipped + scanner.nextOffset();
      }
    }

    /** Runs to the first record in the split, and returns how far into the split that is. */
    long finish() throws IOException {
      while (!isOver()) {
        step();
      }
      return ruledOut ? UNPROVEN : offset - stream.boundary();
    }

    @Override
    public void close() throws IOException {
      stream.close();
    }
  }
}
