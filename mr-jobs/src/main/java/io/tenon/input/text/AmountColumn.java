package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberStyle;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers in one column of some rows. Any other value counts as zero. */
final class AmountColumn {
  private static final int ROWS_FOR_MARK = 30;
  private static final int MAX_WHOLE_DIGITS = 15;

  private final List<List<String>> rows;
  private final int column;
  private final NumberCodec codec;
  private final double[] amounts;
  private double least;
  private double greatest;
  private double sum;

  private AmountColumn(List<List<String>> rows, int column, NumberCodec codec) {
    this.rows = rows;
    this.column = column;
    this.codec = codec;
    amounts = new double[rows.size()];
    for (int row = 0; row < amounts.length; row++) {
      amounts[row] = amountOf(rows.get(row));
      least = Math.min(least, amounts[row]);
      greatest = Math.max(greatest, amounts[row]);
      sum += amounts[row];
    }
  }

  /** It takes the decimal mark that reads more of the first values. Null if neither reads any. */
  static @Nullable AmountColumn of(List<List<String>> rows, int column) {
    NumberCodec best = null;
    int most = 0;
    for (NumberStyle style : List.of(NumberStyle.POINT, NumberStyle.COMMA)) {
      NumberCodec codec = new NumberCodec(style, "", null, /* computes= */ true);
      int read = 0;
      for (List<String> row : rows.subList(0, Math.min(rows.size(), ROWS_FOR_MARK))) {
        read += numberIn(row.get(column), codec).signum() == 0 ? 0 : 1;
      }
      best = read > most ? codec : best;
      most = Math.max(read, most);
    }
    return best == null ? null : new AmountColumn(rows, column, best);
  }

  private static BigDecimal numberIn(String cell, NumberCodec codec) {
    Slice value = Slice.of(cell).trim();
    // A longer number is an id.
    return (!value.isEmpty() && codec.parse(value) && codec.parsed().exponent() <= MAX_WHOLE_DIGITS)
        ? codec.parsed().value()
        : BigDecimal.ZERO;
  }

  double amountOf(List<String> row) {
    BigDecimal number = column < row.size() ? numberIn(row.get(column), codec) : BigDecimal.ZERO;
    return number.doubleValue();
  }

  double amountIn(int row) {
    return amounts[row];
  }

  /** Without the zeros at its end. */
  int digitsIn(int row) {
    return numberIn(rows.get(row).get(column), codec).stripTrailingZeros().precision();
  }

  boolean isFirst() {
    return column == 0;
  }

  boolean hasOneSign() {
    return least == 0 || greatest == 0;
  }

  double largest() {
    return Math.max(greatest, -least);
  }

  double sum() {
    return sum;
  }
}
