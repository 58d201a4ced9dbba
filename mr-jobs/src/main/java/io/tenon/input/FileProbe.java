package io.tenon.input;

import io.tenon.format.BadInputException;
import io.tenon.format.Columns;
import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.Phrases;
import io.tenon.format.Schema;
import io.tenon.format.Separator;
import io.tenon.format.TextSource;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * What the head of one file shows.
 *
 * @param names the header's, or positions; none if the file is empty
 */
record FileProbe(FileLayout layout, List<String> names) {

  /**
   * @param expectedNames folded names that the header is likely to have
   * @param mustMatch whether a header without them will be refused anyway
   */
  static FileProbe of(
      TextFile file,
      ReadOptions options,
      Set<String> expectedNames,
      boolean mustMatch,
      Configuration conf)
      throws IOException {
    TextSource source = file.source(conf);
    Separator given = options.delimiter();
    Dialect dialect =
        options.dialect(given != null ? given : DelimiterGuess.of(source, options, file.name()));
    Head head = Head.read(source, dialect, options);
    Integer header = options.header();
    refuseBrokenStart(head, header == null ? 1 : header, file, options, source);
    int records =
        header != null
            ? header
            : new HeaderGuess(head, options.footerRecords(), file.name())
                .headerRecords(expectedNames, mustMatch);
    if (head.lines().stream().allMatch(Head.Line::blank)) {
      return new FileProbe(
          new FileLayout(dialect, 0, head.startOffset(), 0, false, List.of()), List.of());
    }
    if (records == 0 && header == null) {
      throw new BadInputException(
          file.name() + " has no line that could be a header; give --header");
    }
    if (records > head.lines().size()) {
      throw new BadInputException(
          "%s has only %s, fewer than --header %d"
              .formatted(file.name(), Phrases.count(head.lines().size(), "record"), records));
    }
    List<Head.Line> rows = head.body(records, options.footerRecords());
    if (records == 0) {
      return shaped(dialect, 0, head.startOffset(), positions(rows, options), rows, options);
    }
    Head.Line line = head.lines().get(records - 1);
    Schema schema = options.schema();
    if (header != null
        && schema != null
        && !schema.fits(line.width())
        && schema.fits(Head.usualWidth(rows))) {
      // What is skipped is a title or a control record, and the schema has the names.
      return shaped(dialect, records, line.endOffset(), positions(rows, options), rows, options);
    }
    if (line.defect() != Defect.NONE || line.blank()) {
      String problem =
          line.blank()
              ? "the header is blank; check --header"
              : Defects.describe(line.defect(), file, options);
      throw Defects.at(source, file, line.defectOffset(), problem);
    }
    boolean underlined =
        header == null && records < head.lines().size() && head.lines().get(records).isRule();
    int skipped = underlined ? records + 1 : records;
    return shaped(
        dialect, skipped, head.lines().get(skipped - 1).endOffset(), line.cells(), rows, options);
  }

  /** Nothing else can be said about a file whose first lines cannot be read. */
  private static void refuseBrokenStart(
      Head head, int records, TextFile file, ReadOptions options, TextSource source)
      throws IOException {
    for (Head.Line line :
        head.lines().subList(0, Math.min(Math.max(records, 1), head.lines().size()))) {
      if (line.defect().endsScan() || line.defect() == Defect.TOO_MANY_FIELDS) {
        throw Defects.at(
            source, file, line.defectOffset(), Defects.describe(line.defect(), file, options));
      }
    }
  }

  private static List<String> positions(List<Head.Line> rows, ReadOptions options) {
    int widest = rows.stream().mapToInt(Head.Line::width).max().orElse(0);
    int width = options.padShortRows() ? widest : Head.usualWidth(rows);
    Schema schema = options.schema();
    if (schema != null) {
      width = Math.max(schema.endsInDynamic() ? width : 0, schema.columns().size());
    }
    return Columns.positions(width);
  }

  /** Separators at the end of the header, of the rows or of both make no column. */
  private static FileProbe shaped(
      Dialect dialect,
      int records,
      long dataOffset,
      List<String> cells,
      List<Head.Line> rows,
      ReadOptions options) {
    Schema schema = options.schema();
    int width = cells.size();
    int usedByRows = rows.stream().mapToInt(Head.Line::usedWidth).max().orElse(0);
    int least = Math.max(usedByRows, schema == null ? 1 : schema.columns().size());
    while (width > least && cells.get(width - 1).isBlank()) {
      width--;
    }
    int usual = Head.usualWidth(rows);
    int trailing = 0;
    for (Head.Line row : rows) {
      trailing += row.width() == usual && usual > width && row.usedWidth() <= width ? 1 : 0;
    }
    boolean usuallyTrails = trailing * 2 > rows.size();
    int trailingFields = Math.max(cells.size(), usuallyTrails ? usual : 0) - width;
    return new FileProbe(
        new FileLayout(dialect, records, dataOffset, trailingFields, usuallyTrails, List.of()),
        List.copyOf(cells.subList(0, width)));
  }
}
