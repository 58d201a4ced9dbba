package io.tenon.input.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the rows that add up others, such as subtotals and totals, by their amounts. */
final class SumFinder {
  /** So few rows, such as a tax or an average, may follow a table's total. */
  static final int MAX_TAIL_ROWS = 5;

  /** Reports round each row by itself, so their totals may be off by this share. */
  private static final double ROUNDING = 1e-4;

  private static final double EXACT = 1e-12;
  private static final double MAX_ESTIMATE_ERROR = 5;
  private static final int MAX_LEVELS_BACK = 50;
  private static final int MAX_COLUMNS = 30;
  private static final int MAX_RARE_ROWS = 5;

  /** Chance gives sums of few small numbers, so digits, summands and oddities must come to this. */
  private static final int LEAST_EVIDENCE = 6;

  /** SQL clients and pivot tables put these where a sum's row has no value. */
  private static final Set<String> PLACEHOLDERS =
      Set.of(
          "", "\\N", "NULL", "null", "(null)", "[NULL]", "<null>", "None", "NA", "ALL", "All",
          "(All)", "(all)", "*", "-");

  /**
   * @param isOfAll whether it adds up all rows on one side of it, and not only a group
   * @param isSure whether chance could hardly give it
   */
  record Sum(int row, boolean isOfAll, boolean isSure) {}

  /** The sum and the count of a column's amounts up to some row. */
  private record Prefix(int steps, double sum, int count) {}

  private final List<List<String>> rows;
  private final RowPattern pattern;
  private final List<AmountColumn> columns = new ArrayList<>();
  private final boolean[] isUsuallyFilled;
  private final BitSet typed = new BitSet();
  private final Map<Integer, Integer> oddities = new HashMap<>();

  SumFinder(List<List<String>> rows, RowPattern pattern) {
    this.rows = rows;
    this.pattern = pattern;
    for (RowPattern.Expectation expected : pattern.columns()) {
      typed.set(expected.column(), expected.content() != RowPattern.Content.ANYTHING);
    }
    isUsuallyFilled = new boolean[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (int column = 0; column < isUsuallyFilled.length; column++) {
      int filled = 0;
      for (List<String> row : rows) {
        filled += isPlaceholder(row.get(column)) ? 0 : 1;
      }
      isUsuallyFilled[column] = 2 * filled > rows.size();
      AmountColumn amounts =
          (columns.size() < MAX_COLUMNS && typed.get(column))
              ? AmountColumn.of(rows, column)
              : null;
      if (amounts != null) {
        columns.add(amounts);
      }
    }
  }

  /**
   * The sums of the column that has most. A journal has sums too, as in net, tax and gross. So one
   * must look like no row or be of all rows, unless the table has only labels and amounts and a
   * total.
   *
   * @param isBelow whether each stands below its rows, or above them
   * @param isWhole whether the rows reach to the table's end
   * @param hasTotal whether a total is known to follow them
   */
  List<Sum> sums(boolean isBelow, boolean isWhole, boolean hasTotal) {
    List<Sum> most = List.of();
    boolean isPivot = isUsuallyFilled.length - columns.size() == 1;
    for (AmountColumn column : columns) {
      List<Sum> sums = sumsIn(column, isBelow, isWhole, /* takesCopies= */ false);
      // The sum of a group of one row is a copy of it, and only other sums can show that.
      List<Sum> withCopies = sumsIn(column, isBelow, isWhole, /* takesCopies= */ true);
      sums = countSure(withCopies) >= Math.max(countSure(sums), 1) ? withCopies : sums;
      boolean isReport =
          (hasTotal && isPivot && countSure(sums) > 1)
              || sums.stream()
                  .filter(Sum::isSure)
                  .anyMatch(
                      sum ->
                          oddityOf(sum.row()) > 0
                              || (sum.isOfAll() && isWhole && isAtEdge(sum.row(), isBelow)));
      most = (isReport && sums.size() > most.size()) ? sums : most;
    }
    return most;
  }

  private static long countSure(List<Sum> sums) {
    return sums.stream().filter(Sum::isSure).count();
  }

  private boolean isAtEdge(int row, boolean isBelow) {
    return isBelow
        ? row == rows.size() - 1 || (row >= rows.size() - MAX_TAIL_ROWS && row > MAX_TAIL_ROWS)
        : row == 0;
  }

  private List<Sum> sumsIn(
      AmountColumn column, boolean isBelow, boolean isWhole, boolean takesCopies) {
    List<Sum> sums = new ArrayList<>();
    List<Prefix> starts = new ArrayList<>(List.of(new Prefix(0, 0, 0)));
    double[] plain = new double[rows.size()];
    double total = 0;
    int count = 0;
    for (int step = (isBelow || isWhole) ? 0 : rows.size() - startOfLastGroup();
        step < rows.size();
        step++) {
      int row = isBelow ? step : rows.size() - 1 - step;
      double amount = column.amountIn(row);
      int summands = 0;
      // A sum is of the rows since an earlier sum, or of all.
      for (int back = 0;
          amount != 0 && summands == 0 && back < Math.min(starts.size(), MAX_LEVELS_BACK);
          back++) {
        Prefix start = starts.get(back == 0 ? 0 : starts.size() - back);
        double error = Math.abs((total - start.sum()) / amount - 1);
        int since = count - start.count();
        boolean isLast = isWhole && step == rows.size() - 1;
        if (error <= ROUNDING && isConvincing(column, row, since, error <= EXACT || isLast)) {
          // What only repeats or doubles another amount is more likely a recurring one.
          double recurring = (since == 2 && oddityOf(row) == 0) ? amount / 2 : amount;
          summands =
              (since > 1
                      && Arrays.stream(plain, start.steps(), step)
                          .anyMatch(other -> isNear(other, amount) || isNear(other, recurring)))
                  ? 0
                  : since;
        }
      }
      Prefix latest = starts.get(starts.size() - 1);
      boolean isCopy =
          takesCopies && step == latest.steps() + 1 && amount != 0 && amount == plain[step - 1];
      if (summands > 0 || isCopy) {
        sums.add(new Sum(row, summands == count, summands > 0));
        starts.add(new Prefix(step + 1, total, count));
      } else {
        plain[step] = amount;
        total += amount;
        count += amount == 0 ? 0 : 1;
      }
    }
    return sums;
  }

  /** Where sums stand above their rows, a file's first rows end with a group that is cut off. */
  private int startOfLastGroup() {
    int row = (rows.isEmpty() || oddityOf(0) == 0) ? 0 : rows.size() - 1;
    while (row > 0 && oddityOf(row) == 0) {
      row--;
    }
    return row;
  }

  private static boolean isNear(double one, double other) {
    return Math.abs(one / other - 1) <= ROUNDING;
  }

  private boolean isConvincing(AmountColumn column, int row, int summands, boolean isCloseEnough) {
    int oddity = oddityOf(row);
    int evidence = column.digitsIn(row) + (column.hasOneSign() ? summands : 2) + oddity;
    return evidence >= LEAST_EVIDENCE
        && (oddity > 0 || (isCloseEnough && !pattern.continuesKey(rows.get(row).get(0))))
        && summands > (oddity > 2 ? 0 : 1);
  }

  /** It is 3 for a row with a word such as Total, and 2 for one that has little but amounts. */
  private int oddityOf(int row) {
    return oddities.computeIfAbsent(row, own -> oddityOf(rows.get(own)));
  }

  private int oddityOf(List<String> values) {
    boolean hasWord = values.stream().anyMatch(value -> TotalsRow.wordIn(value) != null);
    return (hasWord && !hasUsualWord(values)) ? 3 : hasLittleButAmounts(values) ? 2 : 0;
  }

  private static boolean isPlaceholder(String value) {
    return PLACEHOLDERS.contains(value.strip());
  }

  private boolean hasLittleButAmounts(List<String> values) {
    if (values.size() != isUsuallyFilled.length) {
      return false;
    }
    int lacking = 0;
    int others = 0;
    for (int column = 0; column < isUsuallyFilled.length; column++) {
      boolean isBlank = isPlaceholder(values.get(column));
      lacking += (isUsuallyFilled[column] && isBlank) ? 1 : 0;
      others += (!isBlank && !typed.get(column)) ? 1 : 0;
    }
    return lacking > 0 && lacking >= others;
  }

  /** Whether a row has little but amounts, as hardly any of these rows has. */
  boolean isRarelySparse(List<String> values) {
    return hasLittleButAmounts(values)
        && rows.stream().filter(this::hasLittleButAmounts).count() <= MAX_RARE_ROWS;
  }

  /** Whether most rows have the same word, as they do if it names a firm or a method. */
  boolean hasUsualWord(List<String> values) {
    Set<String> labels =
        values.stream()
            .filter(value -> TotalsRow.wordIn(value) != null)
            .collect(Collectors.toSet());
    return rows.size() > 2
        && 2 * rows.stream().filter(row -> row.stream().anyMatch(labels::contains)).count()
            > rows.size();
  }

  /** Whether {@code last} has about the sums of so many rows, of which these are the first. */
  boolean estimates(List<String> last, long allRows) {
    for (AmountColumn column : columns) {
      double total = column.amountOf(last);
      double ratio = total / (column.sum() * (double) allRows / rows.size());
      double outsize = MAX_ESTIMATE_ERROR * column.largest();
      // Amounts that cancel each other out give no estimate.
      if (ratio > 1 / MAX_ESTIMATE_ERROR
          && ratio < MAX_ESTIMATE_ERROR
          && Math.min(Math.abs(total), Math.abs(column.sum())) > outsize) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a row has little but amounts, and one of them is far beyond that of each plain row and
   * of {@code other}.
   */
  boolean dwarfsPlainRows(List<String> values, List<String> other) {
    return oddityOf(values) > 0
        && columns.stream()
            .anyMatch(
                column -> {
                  double usual = Math.abs(column.amountOf(values)) / MAX_ESTIMATE_ERROR;
                  return Math.abs(column.amountOf(other)) < usual
                      && IntStream.range(0, rows.size())
                          .allMatch(
                              row -> Math.abs(column.amountIn(row)) < usual || oddityOf(row) > 0);
                });
  }

  /** Whether each amount but the first value is smaller than another of the same sign above it. */
  boolean isTooSmallForTotal(List<String> values) {
    List<AmountColumn> amounts = columns.stream().filter(column -> !column.isFirst()).toList();
    return !amounts.isEmpty()
        && amounts.stream()
            .allMatch(
                column -> {
                  double amount = column.amountOf(values);
                  return column.hasOneSign()
                      && amount * column.sum() > 0
                      && Math.abs(amount) < column.largest();
                });
  }
}
