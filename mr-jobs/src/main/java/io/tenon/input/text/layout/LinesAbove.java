package io.tenon.input.text.layout;

import java.util.List;

/** Weighs the lines that a candidate skips, and finds any that only an option may skip. */
record LinesAbove(Candidate table, FirstRecords head, Grid grid, Line top) {
  private static final int MAX_STRAY_ROWS = 5;

  LinesAbove(Candidate table) {
    this(table, table.head, table.grid, table.top());
  }

  /** The least that they cost, which takes no look at their cells. */
  int leastCost() {
    Line last = table.start > head.hashLines ? head.lines.get(table.start - 1) : null;
    boolean isFull = last != null && grid.width > 1 && !last.isGap() && grid.isFilledBy(last);
    return (isFull && (table.hasHeader || head.options.skip() == null))
        ? Cost.SKIPPED_FULL_LINE.weight
        : 0;
  }

  /** It stops once the candidate costs more than the limit. */
  void weigh(int limit) {
    boolean isSetApart = false;
    int run = 0;
    int skippedRows = 0;
    for (int i = table.start - 1; i >= 0 && table.cost <= limit; i--) {
      Line line = head.lines.get(i);
      if (line.isGap() || (!table.hasHeader && line.number() <= head.options.skipRecords())) {
        isSetApart = true;
        run = 0;
        continue;
      }
      boolean isHashed = i < head.hashLines;
      boolean isFull =
          (grid.isFilledBy(line) && !(grid.width == 1 && table.isProven && line.isRemark()))
              || (!table.isProven && line.namedCells() > grid.width && !grid.isRemark(line));
      boolean mayNameColumns =
          !table.isProven
              && grid.width > 1
              && i + 1 == head.hashLines
              && line.usedWidth() <= grid.fields;
      if (isFull && (!isHashed || mayNameColumns)) {
        table.add(Cost.SKIPPED_FULL_LINE, true);
        table.add(Cost.SKIPPED_FULL_LINE, !isSetApart);
      }
      table.add(Cost.SKIPPED_TITLE, !isHashed);
      table.add(Cost.MISFIT, line.isBroken() && top.isBroken());
      boolean continues = run > 0 && line.usedWidth() == head.lines.get(i + 1).usedWidth();
      run = isHashed || grid.isRemark(line) || line.usedWidth() == 1 ? 0 : continues ? run + 1 : 1;
      boolean isAsWide = line.usedWidth() == grid.width;
      boolean startsTable = run >= (isAsWide ? 2 : 3) && (isAsWide || !table.holdsName);
      boolean isRow = readsAsRow(line);
      skippedRows += isRow || run > Candidate.MAX_DETAILS ? 1 : 0;
      table.add(Cost.SKIPPED_ROW, isRow);
      table.add(Cost.SKIPPED_TABLE, skippedRows > MAX_STRAY_ROWS);
      if (isRow || startsTable || (!isHashed && table.spared == null && mayBeHeader(line, i))) {
        table.spared = line;
        table.sparesRow = isRow;
      }
    }
  }

  /** Whether nothing shows that the table starts below this line rather than with it. */
  private boolean mayBeHeader(Line line, int index) {
    if (!table.hasHeader || table.holdsName || index + 1 < table.start) {
      return !table.hasHeader;
    }
    if (grid.isRemark(line)) {
      return !table.isProven && line.namedCells() >= Math.max(grid.width, 2);
    }
    boolean isOneShort = line.width() > 1 && line.width() + 1 == top.width();
    boolean isAlike = grid.width > 1 && blanksOf(line).equals(blanksOf(top));
    return !table.isProven || isOneShort || isAlike;
  }

  private static List<Boolean> blanksOf(Line line) {
    return line.cells().stream().map(String::isBlank).toList();
  }

  private boolean readsAsRow(Line line) {
    Grid.Contrast own = grid.contrast(line, false);
    boolean hasValues = own.values() > 0 && own.values() >= own.names();
    boolean isHashedValue = line.text().startsWith("#") && !line.isHashComment();
    if (!grid.fits(line)) {
      return hasValues && !table.isProven && (isHashedValue || !line.text().startsWith("#"));
    }
    boolean isFull = 2 * line.filledCells() > grid.width && !line.isLabelled();
    if (table.isProven) {
      // Words alone fit any table of words, so they must also be an unlikely title or comment.
      return isFull
          && (own.names() == 0 ? hasValues || isHashedValue : isHashedValue && grid.width > 1);
    }
    return hasValues || (isFull && own.names() == 0);
  }
}
