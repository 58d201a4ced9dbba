package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberStyle;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Knows a total by its amounts, whatever its label. It adds up a small file, and estimates the sum
 * of a large one from its first rows, so no row costs the job anything.
 */
final class SumRow {
  private static final int MAX_ADDED_VALUES = 50_000;
  private static final int ESTIMATED_FROM_ROWS = 1000;

  /** An input's files come from one program, so these show whether it writes totals. */
  private static final int MAX_FILES_WITHOUT_TOTAL = 20;

  /** Reports round each row by itself, so their totals may be off by this share. */
  private static final double ROUNDING = 1e-4;

  private static final double MAX_ESTIMATE_ERROR = 5;

  /** Chance matches a sum of few small numbers, so its digits and summands must come to this. */
  private static final int LEAST_EVIDENCE = 6;

  private final TextTable table;
  private final Configuration conf;
  private int filesWithoutTotal;

  SumRow(TextTable table, Configuration conf) {
    this.table = table;
    this.conf = conf;
  }

  /** {@code odd} must be of the whole file. */
  boolean isLastRow(LaidOutFile file, OddRows odd) throws IOException {
    List<String> last = odd.lastRow;
    if (last.isEmpty()
        || table.pattern().continuesKey(last.get(0))
        || !table.pattern().hasNumbersOrDates()
        || filesWithoutTotal == MAX_FILES_WITHOUT_TOTAL) {
      return false;
    }
    int above = (int) Math.min(odd.rows - 1 - odd.end(OddRows.PROSE).size(), Integer.MAX_VALUE);
    int wanted =
        (long) above * last.size() <= MAX_ADDED_VALUES
            ? above
            : Math.min(ESTIMATED_FROM_ROWS, MAX_ADDED_VALUES / last.size());
    List<List<String>> rows = new TextSampler(table, conf).firstRowsOf(file, wanted);
    boolean lacksValue =
        table.pattern().columns().stream()
            .anyMatch(
                expected ->
                    expected.filled()
                        && expected.column() < last.size()
                        && last.get(expected.column()).isBlank());
    // Amounts of both signs give no estimate. But one odd row in thousands is seldom the last by
    // chance.
    boolean isOnlyOddRow =
        odd.marks.size() == 1
            && odd.marks.get(0).position() == odd.lastPosition
            && odd.marks.get(0).has(OddRows.LONE);
    boolean isTotal =
        (wanted < above && isOnlyOddRow)
            || Stream.of(NumberStyle.POINT, NumberStyle.COMMA)
                .anyMatch(
                    style ->
                        addsUp(
                            last,
                            rows,
                            wanted < above ? above : 0,
                            lacksValue,
                            new NumberCodec(style, "", null, true)));
    filesWithoutTotal += isTotal ? 0 : 1;
    return isTotal;
  }

  /**
   * A total may have rates and averages too, so a third of its numbers will do.
   *
   * @param allRows how many rows these are the first of; 0 if they are all
   */
  private static boolean addsUp(
      List<String> last,
      List<List<String>> rows,
      int allRows,
      boolean lacksValue,
      NumberCodec codec) {
    int numbers = 0;
    int sums = 0;
    for (int column = 0; column < last.size(); column++) {
      BigDecimal total = numberOf(last.get(column), codec);
      if (total != null && total.signum() != 0) {
        DoubleSummaryStatistics summands = summandsIn(rows, column, codec);
        numbers++;
        sums +=
            (allRows == 0
                    ? isSum(total, summands, lacksValue)
                    : isNearSum(total.doubleValue(), summands, (double) allRows / rows.size()))
                ? 1
                : 0;
      }
    }
    return sums > 0 && 3 * sums >= numbers;
  }

  private static boolean isSum(
      BigDecimal total, DoubleSummaryStatistics summands, boolean lacksValue) {
    long evidence =
        total.stripTrailingZeros().precision()
            + (haveOneSign(summands) ? summands.getCount() : 2)
            + (lacksValue ? 2 : 0);
    return summands.getCount() > 1
        && evidence >= LEAST_EVIDENCE
        && Math.abs(summands.getSum() / total.doubleValue() - 1) <= ROUNDING;
  }

  private static boolean isNearSum(double total, DoubleSummaryStatistics summands, double scale) {
    double ratio = total / (summands.getSum() * scale);
    double largest = Math.max(summands.getMax(), -summands.getMin());
    return ratio > 1 / MAX_ESTIMATE_ERROR
        && ratio < MAX_ESTIMATE_ERROR
        && Math.abs(total) > MAX_ESTIMATE_ERROR * largest
        && (haveOneSign(summands) || Math.abs(summands.getSum()) > MAX_ESTIMATE_ERROR * largest);
  }

  private static boolean haveOneSign(DoubleSummaryStatistics numbers) {
    return numbers.getMin() > 0 || numbers.getMax() < 0;
  }

  private static DoubleSummaryStatistics summandsIn(
      List<List<String>> rows, int column, NumberCodec codec) {
    DoubleSummaryStatistics summands = new DoubleSummaryStatistics();
    for (List<String> row : rows) {
      BigDecimal number = column < row.size() ? numberOf(row.get(column), codec) : null;
      if (number != null && number.signum() != 0) {
        summands.accept(number.doubleValue());
      }
    }
    return summands;
  }

  private static @Nullable BigDecimal numberOf(String cell, NumberCodec codec) {
    Slice value = Slice.of(cell).trim();
    return (!value.isEmpty() && codec.parse(value)) ? codec.parsed().value() : null;
  }
}
