package io.tenon.accounts;

import java.math.BigDecimal;
import java.util.List;

/**
 * What became of the rows of one input.
 *
 * @param name {@code input}, {@code left} or {@code right}
 * @param keys how its rows were matched or ordered
 * @param isMatched whether its rows looked for partners
 * @param totals the columns that were added up
 * @param currencySigns for each total, those that its amounts have
 */
public record InputAccount(
    String name,
    String path,
    String keys,
    boolean isMatched,
    RowCounts rows,
    List<String> totals,
    List<List<String>> currencySigns) {
  public long count(RowCounter counter) {
    return rows.get(counter);
  }

  /** A sum, with as many decimals as the sum of the rows read has. */
  public BigDecimal sum(RowCounter counter, int total) {
    return withDecimalsOf(total, rows.sum(counter, total));
  }

  /** An amount of this total, with as many decimals as its sums have. */
  public BigDecimal withDecimalsOf(int total, BigDecimal amount) {
    return amount.setScale(Math.max(amount.scale(), rows.sum(RowCounter.READ, total).scale()));
  }

  public static String nameOf(int index, int inputCount) {
    return inputCount == 1 ? "input" : index == 0 ? "left" : "right";
  }
}
