package io.tenon.input.text;

import io.tenon.input.Chunk;
import io.tenon.input.text.OddRows.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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

  /** The first rows of a file. */
  private record Sample(
      List<List<String>> rows, List<Long> positions, long rowsOfFile, boolean isWhole) {
    Subtotals.Found found(int row) {
      return new Subtotals.Found(positions.get(row), rows.get(row));
    }
  }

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
    Sample sample = sample(file, top, rowCount, isReport || !odd.end(-1).isEmpty(), hasEnd);
    SumFinder finder = new SumFinder(sample.rows(), table.pattern());
    if (last != null && finder.hasUsualWord(odd.lastRow)) {
      last = null;
    } else if (hasEnd
        && !sample.isWhole()
        && (finder.estimates(odd.lastRow, rowCount) || isOnlyOddRow(odd))) {
      last = lastRow;
    }
    Totals sums = sumsIn(sample, finder, isReport, last);
    boolean mayHaveBalances =
        isReport || !odd.top(OddRows.BREAKS).isEmpty() || table.options().skipRecords() > 0;
    Subtotals subtotals =
        sums.subtotals()
            .plus(
                mayHaveBalances
                    ? balancesIn(sample, rowCount - (sums.last() == null ? 0 : 1))
                    : List.of())
            .plus(odd.subtotals.rows());
    filesWithoutSums +=
        (sums.first() == null && sums.last() == null && subtotals.rows().isEmpty()) ? 1 : 0;
    return new Totals(sums.first(), sums.last(), subtotals, sample.rows());
  }

  private Sample sample(LaidOutFile file, Chunk top, long rowCount, boolean isDeep, boolean hasEnd)
      throws IOException {
    int most = VALUES_OF_REPORT / table.columns().size();
    int wanted = (int) Math.min(rowCount, isDeep ? most : Math.min(most, USUAL_ROWS));
    List<Long> offsets = new ArrayList<>();
    List<List<String>> rows = new TextSampler(table, conf).firstRowsOf(file, wanted, offsets);
    // Bad rows are not among them, so they may be fewer than the file's.
    boolean hasRunOut =
        !rows.isEmpty()
            && rows.size() < wanted
            && offsets.get(rows.size() - 1) < TextSampler.MAX_FIRST_BYTES / 2;
    return new Sample(
        rows,
        offsets.stream().map(top::position).toList(),
        rowCount,
        hasEnd && (rows.size() == rowCount || hasRunOut));
  }

  /**
   * Sorts the sums by where they stand. {@code labelled} is a last row that is known for a total.
   */
  private Totals sumsIn(
      Sample sample, SumFinder finder, boolean isReport, @Nullable Mark labelled) {
    List<SumFinder.Sum> below = finder.sums(/* isBelow= */ true, sample.isWhole(), isReport);
    List<SumFinder.Sum> above =
        sample.isWhole()
            ? finder.sums(/* isBelow= */ false, /* isWhole= */ true, isReport)
            : List.of();
    boolean areBelow = below.size() >= above.size();
    boolean mayHaveTail = sample.isWhole() && areBelow && table.options().footer() == null;
    // The first group's sum is also one of all rows above it.
    int firstGroup = below.stream().allMatch(SumFinder.Sum::isOfAll) ? -1 : below.get(0).row();
    Mark first = null;
    Mark last = labelled;
    List<Subtotals.Found> among = new ArrayList<>();
    for (SumFinder.Sum sum : areBelow ? below : above) {
      int fromEnd = sample.rows().size() - sum.row();
      Subtotals.Found found = sample.found(sum.row());
      if (mayHaveTail
          && (fromEnd == 1
              || (sum.isOfAll()
                  && sum.row() != firstGroup
                  && endsTable(sample.rows(), sum.row(), table.pattern())))) {
        Mark mark = new Mark(sample.rowsOfFile() - fromEnd, 0, 0, found.position(), OddRows.TOTALS);
        last = (last == null || mark.row() < last.row()) ? mark : last;
      } else if (sum.row() == 0 && sum.isOfAll()) {
        first = new Mark(0, 0, 0, found.position(), OddRows.TOTALS);
      } else {
        among.add(areBelow ? among.size() : 0, found);
      }
    }
    return new Totals(first, last, Subtotals.NONE.plus(among), sample.rows());
  }

  /** A ledger of several accounts has an opening and a closing balance for each. */
  private static List<Subtotals.Found> balancesIn(Sample sample, long end) {
    return IntStream.range(1, (int) Math.min(sample.rows().size(), end))
        .filter(row -> TotalsRow.isBalance(sample.rows().get(row)))
        .mapToObj(sample::found)
        .toList();
  }

  /** Whether only a few lines follow this sum, none of which continues the rows' ids or dates. */
  private static boolean endsTable(List<List<String>> rows, int sum, RowPattern pattern) {
    int lines = rows.size() - sum;
    return lines <= SumFinder.MAX_TAIL_ROWS
        && lines <= sum
        && rows.subList(sum + 1, rows.size()).stream()
            .noneMatch(row -> pattern.continuesKey(row.get(0)));
  }

  /** The one odd row among thousands is seldom the last by chance. */
  private static boolean isOnlyOddRow(OddRows odd) {
    return odd.marks.size() == 1
        && odd.marks.get(0).position() == odd.lastPosition
        && odd.marks.get(0).has(OddRows.LONE);
  }
}
