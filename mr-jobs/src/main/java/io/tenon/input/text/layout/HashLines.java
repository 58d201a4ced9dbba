package io.tenon.input.text.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.TextSource;
import io.tenon.spec.ReadSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines at the top of a file that start with {@code #}: comments, a header or rows. */
final class HashLines {
  private static final int MAX_KEPT_OF_A_WIDTH = 200;

  private final List<Line> kept = new ArrayList<>();
  private final Map<Integer, Integer> countByWidth = new HashMap<>();
  private @Nullable Line last;
  private Line.Place end = Line.Place.TOP;

  /** Has no lines, as for a file whose header is given. */
  HashLines() {}

  /** A quote in a comment opens no field, so the lines are told apart without regard to quotes. */
  HashLines(TextSource source, Dialect dialect, ReadSpec options) throws IOException {
    try (InputStream in = source.open(0, TextSource.END)) {
      RecordScanner scanner =
          new RecordScanner(in, dialect.withQuote(""), options.maxRecordBytes(), 4 << 10);
      while (scanner.next() && !scanner.row().defect().endsScan()) {
        Line line = Line.of(scanner, 0, end);
        if (!line.blank()) {
          if (!line.text().startsWith("#") || dialect.delimiter().text().startsWith("#")) {
            break;
          }
          InputStream alone = new ByteArrayInputStream(line.text().getBytes(UTF_8));
          Line quoted = firstOf(alone, line, dialect, options);
          if (quoted.defect() == Defect.UNCLOSED_QUOTE
              && continuesBelow(line, source, dialect, options)) {
            break;
          }
          add(quoted.defect() == Defect.NONE ? line.withCellsOf(quoted) : line);
        }
        end = line.end();
      }
    }
  }

  private static Line firstOf(InputStream text, Line line, Dialect dialect, ReadSpec options)
      throws IOException {
    RecordScanner scanner = new RecordScanner(text, dialect, options.maxRecordBytes(), 256);
    return scanner.next() ? Line.of(scanner, line.start().offset(), line.start()) : line;
  }

  /** Whether it starts a sound record of several lines, which no comment is. */
  private static boolean continuesBelow(
      Line line, TextSource source, Dialect dialect, ReadSpec options) throws IOException {
    try (InputStream in = source.openFrom(0, line.start().offset())) {
      return firstOf(in, line, dialect, options).defect() == Defect.NONE;
    }
  }

  private void add(Line line) {
    last = line;
    if (countByWidth.merge(line.width(), 1, Integer::sum) <= MAX_KEPT_OF_A_WIDTH) {
      kept.add(line);
    }
  }

  /** Where the other lines start. */
  Line.Place end() {
    return end;
  }

  @Nullable Line last() {
    return last;
  }

  /** The first of each width, in order. */
  List<Line> sample() {
    return kept;
  }

  /** The first line of this width, which one of them must have. */
  Line firstOfWidth(int width) {
    return kept.stream().filter(line -> line.width() == width).findFirst().orElseThrow();
  }

  /**
   * Where they start if they are the table, and these rows below them are none or a trailer; else
   * null.
   */
  @Nullable Line startOfTable(List<Line> below) {
    if (kept.isEmpty()) {
      return null;
    }
    Line first = firstOfWidth(Line.usualWidth(kept));
    int count = requireNonNull(countByWidth.get(first.width()));
    boolean outweighs =
        !first.isHashComment()
            && count >= Math.max(below.size(), 2)
            && below.stream().allMatch(line -> line.width() < first.width());
    return below.isEmpty() || outweighs ? first : null;
  }
}
