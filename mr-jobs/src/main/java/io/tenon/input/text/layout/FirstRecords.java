package io.tenon.input.text.layout;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.LineCounter;
import io.tenon.format.RecordScanner;
import io.tenon.format.TextSource;
import io.tenon.input.text.Defects;
import io.tenon.input.text.TextFile;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a file under one dialect. Unless told where the header is, it starts below
 * any {@code #} lines.
 */
final class FirstRecords {
  private static final int SAMPLE_RECORDS = 200;
  private static final int SAMPLE_BYTES = 256 << 10;

  final TextFile file;
  final Dialect dialect;
  final ReadSpec options;
  final List<Line> lines = new ArrayList<>();
  final HashLines hashLines;
  private final TextSource source;
  private boolean whole;
  private @Nullable LineProfiles profiles;

  FirstRecords(TextFile file, TextSource source, Dialect dialect, ReadSpec options)
      throws IOException {
    this.file = file;
    this.source = source;
    this.dialect = dialect;
    this.options = options;
    hashLines =
        options.header() == null ? new HashLines(source, dialect, options) : new HashLines();
    readFrom(hashLines.end());
    Line table = whole ? hashLines.startOfTable(body(0)) : null;
    if (table != null) {
      startAt(table);
    }
  }

  /** Starts again at one of the {@code #} lines, since it may be part of the table. */
  void startAt(Line hashLine) throws IOException {
    readFrom(hashLine.start());
  }

  /** What the lines look like, until {@link #startAt} replaces them. */
  LineProfiles profiles() {
    if (profiles == null) {
      profiles = new LineProfiles(this);
    }
    return profiles;
  }

  /** Whether its first line is one of the {@code #} lines. */
  boolean includesHashLines() {
    return !lines.isEmpty() && lines.get(0).start().offset() < hashLines.end().offset();
  }

  /** The lines before one of its own, {@code #} lines included. */
  List<Line> above(int line) {
    List<Line> above = new ArrayList<>(hashLines.sample());
    above.removeIf(hashLine -> hashLine.start().offset() >= lines.get(0).start().offset());
    above.addAll(lines.subList(0, line));
    return above;
  }

  private void readFrom(Line.Place start) throws IOException {
    lines.clear();
    profiles = null;
    try (InputStream in = source.openFrom(0, start.offset())) {
      RecordScanner scanner = new RecordScanner(in, dialect, options.maxRecordBytes(), 16 << 10);
      int required = requireNonNullElse(options.header(), 1) + options.skipRecords();
      Line.Place place = start;
      for (int filled = 0;
          filled < 2 || (filled < SAMPLE_RECORDS && scanner.nextOffset() < SAMPLE_BYTES); ) {
        whole = !scanner.next();
        if (whole) {
          return;
        }
        Line line = Line.of(scanner, start.offset(), place);
        place = line.end();
        // Far below the header, a run of blank lines says no more than one does.
        boolean needless =
            line.blank()
                && lines.size() > required + SAMPLE_RECORDS
                && lines.get(lines.size() - 1).blank();
        if (!scanner.row().isComment() && !needless) {
          lines.add(line);
          filled += !line.blank() && lines.size() >= required ? 1 : 0;
        }
      }
    }
  }

  /** The lines from {@code first} on that are no gaps, and not in the footer. */
  List<Line> body(int first) {
    List<Line> body = new ArrayList<>(lines.subList(Math.min(first, lines.size()), lines.size()));
    body.removeIf(Line::blank);
    if (whole) {
      body.subList(Math.max(body.size() - options.footerRecords(), 0), body.size()).clear();
    }
    body.removeIf(Line::isRule);
    return body;
  }

  /** An error about a line. See {@link ReadSpec#advise}. */
  BadInputException question(Line line, String template, Object... values) throws IOException {
    return file.errorAt(physicalLineOf(line), options.advise(template, values));
  }

  long physicalLineOf(Line line) throws IOException {
    return lineAt(line.start().offset());
  }

  private long lineAt(long offset) throws IOException {
    try (LineCounter counter = file.lineCounter(source.open(0, TextSource.END), 1)) {
      return counter.lineAt(offset);
    }
  }

  void requireSound(Line line) throws IOException {
    if (line.defect() != Defect.NONE) {
      BadValueException defect =
          Defects.describe(line.defect(), Slice.of(line.text()), file, options);
      throw file.errorAt(
          lineAt(line.defectOffset()), options.advise("%s; " + defect.advice(), defect.problem()));
    }
  }
}
