package io.tenon.input.text.layout;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.format.Columns;
import io.tenon.format.Defect;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.Question;
import io.tenon.input.text.FileLayout;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one file is to be read, by its head.
 *
 * @param names the header's, those of {@code --widths}, or positions
 * @param headerInDoubt whether it has a header only because its first line is all words
 */
record FileProposal(FileLayout layout, List<String> names, boolean headerInDoubt) {
  private static final int MAX_TITLES = 20;

  /** It gets at least {@code usedWidth} of the file's columns. */
  static FileProposal of(Candidate chosen, int usedWidth) throws IOException {
    FirstRecords head = chosen.head;
    List<Line> lines = head.lines;
    Integer given = head.options.header();
    for (Line line : lines.subList(0, chosen.start + 1)) {
      if (line.defect().endsScan() || line.defect() == Defect.TOO_MANY_FIELDS) {
        head.requireSound(line);
      }
    }
    int header = chosen.hasHeader ? chosen.start : -1;
    boolean inDoubt = given == null && chosen.hasHeader && !chosen.isProven;
    int data =
        chosen.hasHeader
            ? firstRowBelow(chosen)
            : given == null ? chosen.start : Math.min(head.options.skipRecords(), lines.size());
    List<Line> rows = lines.stream().allMatch(Line::blank) ? lines : head.body(data);
    Schema schema = head.options.schema();
    Line names = header < 0 ? null : lines.get(header);
    if (names != null
        && given != null
        && schema != null
        && !head.options.rowNames()
        && !schema.fits(names.width())
        && schema.fits(Line.usualWidth(rows))) {
      // What is skipped is a title or a control record, and the schema has the names.
      names = null;
    }
    if (names != null) {
      head.requireSound(names);
      if (names.blank()) {
        throw new Question(
            head.placeOf(names), head.options.advise("the header is blank; check --header"));
      }
    }
    if (head.options.hasWidths()) {
      FileLayout.HeaderBlock top = top(chosen, header, names, data);
      FileLayout layout = new FileLayout(head.dialect, top, 0, 0, false, List.of());
      return new FileProposal(layout, ColumnWidth.namesOf(head.options.widths()), false);
    }
    List<String> cells =
        new ArrayList<>(names == null ? positions(rows, head.options) : names.cells());
    if (names != null && head.options.rowNames() && !cells.get(0).isBlank()) {
      cells.add(0, "");
    }
    return shaped(head, top(chosen, header, names, data), cells, rows, usedWidth, inDoubt);
  }

  /** The index of the line at which the data starts. */
  private static int firstRowBelow(Candidate chosen) throws IOException {
    FirstRecords head = chosen.head;
    Line names = chosen.top();
    Integer skip = head.options.skip();
    boolean isGuessed = head.options.header() == null;
    Answer header = Answer.of(Setting.HEADER, names.number(), "");
    int next = chosen.start + 1;
    int data =
        Math.min(
            next + (skip != null ? skip : isGuessed && chosen.isRuleBelow() ? 1 : 0),
            head.lines.size());
    if (skip == null && data > next && hasDashesOf(head.lines.get(next), chosen.grid.rows)) {
      throw new Question(
          head.placeOf(head.lines.get(next)),
          "these dashes could be a line under the header, or a row",
          header.and(Setting.SKIP, 1),
          header.and(Setting.SKIP, 0));
    }
    // Other programs count such an option from the top of the file.
    if (isGuessed
        && skip != null
        && data > next
        && names.number() > 1
        && head.lines.get(next).cells().stream().anyMatch(head.spellings::isValue)) {
      throw new Question(
          head.placeOf(names),
          head.options.advise(
              "--skip counts from below this header, and not from the top of the file"),
          header.and(Setting.SKIP, 0).withEffect("to read all rows below it"),
          header.and(Setting.SKIP, skip).withEffect("to leave out the first of them"));
    }
    long merged = head.file.lastRecordMergedWith(names.number());
    if (skip == null && merged > head.lines.get(data - 1).number()) {
      throw new Question(
          head.placeOf(names),
          "the header has a cell that is merged down to row " + merged,
          Answer.of(Setting.HEADER, merged, "for the names there"),
          header.and(Setting.SKIP, merged - names.number()).withEffect("for these"),
          Answer.of(Setting.HEADER, 0, "if all are data"));
    }
    return data;
  }

  /** Where rows use the same dashes for a missing value, a line of them may be a row too. */
  private static boolean hasDashesOf(Line rule, List<Line> rows) {
    for (Line row : rows) {
      for (int column = 0; row.width() == rule.width() && column < row.width(); column++) {
        String cell = row.cells().get(column).strip();
        if (cell.length() > 2 && cell.equals(rule.cells().get(column).strip())) {
          return true;
        }
      }
    }
    return false;
  }

  private static FileLayout.HeaderBlock top(
      Candidate chosen, int header, @Nullable Line names, int data) {
    FirstRecords head = chosen.head;
    List<Line> lines = head.lines;
    Line.Place start =
        data == 0 || (header < 0 && head.options.header() == null)
            ? lines.get(data).start()
            : lines.get(data - 1).end();
    long number = header < 0 ? 0 : lines.get(header).number();
    long skipped = start.records() - start.blanks() + start.comments() - (names == null ? 0 : 1);
    List<String> titles = new ArrayList<>();
    List<Line> above = lines.subList(0, Math.max(header, 0));
    for (Line line : above.subList(0, Math.min(above.size(), MAX_TITLES))) {
      // A row may equal a line that was passed over, so only those count that cannot be rows.
      if (!line.blank()
          && (line.width() < lines.get(header).usedWidth()
              || 2 * line.usedWidth() < lines.get(header).usedWidth())) {
        titles.add(line.text());
      }
    }
    for (int i = header + 1; header >= 0 && i < Math.min(data, header + MAX_TITLES); i++) {
      Grid.Contrast contrast = chosen.grid.contrast(lines.get(i), false);
      if (lines.get(i).isRule()
          || (contrast.names() + contrast.near() > 0 && contrast.values() == 0)) {
        titles.add(lines.get(i).text());
      }
    }
    return new FileLayout.HeaderBlock(
        number,
        start.records() - number,
        names == null ? start.offset() : names.start().offset(),
        start.offset(),
        new RowCounts()
            .add(RowCounter.READ, start.blanks())
            .add(RowCounter.BLANK, start.blanks())
            .add(RowCounter.SKIPPED, skipped),
        names == null ? List.of() : names.cells(),
        names == null ? List.of() : names.rawCells(),
        titles);
  }

  private static List<String> positions(List<Line> rows, ReadSpec options) {
    int width =
        options.padShortRows()
            ? rows.stream().mapToInt(Line::width).max().orElse(0)
            : Line.usualWidth(rows);
    Schema schema = options.schema();
    if (schema != null) {
      width = Math.max(schema.endsInDynamic() ? width : 0, schema.columns().size());
    }
    return Columns.positions(width);
  }

  /**
   * Separators at the end of the header, of the rows or of both make no column until it is used.
   */
  private static FileProposal shaped(
      FirstRecords head,
      FileLayout.HeaderBlock top,
      List<String> cells,
      List<Line> rows,
      int usedWidth,
      boolean headerInDoubt) {
    Schema schema = head.options.schema();
    int usual = Line.usualWidth(rows);
    int available = head.options.padShortRows() ? cells.size() : Math.min(usual, cells.size());
    int least = Math.max(usedWidth, schema == null ? 1 : schema.columns().size());
    for (Line row : rows) {
      least = row.usedWidth() <= available ? Math.max(least, row.usedWidth()) : least;
    }
    int width = cells.size();
    while (width > least && cells.get(width - 1).isBlank()) {
      width--;
    }
    int trailing = 0;
    for (Line row : rows) {
      trailing += row.width() == usual && usual > width && row.usedWidth() <= width ? 1 : 0;
    }
    boolean usuallyTrails = trailing * 2 > rows.size();
    int trailingFields = Math.max(cells.size(), usuallyTrails ? usual : 0) - width;
    int unnamedColumns = Math.max(available - width, 0);
    FileLayout layout =
        new FileLayout(head.dialect, top, trailingFields, unnamedColumns, usuallyTrails, List.of());
    return new FileProposal(layout, List.copyOf(cells.subList(0, width)), headerInDoubt);
  }
}
