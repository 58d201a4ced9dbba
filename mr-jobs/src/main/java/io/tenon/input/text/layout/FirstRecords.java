package io.tenon.input.text.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.LineCounter;
import io.tenon.format.RecordScanner;
import io.tenon.format.TextSource;
import io.tenon.input.Question;
import io.tenon.input.text.Defects;
import io.tenon.input.text.TextFile;
import io.tenon.spec.ReadSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first records of a file under one dialect. */
final class FirstRecords {
  private static final int SAMPLE_RECORDS = 200;
  private static final int SAMPLE_BYTES = 256 << 10;

  final TextFile file;
  final Dialect dialect;
  final ReadSpec options;
  final CellSpellings spellings;

  /** Of the {@code #} lines at the top, it has the last, and the first ones of each width. */
  final List<Line> lines = new ArrayList<>();

  /** How many of the lines are those, or blanks among them. */
  final int hashLines;

  private final TextSource source;
  private boolean isWhole;

  FirstRecords(TextFile file, TextSource source, Dialect dialect, ReadSpec options)
      throws IOException {
    this.file = file;
    this.source = source;
    this.dialect = dialect;
    this.options = options;
    spellings = new CellSpellings(options);
    boolean seeksHashLines = options.header() == null && !delimiter().startsWith("#");
    Line.Place start = seeksHashLines ? readHashLines() : Line.Place.TOP;
    hashLines = lines.size();
    readFrom(start);
  }

  FirstRecords under(Dialect other) throws IOException {
    return new FirstRecords(file, source, other, options);
  }

  String delimiter() {
    return dialect.delimiter().text();
  }

  /**
   * A quote in a comment opens no field, so these lines are told apart without regard to quotes.
   */
  private Line.Place readHashLines() throws IOException {
    Map<Integer, Integer> countByWidth = new HashMap<>();
    Line.Place end = Line.Place.TOP;
    boolean keepsLast = true;
    try (RecordScanner scanner = scan(source.open(0, TextSource.END), dialect.withQuote(""))) {
      while (scanner.next() && !scanner.row().defect().endsScan()) {
        Line line = Line.of(scanner, 0, end);
        if (!line.blank() && !line.text().startsWith("#")) {
          break;
        }
        Line quoted = firstOf(new ByteArrayInputStream(line.text().getBytes(UTF_8)), line);
        if (quoted.defect() == Defect.UNCLOSED_QUOTE
            && firstOf(source.openFrom(0, end.offset()), line).defect() == Defect.NONE) {
          break;
        }
        end = line.end();
        if (!scanner.row().isComment() && (keepsLast || !line.blank())) {
          lines.subList(lines.size() - (keepsLast ? 0 : 1), lines.size()).clear();
          lines.add(quoted.defect() == Defect.NONE ? line.withCellsOf(quoted) : line);
          keepsLast =
              countByWidth.merge(line.blank() ? 0 : line.width(), 1, Integer::sum)
                  <= SAMPLE_RECORDS;
        }
      }
    }
    return end;
  }

  private RecordScanner scan(InputStream text, Dialect as) {
    return new RecordScanner(text, as, options.maxRecordBytes(), 4 << 10);
  }

  private Line firstOf(InputStream text, Line line) throws IOException {
    try (RecordScanner scanner = scan(text, dialect)) {
      return scanner.next() ? Line.of(scanner, line.start().offset(), line.start()) : line;
    }
  }

  private void readFrom(Line.Place start) throws IOException {
    try (RecordScanner scanner = scan(source.openFrom(0, start.offset()), dialect)) {
      int required = requireNonNullElse(options.header(), 1) + options.skipRecords();
      Line.Place place = start;
      for (int filled = 0;
          filled < 2 || (filled < SAMPLE_RECORDS && scanner.nextOffset() < SAMPLE_BYTES); ) {
        isWhole = !scanner.next();
        if (isWhole) {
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
    if (isWhole) {
      body.subList(Math.max(body.size() - options.footerRecords(), 0), body.size()).clear();
    }
    body.removeIf(Line::isRule);
    return body;
  }

  Question.Place placeOf(Line line) throws IOException {
    return new Question.Place(file, lineAt(line.start().offset()), 0, options);
  }

  long lineAt(long offset) throws IOException {
    try (LineCounter counter = file.lineCounter(source.open(0, TextSource.END), 1)) {
      return counter.lineAt(offset);
    }
  }

  void requireSound(Line line) throws IOException {
    if (line.defect() != Defect.NONE) {
      BadValueException defect =
          Defects.describe(line.defect(), Slice.of(line.text()), file, options);
      throw new Question(
          new Question.Place(file, lineAt(line.defectOffset()), 0, options),
          options.advise("%s; " + defect.advice(), defect.problem()),
          Defects.rivals(line.defect(), line.text(), dialect, options),
          "");
    }
  }
}
