package io.tenon.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.TextSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The first records of a file under one dialect, as text.
 *
 * @param startOffset where the first one starts, after any byte-order mark
 * @param whole whether they are all that the file has
 */
record Head(List<Line> lines, long startOffset, boolean whole) {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
  private static final int SAMPLE_RECORDS = 100;
  private static final int SAMPLE_BYTES = 256 << 10;

  /** One record. {@code endOffset} is where the next starts. */
  record Line(List<String> cells, boolean blank, Defect defect, long defectOffset, long endOffset) {
    int width() {
      return cells.size();
    }

    /** A line drawn with dashes, as database clients put under the header. */
    boolean isRule() {
      return cells.stream().allMatch(cell -> cell.chars().allMatch(c -> "-=+: ".indexOf(c) >= 0))
          && cells.stream().anyMatch(cell -> cell.contains("---") || cell.contains("==="));
    }

    /** Whether it only sets other lines apart. */
    boolean isGap() {
      return blank || isRule();
    }

    /** The width without the empty cells at the end. */
    int usedWidth() {
      int used = cells.size();
      while (used > 0 && cells.get(used - 1).isBlank()) {
        used--;
      }
      return used;
    }
  }

  static Head read(TextSource source, Dialect dialect, ReadOptions options) throws IOException {
    try (InputStream in = new BufferedInputStream(source.open(0, TextSource.END))) {
      in.mark(BYTE_ORDER_MARK.length);
      boolean marked = Arrays.equals(in.readNBytes(BYTE_ORDER_MARK.length), BYTE_ORDER_MARK);
      if (!marked) {
        in.reset();
      }
      long start = marked ? BYTE_ORDER_MARK.length : 0;
      RecordScanner scanner = new RecordScanner(in, dialect, options.maxRecordBytes(), 16 << 10);
      int required = requireNonNullElse(options.header(), 1);
      List<Line> lines = new ArrayList<>();
      int filled = 0;
      while (filled < 2 || (filled < SAMPLE_RECORDS && scanner.nextOffset() < SAMPLE_BYTES)) {
        if (!scanner.next()) {
          return new Head(lines, start, true);
        }
        Row row = scanner.row();
        boolean blank = row.firstFilled() < 0;
        Line line =
            new Line(
                row.values(),
                blank,
                row.defect(),
                start + scanner.defectOffset(),
                start + scanner.nextOffset());
        // Past the header, a run of blank lines says no more than one does.
        if (blank
            && lines.size() > required + SAMPLE_RECORDS
            && lines.get(lines.size() - 1).blank()) {
          lines.remove(lines.size() - 1);
        }
        lines.add(line);
        filled += !blank && lines.size() >= required ? 1 : 0;
      }
      return new Head(lines, start, false);
    }
  }

  /** The lines from {@code first} on that are no gaps, and not in the footer. */
  List<Line> body(int first, int footerRecords) {
    List<Line> body = new ArrayList<>();
    for (Line line : lines.subList(Math.min(first, lines.size()), lines.size())) {
      if (!line.blank()) {
        body.add(line);
      }
    }
    int end = whole ? Math.max(body.size() - footerRecords, 0) : body.size();
    return body.subList(0, end).stream().filter(line -> !line.isRule()).toList();
  }

  /** The width that most of the lines have; of two, the one that comes first. */
  static int usualWidth(List<Line> lines) {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (Line line : lines) {
      counts.put(line.width(), counts.getOrDefault(line.width(), 0) + 1);
    }
    int usual = 0;
    for (Map.Entry<Integer, Integer> count : counts.entrySet()) {
      usual = count.getValue() > counts.getOrDefault(usual, 0) ? count.getKey() : usual;
    }
    return usual;
  }
}
