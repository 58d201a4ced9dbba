package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.SplitStream;
import io.tenon.input.Chunk;
import io.tenon.input.TableSource.Visitor;
import io.tenon.input.WrongGuessException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads a bounded, repeatable sample of an input in the driver. Where it starts in the middle of a
 * file it only guesses at the next record, which is enough: a bad sample costs time, never rows.
 */
public record TextSampler(TextTable table, Configuration conf) {

  private static final long SEED = 0x7E404L;
  private static final int ROWS_PER_PROBE = 8;
  private static final int PROBE_BYTES = 2 << 10;
  private static final int MAX_SWEEP_BYTES = 1 << 20;
  static final int MAX_FIRST_BYTES = 4 << 20;

  /** Each value becomes a string, which takes some 50 bytes more than its text. */
  private static final int MAX_FIRST_VALUES = 200_000;

  private static final int MIN_PROBE_LIMIT_BYTES = 16 << 10;
  private static final int MAX_PROBED_BYTES = 256 << 20;

  /**
   * The first well-formed rows, with an empty list wherever other lines or the end of a file come
   * between rows.
   */
  public List<List<String>> firstRowsAndGaps(int count) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    long bytes = 0;
    for (LaidOutFile file : table.files()) {
      int missing =
          Math.min(count, MAX_FIRST_VALUES / Math.max(table.columns().size(), 1))
              - (int) rows.stream().filter(row -> !row.isEmpty()).count();
      if (missing <= 0 || bytes >= MAX_FIRST_BYTES) {
        break;
      }
      bytes += addFirstRows(file, missing, rows, new ArrayList<>());
      rows.add(List.of());
    }
    return rows;
  }

  /** The first well-formed rows of one file. {@code offsets} gets where each starts in its text. */
  List<List<String>> firstRowsOf(LaidOutFile file, int count, List<Long> offsets)
      throws IOException {
    List<List<String>> rows = new ArrayList<>();
    addFirstRows(file, count, rows, offsets);
    rows.removeIf(List::isEmpty);
    offsets.subList(rows.size(), offsets.size()).clear();
    return rows;
  }

  private long addFirstRows(
      LaidOutFile file, int count, List<List<String>> rows, List<Long> offsets) throws IOException {
    RowFitter fitter = new RowFitter(table, file);
    HeaderRepeats top = new HeaderRepeats(table, file.layout());
    // A row is known not to be in the footer only once enough others have followed it.
    Deque<List<List<String>>> pending = new ArrayDeque<>();

    try (RecordScanner scanner = file.scanData(16 << 10, conf)) {
      Row row = scanner.row();
      boolean afterBlank = false;
      for (int taken = 0;
          taken < count && scanner.nextOffset() < MAX_FIRST_BYTES && scanner.next(); ) {
        boolean blank = row.firstFilled() < 0;
        if (!blank) {
          boolean good = !top.isHeader(row) && !top.isTitle(row) && fitter.accepts(row);
          List<String> values = good ? file.withFolderValues(row.values()) : List.of();
          if (good) {
            offsets.add(file.layout().dataOffset() + scanner.recordOffset());
          }
          pending.add(good && afterBlank ? List.of(List.of(), values) : List.of(values));
        }
        afterBlank = blank;
        if (pending.size() > table.options().footerRecords()) {
          rows.addAll(pending.remove());
          taken += rows.get(rows.size() - 1).isEmpty() ? 0 : 1;
        }
      }
      return scanner.nextOffset();
    }
  }

  /**
   * Whether a line that starts with {@code #} may be a row of these files. That is also so if they
   * are too large to look through.
   */
  boolean mayHaveRowStartingWithHash(List<LaidOutFile> files) throws IOException {
    long budget = MAX_PROBED_BYTES;
    for (LaidOutFile file : files) {
      RowFitter fitter = new RowFitter(table, file);
      try (RecordScanner scanner = file.scanData(64 << 10, conf)) {
        while (scanner.next() && !scanner.row().defect().endsScan()) {
          Slice text = scanner.row().text();
          boolean hashed = !text.isEmpty() && text.bytes()[text.from()] == '#';
          if (scanner.nextOffset() > budget || (hashed && fitter.accepts(scanner.row()))) {
            return true;
          }
        }
        budget -= scanner.nextOffset();
      }
    }
    return false;
  }

  /** Visits about {@code rows} rows, evenly spread over the input. */
  void spread(List<Chunk> chunks, int rows, Visitor visitor) throws IOException {
    SplittableRandom random = new SplittableRandom(SEED);
    long totalBytes =
        Math.max(
            table.files().stream().mapToLong(file -> file.textBytes(file.stored().length())).sum(),
            1);
    double stride = (double) totalBytes / Math.max(rows / ROWS_PER_PROBE, 1);
    double next = stride / 2;
    // However long the records are, the probes together read only a part of the input.
    double probedShare = Math.min(0.25, (double) MAX_PROBED_BYTES / (double) totalBytes);
    long probeLimit = (long) Math.max(stride * probedShare, MIN_PROBE_LIMIT_BYTES);
    for (Chunk chunk : chunks) {
      LaidOutFile file = LaidOutFile.of(chunk);
      boolean seeks =
          file.text().compression().isNone() && file.isSplittable() && stride > 2 * PROBE_BYTES;
      int probes = 0;
      for (; next < (double) chunk.textBytes(); next += stride) {
        probes++;
        if (seeks) {
          // Jitter keeps the probes out of step with any pattern in the file.
          long offset = (long) Math.max(next - random.nextDouble() * stride / 2, 0);
          read(chunk, offset, 0, ROWS_PER_PROBE, probeLimit, visitor);
        }
      }
      if (probes > 0 && !seeks) {
        double share = (double) probes * stride / (double) totalBytes;
        long covered = Math.min(chunk.textBytes(), (long) (MAX_SWEEP_BYTES * share) + PROBE_BYTES);
        int count = probes * ROWS_PER_PROBE;
        read(chunk, 0, covered / count, count, covered + probes * probeLimit, visitor);
      }
      next -= (double) chunk.textBytes();
    }
  }

  /**
   * Visits up to {@code count} rows from an offset in a chunk on, at least {@code gap} bytes apart
   * and within about {@code maxBytes}.
   */
  private void read(Chunk chunk, long offset, long gap, int count, long maxBytes, Visitor visitor)
      throws IOException {
    LaidOutFile file = LaidOutFile.of(chunk);
    long start = chunk.startOffset() + offset;
    boolean fromTop = start <= file.layout().dataOffset();
    long skipped = fromTop ? file.layout().dataOffset() : 0;
    RowFitter fitter = new RowFitter(table, file);
    try (SplitStream in =
        new SplitStream(file.text().source(conf), fromTop ? 0 : start, chunk.endOffset())) {
      in.skipNBytes(skipped);
      int maxRecordBytes = (int) Math.min(table.options().maxRecordBytes(), maxBytes);
      RecordScanner scanner =
          new RecordScanner(in, file.dialect(), maxRecordBytes, gap > 0 ? 32 << 10 : PROBE_BYTES);
      long due = fromTop ? 0 : 1;
      for (int taken = 0;
          taken < count
              && scanner.nextOffset() < maxBytes
              && scanner.next()
              && skipped + scanner.recordOffset() < in.boundary(); ) {
        if (scanner.recordOffset() >= due) {
          due += gap;
          taken++;
          long position = chunk.position((fromTop ? skipped : offset) + scanner.recordOffset());
          visit(fitter, scanner.row(), position, visitor);
        }
      }
    }
  }

  private static void visit(RowFitter fitter, Row row, long position, Visitor visitor) {
    try {
      if (row.firstFilled() >= 0) {
        fitter.fit(row);
        visitor.visit(row, position);
      }
    } catch (BadValueException | WrongGuessException passedOver) {
      // The job reports it, if it is a real row at all.
    }
  }
}
