package io.tenon.input.text.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way to read a file's first records: a dialect, the table's first line, and its role. */
final class Candidate {
  private static final int MAX_ROWS_OF_NAMES = 5;

  /** A block of details above the header has no more lines. */
  static final int MAX_DETAILS = 30;

  final FirstRecords head;
  final int start;
  final boolean hasHeader;
  final Grid grid;
  final boolean holdsName;

  int cost;

  /** Whether a key's name, a word above numbers or dates, or a line of dashes shows the header. */
  boolean isProven;

  /** A line above the table that only an option may skip; null if there is none. */
  @Nullable Line spared;

  boolean sparesRow;

  private final HeaderHints hints;
  private final Line top;

  Candidate(FirstRecords head, int start, boolean hasHeader, Grid grid, HeaderHints hints) {
    this.head = head;
    this.start = start;
    this.hasHeader = hasHeader;
    this.grid = grid;
    this.hints = hints;
    top = head.lines.get(start);
    holdsName = hasHeader && top.holdsAny(hints.names());
  }

  Line top() {
    return top;
  }

  void add(Cost reason, boolean applies) {
    cost += applies ? reason.weight : 0;
  }

  /** Adds up all that speaks against it, but stops once that is past the limit. */
  Candidate weigh(int limit) {
    add(Cost.MISSING_NAMES, !hints.names().isEmpty() && !holdsName);
    weighRows(limit);
    if (head.options.header() != null) {
      add(Cost.TITLE_AS_HEADER, hasHeader && top.width() == 1 && grid.width > 1);
    } else if (cost <= limit) {
      LinesAbove above = new LinesAbove(this);
      if (cost + above.leastCost() > limit) {
        cost += above.leastCost();
      } else {
        weighTop();
        above.weigh(limit);
      }
    }
    return this;
  }

  private void weighRows(int limit) {
    List<Line> lines = new ArrayList<>(grid.rows);
    lines.forEach(row -> add(Cost.MISFIT, !grid.fits(row)));
    boolean isShort = top.width() < grid.fields && !head.options.padShortRows();
    add(Cost.MISFIT, hasHeader ? top.isBroken() : (isShort || !grid.fits(top)));
    lines.add(top);
    for (String other : head.options.delimiter() == null ? Dialects.USUAL : List.<String>of()) {
      boolean isWhole = grid.fields == 1;
      boolean cutsTop = Dialects.cuts(other, top, isWhole);
      if (!other.equals(head.delimiter()) && (cutsTop || isWhole) && cost <= limit) {
        long cut = lines.stream().filter(line -> Dialects.cuts(other, line, isWhole)).count();
        boolean counts = 2 * cut > lines.size() || (cutsTop && isWhole && cut > 1);
        cost += counts ? (int) cut * Cost.STRAY_DELIMITER.weight : 0;
      }
    }
  }

  private void weighTop() {
    Grid.Contrast own = grid.contrast(top, !hints.trustsWords() && !holdsName);
    boolean isNumbering = own.values() > 0 && grid.isNumberedBy(top, own.names() > 0);
    boolean hasValues = own.values() > 0 && own.values() >= own.names() && !isNumbering;
    boolean isKin = own.kin() > 0 && own.strangers() == 0;
    add(
        Cost.HEADER_BELOW,
        hasHeaderBelow(!holdsName && own.names() + own.values() + own.kin() == 0));
    add(Cost.TITLE_AS_HEADER, grid.width == 1 && top.isHashComment());
    for (Line row : grid.rows.subList(0, Math.min(grid.rows.size(), MAX_ROWS_OF_NAMES))) {
      if (hasValues(row) || (!hasHeader && own.values() > 0)) {
        break;
      }
      add(Cost.NAMES_AS_ROW, isAboveValues(row) && !row.cells().equals(top.cells()));
    }
    if (!hasHeader) {
      boolean mayBeRow =
          own.values() + own.kin() > 0
              || (!hints.trustsWords()
                  && (hints.doubtsWords() || own.near() > 0 || start < head.hashLines));
      add(Cost.UNPROVEN, true);
      // A delimiter in one of a row's values moves the others out of their columns.
      boolean isShifted = hasValues && top.usedWidth() > grid.fields;
      add(Cost.HEADER_AS_ROW, (own.names() > 0 && !isShifted) || isRuleBelow());
      add(Cost.WORDS_AS_ROW, own.names() == 0 && !mayBeRow);

      return;
    }
    isProven = holdsName || head.options.rowNames() || isRuleBelow() || own.names() > 0;
    int names = top.namedCells() + (head.options.rowNames() ? 1 : 0);
    boolean isOneShort = top.width() > 1 && top.width() + 1 == grid.width;
    add(Cost.UNPROVEN, !isProven);
    add(Cost.HEADER_LIKE_ROWS, (hasValues || isKin) && !isRuleBelow() && !head.options.rowNames());
    add(Cost.UNEVEN_HEADER, names < grid.width || top.usedWidth() > grid.fields);
    add(
        Cost.TITLE_AS_HEADER,
        (grid.width > 1 && grid.isRemark(top) && (names != grid.width || top.isDetail()))
            || (names < grid.width && top.width() < grid.width && !isOneShort)
            || (grid.width > 1 && 2 * names <= grid.width)
            || (start < head.hashLines && top.usedWidth() > grid.fields));
    // A mistyped key may be a value of the rows, so its name alone moves no header past a full
    // line.
    if (holdsName && start > 0 && (own.names() < 2 || own.values() > 0)) {
      Line above = head.lines.get(start - 1);
      add(
          Cost.MISSING_NAMES,
          start > head.hashLines && grid.isFilledBy(above) && !above.isGap() && !above.isRemark());
    }
  }

  /**
   * Whether a line of names follows a gap or the {@code #} lines, above most of the rows. If the
   * top has only words, any line of words below the only gap may be one.
   */
  private boolean hasHeaderBelow(boolean hasOnlyWords) {
    List<Line> lines = head.lines;
    for (int i = start + 1;
        i < Math.min(lines.size() - 1, start + (hasOnlyWords ? MAX_ROWS_OF_NAMES : MAX_DETAILS));
        i++) {
      Line line = lines.get(i);
      // A spreadsheet writes an empty row of one column as two quotes.
      boolean followsGap =
          (lines.get(i - 1).isGap()
                  || (grid.width == 1
                      && lines.get(i - 1).filledCells() == 0
                      && isAboveValues(line)))
              && !lines.get(i + 1).isGap();
      if ((followsGap || (i == head.hashLines && !hasHeader))
          && grid.isFilledBy(line)
          && !line.cells().equals(top.cells())
          && !hasValues(line)) {
        boolean isOnlyGap =
            lines.subList(i, Math.max(lines.size() - 2, i)).stream().noneMatch(Line::isGap);
        return isAboveValues(line) || (hasOnlyWords && followsGap && isOnlyGap && !isRuleBelow());
      }
    }
    return false;
  }

  private boolean hasValues(Line line) {
    return line.cells().stream().anyMatch(head.spellings::isValue);
  }

  private boolean isAboveValues(Line row) {
    return IntStream.range(0, row.usedWidth())
        .anyMatch(
            column -> {
              String cell = row.cells().get(column).strip();
              return !cell.isEmpty()
                  && !ColumnProfile.MARKERS.contains(cell)
                  && grid.column(column).isTyped()
                  && Collections.frequency(grid.column(column).cells, cell) == 1;
            });
  }

  boolean isRuleBelow() {
    return start + 1 < head.lines.size() && head.lines.get(start + 1).isRule();
  }
}
