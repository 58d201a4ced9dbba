package io.tenon.input.text.layout;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.format.Columns;
import io.tenon.format.Defect;
import io.tenon.input.text.FileLayout;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one file is to be read, by its head.
 *
 * @param names the header's, those of {@code --widths}, or positions
 * @param headerInDoubt whether it has a header only because its first line is all words
 */
record FileProposal(FileLayout layout, List<String> names, boolean headerInDoubt) {
  private static final int MAX_TITLES = 20;

  /**
   * Null if the file has nothing but blanks that are no data. It gets at least {@code usedWidth} of
   * its columns.
   */
  static @Nullable FileProposal of(FirstRecords head, HeaderGuess.Hints hints, int usedWidth)
      throws IOException {
    List<Line> lines = head.lines;
    Integer given = head.options.header();
    for (Line line :
        lines.subList(0, Math.min(Math.max(requireNonNullElse(given, 1), 1), lines.size()))) {
      if (line.defect().endsScan() || line.defect() == Defect.TOO_MANY_FIELDS) {
        head.requireSound(line);
      }
    }
    boolean allBlank = lines.stream().allMatch(Line::blank);
    boolean blanksAreRows = head.options.keepBlankRows() || head.options.emptyLines() != null;
    if (lines.isEmpty() || (allBlank && !(blanksAreRows && Objects.equals(given, 0)))) {
      return null;
    }
    if (given != null && given > lines.size()) {
      throw head.file.refusal(
          head.options,
          "%s has only %s, fewer than --header %d",
          Messages.count(lines.size(), "record"),
          given);
    }
    int header = given != null ? given - 1 : findHeader(head, hints);
    boolean inDoubt = given == null && header >= 0 && !isProven(head, header, hints);
    boolean passesOverLines = header > 0 || head.hashLines.last() != null;
    if (given == null && passesOverLines && head.profiles().first < lines.size()) {
      new RowsAbove(head, header, header >= 0 && !inDoubt).requireNone();
    }
    int data = firstRow(head, header);
    refuseRowUnderHeader(head, header, data);
    List<Line> rows = allBlank ? lines : head.body(data);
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
        throw head.question(names, "the header is blank; check --header");
      }
    }
    if (head.options.hasWidths()) {
      FileLayout.HeaderBlock top = top(head, header, names, data);
      FileLayout layout = new FileLayout(head.dialect, top, 0, 0, false, List.of());
      return new FileProposal(layout, ColumnWidth.namesOf(head.options.widths()), false);
    }
    List<String> cells =
        new ArrayList<>(names == null ? positions(rows, head.options) : names.cells());
    if (names != null && head.options.rowNames() && !cells.get(0).isBlank()) {
      cells.add(0, "");
    }
    return shaped(head, top(head, header, names, data), cells, rows, usedWidth, inDoubt);
  }

  /** A key's name, a word above numbers or dates, or a line of dashes below proves a header. */
  private static boolean isProven(FirstRecords head, int header, HeaderGuess.Hints hints) {
    List<Line> lines = head.lines;
    return lines.get(header).holdsAny(hints.names())
        || head.options.rowNames()
        || (header + 1 < lines.size() && lines.get(header + 1).isRule())
        || head.profiles().contrast(header).names() > 0;
  }

  private static int findHeader(FirstRecords head, HeaderGuess.Hints hints) throws IOException {
    LineProfiles top = head.profiles();
    for (int i = top.first; head.options.rowNames() && i < head.lines.size(); i++) {
      if (head.lines.get(i).width() >= top.fields - 1 && !head.lines.get(i).isGap()) {
        return i;
      }
    }
    return HeaderGuess.find(head, hints);
  }

  /** The index of the line at which the data starts. */
  private static int firstRow(FirstRecords head, int header) throws IOException {
    List<Line> lines = head.lines;
    Integer skip = head.options.skip();
    boolean guessed = head.options.header() == null;
    if (skip == null) {
      int next = header < 0 && guessed ? head.profiles().first : header + 1;
      if (!guessed || header < 0 || next == lines.size() || !lines.get(next).isRule()) {
        return next;
      }
      refuseRowOfDashes(head, next);
      return next + 1;
    }
    if (header < 0) {
      return (int) Math.min(Math.max(skip - lines.get(0).start().records(), 0), lines.size());
    }
    Line names = lines.get(header);
    if (guessed
        && skip > 0
        && names.number() > 1
        && header + 1 < lines.size()
        && !head.profiles().isAllNames(header + 1)) {
      // Other programs count such an option from the top of the file.
      throw head.question(
          names,
          "this is the header, and --skip would leave out the rows below it; give --header %d as"
              + " well if that is meant, or else in its place",
          names.number());
    }
    return Math.min(header + 1 + skip, lines.size());
  }

  /** A row that shares a merged cell with the header is more of the header. */
  private static void refuseRowUnderHeader(FirstRecords head, int header, int data)
      throws IOException {
    if (header < 0 || head.options.skip() != null) {
      return;
    }
    Line names = head.lines.get(header);
    long last = head.file.lastRecordMergedWith(names.number());
    if (last > head.lines.get(data - 1).number()) {
      throw head.question(
          names,
          "the header has a cell that is merged down to row %d; give --header %d for the names"
              + " there, or --header %d --skip %d for these, or --header 0 if all are data",
          last,
          last,
          names.number(),
          last - names.number());
    }
  }

  /** Where rows use the same dashes for a missing value, a line of them may be a row too. */
  private static void refuseRowOfDashes(FirstRecords head, int rule) throws IOException {
    Line dashes = head.lines.get(rule);
    for (Line row : head.body(rule + 1)) {
      for (int column = 0; row.width() == dashes.width() && column < row.width(); column++) {
        String cell = row.cells().get(column).strip();
        if (cell.length() > 2 && cell.equals(dashes.cells().get(column).strip())) {
          throw head.question(
              dashes,
              "these dashes could be a line under the header, or a row; give --header %d with"
                  + " --skip 1 to leave them out, or with --skip 0",
              dashes.number() - 1);
        }
      }
    }
  }

  private static FileLayout.HeaderBlock top(
      FirstRecords head, int header, @Nullable Line names, int data) {
    List<Line> lines = head.lines;
    Line.Place start = data == 0 ? lines.get(0).start() : lines.get(data - 1).end();
    long number = header < 0 ? 0 : lines.get(header).number();
    long skipped = start.records() - start.blanks() + start.comments() - (names == null ? 0 : 1);
    List<String> titles = new ArrayList<>();
    List<Line> above = header < 0 ? List.of() : head.above(header);
    for (Line line : above.subList(0, Math.min(above.size(), MAX_TITLES))) {
      // A row may equal a line that was passed over, so only those count that cannot be rows.
      if (!line.blank()
          && (line.width() < lines.get(header).usedWidth()
              || 2 * line.usedWidth() < lines.get(header).usedWidth())) {
        titles.add(line.text());
      }
    }
    for (int i = header + 1; header >= 0 && i < Math.min(data, header + MAX_TITLES); i++) {
      LineProfiles.Contrast contrast = head.profiles().contrast(i);
      if (lines.get(i).isRule() || (contrast.names() > 0 && contrast.values() == 0)) {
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
