package io.tenon.input.text;

import io.tenon.input.Chunk;
import io.tenon.input.text.OddRows.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Looks for totals among a file's first rows, in the driver, so that no row costs the job anything.
 */
final class SumCheck {
  private static final int USUAL_ROWS = 1000;

  /** A file that ends in a total is a report, and is read this far for its subtotals. */
  private static final int VALUES_OF_REPORT = 200_000;

  /** An input's files come from one program, so these show whether it writes totals. */
  private static final int MAX_FILES_WITHOUT_SUMS = 20;

  /**
   * @param first the first row, if it is a total of the others
   * @param last the first of the rows at the end that sum the table up
   * @param subtotals those among the rows
   * @param firstRows those that were looked at
   */
  record Totals(
      @Nullable Mark first,
      @Nullable Mark last,
      Subtotals subtotals,
      List<List<String>> firstRows) {}

  private final TextTable table;
  private final Configuration conf;
  private int filesWithoutSums;

  SumCheck(TextTable table, Configuration conf) {
    this.table = table;
    this.conf = conf;
  }

  /**
   * @param top the file's first chunk, if {@code odd} starts with it
   */
  Totals in(LaidOutFile file, OddRows odd, @Nullable Chunk top, boolean hasEnd) throws IOException {
    long rowCount = odd.rows - odd.end(OddRows.PROSE).size();
    Mark lastRow = new Mark(rowCount - 1, 0, 0, odd.lastPosition, OddRows.TOTALS);
    Mark last =
        (hasEnd && rowCount > 1 && TotalsRow.closesTable(odd.lastRow, table.pattern()))
            ? lastRow
            : null;
    if (top == null
        || Objects.equals(table.options().footer(), 0)
        || (odd.subtotals.rows().isEmpty()
            && (filesWithoutSums == MAX_FILES_WITHOUT_SUMS
                || !table.pattern().hasNumbersOrDates()))) {
      return new Totals(null, last, odd.subtotals, List.of());
    }
    boolean isReport =
        last != null || table.options().footerRecords() > 0 || !odd.end(OddRows.TOTALS).isEmpty();
    int most = VALUES_OF_REPORT / table.columns().size();
    int wanted =
        (int)
            Math.min(
                rowCount, (isReport || !odd.end(-1).isEmpty()) ? most : Math.min(most, USUAL_ROWS));
    List<Long> offsets = new ArrayList<>();
    List<List<String>> rows = new TextSampler(table, conf).firstRowsOf(file, wanted, offsets);
    boolean isWhole =
        hasEnd
            && !offsets.isEmpty()
            && (rows.size() >= rowCount
                || (rows.size() < wanted
                    && offsets.get(offsets.size() - 1) < TextSampler.MAX_FIRST_BYTES / 2));
    if (last != null && isUsual(odd.lastRow, rows)) {
      last = null;
    }
    SumFinder finder = new SumFinder(rows, table.pattern());
    List<SumFinder.Sum> below = finder.sums(true, isWhole, isReport);
    List<SumFinder.Sum> above = isWhole ? finder.sums(false, true, isReport) : List.of();
    boolean areBelow = below.size() >= above.size();
    boolean hasGroups = !below.stream().allMatch(SumFinder.Sum::isOfAll);
    Mark first = null;
    List<Subtotals.Found> found = new ArrayList<>();
    for (SumFinder.Sum sum :
        (areBelow ? below : above)
            .stream().sorted(Comparator.comparingInt(SumFinder.Sum::row)).toList()) {
      int fromEnd = rows.size() - sum.row();
      Mark mark =
          new Mark(rowCount - fromEnd, 0, 0, top.position(offsets.get(sum.row())), OddRows.TOTALS);
      boolean isInTail =
          isWhole
              && areBelow
              && table.options().footer() == null
              && (fromEnd == 1
                  || (sum.isOfAll()
                      && (!hasGroups || sum.row() > below.get(0).row())
                      && endsTable(rows, sum.row(), table.pattern())));
      if (isInTail) {
        last = (last == null || mark.row() < last.row()) ? mark : last;
      } else if (sum.row() == 0 && sum.isOfAll()) {
        first = new Mark(0, 0, 0, mark.position(), OddRows.TOTALS);
      } else {
        found.add(new Subtotals.Found(mark.position(), rows.get(sum.row())));
      }
    }
    if (hasEnd
        && !isWhole
        && last == null
        && (finder.estimates(odd.lastRow, rowCount) || isOnlyOddRow(odd))) {
      last = lastRow;
    }
    // A ledger of several accounts has an opening and a closing balance for each.
    for (int row = 1;
        (isReport || !odd.top(OddRows.BREAKS).isEmpty() || table.options().skipRecords() > 0)
            && row < rows.size()
            && row < rowCount - (last == null ? 0 : 1);
        row++) {
      if (TotalsRow.isBalance(rows.get(row))) {
        found.add(new Subtotals.Found(top.position(offsets.get(row)), rows.get(row)));
      }
    }
    Subtotals subtotals = new Subtotals(found).plus(odd.subtotals.rows());
    filesWithoutSums += (first == null && last == null && subtotals.rows().isEmpty()) ? 1 : 0;
    return new Totals(first, last, subtotals, rows);
  }

  /** Whether only a few lines follow this sum, none of which continues the rows' ids or dates. */
  private static boolean endsTable(List<List<String>> rows, int sum, RowPattern pattern) {
    int lines = rows.size() - sum;
    return lines <= SumFinder.MAX_TAIL_ROWS
        && lines <= sum
        && rows.subList(sum + 1, rows.size()).stream()
            .noneMatch(row -> pattern.continuesKey(row.get(0)));
  }

  /**
   * Whether many rows have the same label, as they have if it is the name of a firm or a method.
   */
  private static boolean isUsual(List<String> last, List<List<String>> rows) {
    List<String> labels = last.stream().filter(value -> TotalsRow.wordIn(value) != null).toList();
    return rows.size() > 2
        && 2 * rows.stream().filter(row -> !Collections.disjoint(row, labels)).count()
            > rows.size();
  }

  /** The one odd row among thousands is seldom the last by chance. */
  private static boolean isOnlyOddRow(OddRows odd) {
    return odd.marks.size() == 1
        && odd.marks.get(0).position() == odd.lastPosition
        && odd.marks.get(0).has(OddRows.LONE);
  }
}
