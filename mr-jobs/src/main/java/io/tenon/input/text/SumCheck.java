package io.tenon.input.text;

import io.tenon.input.Chunk;
import io.tenon.input.text.OddRows.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
   * @param firstRow its values, if rows were looked at
   * @param plainRows rows that are known to be no sums
   */
  record Totals(
      @Nullable Mark first,
      @Nullable Mark last,
      Subtotals subtotals,
      List<String> firstRow,
      List<List<String>> plainRows) {}

  /** The first rows of a file. */
  private record Sample(
      List<List<String>> rows,
      List<Long> positions,
      long rowsOfFile,
      boolean isWhole,
      SumFinder finder) {
    Subtotals.Found found(int row) {
      return new Subtotals.Found(positions.get(row), rows.get(row));
    }

    /** Sums above their rows may have others around them, whose rows are not all here. */
    List<List<String>> without(List<SumFinder.Sum> sums, boolean areBelow) {
      Set<Integer> unwanted = sums.stream().map(SumFinder.Sum::row).collect(Collectors.toSet());
      IntStream known =
          (areBelow || isWhole)
              ? IntStream.range(0, rows.size())
              : IntStream.rangeClosed(Collections.min(unwanted), Collections.max(unwanted) + 1);
      return known.filter(row -> !unwanted.contains(row)).mapToObj(rows::get).toList();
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
    Mark last =
        (hasEnd && rowCount > 1 && TotalsRow.closesTable(odd.lastRow, table.pattern()))
            ? lastRowOf(odd, rowCount)
            : null;
    if (top == null
        || Objects.equals(table.options().footer(), 0)
        || (odd.subtotals.rows().isEmpty()
            && (filesWithoutSums == MAX_FILES_WITHOUT_SUMS
                || !table.pattern().hasNumbersOrDates()))) {
      return new Totals(null, last, odd.subtotals, List.of(), List.of());
    }
    boolean isReport =
        last != null || table.options().footerRecords() > 0 || !odd.end(OddRows.TOTALS).isEmpty();
    boolean isDeep = isReport || !odd.end(-1).isEmpty();
    Sample sample = sample(file, top, rowCount, isDeep, hasEnd);
    if (!isDeep && !sample.isWhole() && mayBeReport(sample, odd)) {
      sample = sample(file, top, rowCount, /* isDeep= */ true, hasEnd);
    }
    Totals totals = totalsIn(sample, odd, last, isReport, hasEnd);
    filesWithoutSums +=
        (totals.first() == null && totals.last() == null && totals.subtotals().rows().isEmpty())
            ? 1
            : 0;
    return totals;
  }

  private Totals totalsIn(
      Sample sample, OddRows odd, @Nullable Mark labelled, boolean isReport, boolean hasEnd) {
    long rowCount = sample.rowsOfFile();
    Mark last = labelled;
    SumFinder finder = sample.finder();
    if (last != null && (finder.hasUsualWord(odd.lastRow) || isPayment(odd, finder))) {
      last = null;
    } else if (hasEnd
        && !sample.isWhole()
        && (finder.estimates(odd.lastRow, rowCount) || isOnlyOddRow(odd))) {
      last = lastRowOf(odd, rowCount);
    }
    Totals sums = sumsIn(sample, isReport, last);
    boolean mayHaveBalances =
        isReport || !odd.top(OddRows.BREAKS).isEmpty() || table.options().skipRecords() > 0;
    List<Subtotals.Found> others = new ArrayList<>(odd.subtotals.rows());
    if (mayHaveBalances) {
      others.addAll(balancesIn(sample, rowCount - (sums.last() == null ? 0 : 1)));
    }
    if (!sample.isWhole()) {
      others.addAll(odd.sparse.subtotals(finder, table.pattern()));
    }
    Subtotals subtotals = sums.subtotals().plus(others);
    Set<List<String>> unwanted =
        others.stream().map(Subtotals.Found::values).collect(Collectors.toSet());
    List<List<String>> plain =
        Stream.concat(
                sums.plainRows().stream(),
                odd.sparse.rows().stream()
                    .filter(sparse -> !sample.isWhole())
                    .map(sparse -> sparse.row().values()))
            .filter(row -> !unwanted.contains(row))
            .toList();
    return new Totals(sums.first(), sums.last(), subtotals, sums.firstRow(), plain);
  }

  /**
   * Long groups have their sums further down, and advice must hold for more than the first rows.
   */
  private static boolean mayBeReport(Sample sample, OddRows odd) {
    SumFinder finder = sample.finder();
    return finder.isRarelySparse(odd.lastRow)
        || sample.rows().stream().limit(1).anyMatch(finder::isRarelySparse)
        || !finder.sums(/* isBelow= */ true, /* isWhole= */ false, /* hasTotal= */ false).isEmpty()
        || !finder
            .sums(/* isBelow= */ false, /* isWhole= */ false, /* hasTotal= */ false)
            .isEmpty();
  }

  private static Mark lastRowOf(OddRows odd, long rowCount) {
    return new Mark(rowCount - 1, 0, 0, odd.lastPosition, OddRows.TOTALS);
  }

  /** A payee can be called Total. Its row is like the others, and too small to be their sum. */
  private boolean isPayment(OddRows odd, SumFinder finder) {
    return odd.end(-1).isEmpty()
        && table.pattern().continuesKey(odd.lastRow.get(0))
        && !TotalsRow.isBalance(odd.lastRow)
        && finder.isTooSmallForTotal(odd.lastRow);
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
        hasEnd && (rows.size() == rowCount || hasRunOut),
        new SumFinder(rows, table.pattern()));
  }

  /**
   * Sorts the sums by where they stand. {@code labelled} is a last row that is known for a total.
   */
  private Totals sumsIn(Sample sample, boolean isReport, @Nullable Mark labelled) {
    SumFinder finder = sample.finder();
    List<SumFinder.Sum> below = finder.sums(/* isBelow= */ true, sample.isWhole(), isReport);
    List<SumFinder.Sum> above = finder.sums(/* isBelow= */ false, sample.isWhole(), isReport);
    boolean areBelow = below.size() >= above.size();
    boolean mayHaveTail = sample.isWhole() && areBelow && table.options().footer() == null;
    // The first group's sum is also one of all rows above it.
    int firstGroup = below.stream().allMatch(SumFinder.Sum::isOfAll) ? -1 : below.get(0).row();
    Mark first = null;
    Mark last = labelled;
    List<Subtotals.Found> among = new ArrayList<>();
    List<SumFinder.Sum> sums = areBelow ? below : above;
    for (SumFinder.Sum sum : sums) {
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
    return new Totals(
        first,
        last,
        Subtotals.NONE.plus(among),
        sample.rows().isEmpty() ? List.of() : sample.rows().get(0),
        sample.without(sums, areBelow));
  }

  /** A ledger of several accounts has an opening and a closing balance for each. */
  private static List<Subtotals.Found> balancesIn(Sample sample, long end) {
    List<Subtotals.Found> balances =
        IntStream.range(1, (int) Math.min(sample.rows().size(), end))
            .filter(row -> TotalsRow.isBalance(sample.rows().get(row)))
            .mapToObj(sample::found)
            .toList();
    return balances.stream().allMatch(row -> TotalsRow.mayNameShop(row.values()))
        ? List.of()
        : balances;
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
