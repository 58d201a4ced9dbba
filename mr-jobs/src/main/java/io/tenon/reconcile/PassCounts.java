package io.tenon.reconcile;

import io.tenon.columns.Side;
import io.tenon.key.Key;
import io.tenon.report.Reconciliation;
import io.tenon.runtime.Totals;
import io.tenon.spec.ValueTolerance;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What one rule has done: in a task, and then in all. */
final class PassCounts implements Serializable {
  final int pass;
  long matches;

  /** By side. */
  final long[] matched = new long[2];

  final long[] ambiguous = new long[2];
  final long[] withNull = new long[2];

  /** The size of all rows that stay open. */
  long openBytes;

  /** By near key. */
  private final BigDecimal[] sums;

  private final BigDecimal[] largest;

  PassCounts(Pass pass) {
    this.pass = pass.index();
    sums = new BigDecimal[pass.near().size()];
    Arrays.fill(sums, BigDecimal.ZERO);
    largest = sums.clone();
  }

  static PassCounts sumOf(Pass pass, Totals totals) {
    PassCounts sum = new PassCounts(pass);
    totals.all(PassCounts.class).stream()
        .filter(counts -> counts.pass == pass.index())
        .forEach(sum::add);
    return sum;
  }

  /** Books the difference, right minus left, that one match has in this near key. */
  void tolerate(int key, BigDecimal difference) {
    tolerate(key, difference, difference);
  }

  private void tolerate(int key, BigDecimal sum, BigDecimal one) {
    if (one.signum() != 0) {
      sums[key] = sums[key].add(sum);
      int order = one.abs().compareTo(largest[key].abs());
      largest[key] = order > 0 || (order == 0 && one.signum() > 0) ? one : largest[key];
    }
  }

  private void add(PassCounts other) {
    matches += other.matches;
    openBytes += other.openBytes;
    Arrays.setAll(matched, side -> matched[side] + other.matched[side]);
    Arrays.setAll(ambiguous, side -> ambiguous[side] + other.ambiguous[side]);
    Arrays.setAll(withNull, side -> withNull[side] + other.withNull[side]);
    for (int key = 0; key < sums.length; key++) {
      tolerate(key, other.sums[key], other.largest[key]);
    }
  }

  /** {@code parts} are the left's. */
  Reconciliation.RuleOutcome outcome(Pass rule, Key parts) {
    List<Reconciliation.Tolerated> tolerated = new ArrayList<>();
    for (int key = 0; key < sums.length; key++) {
      ValueTolerance tolerance = rule.near().get(key).tolerance();
      if (!tolerance.equals(ValueTolerance.NONE)) {
        String column = parts.parts().get(rule.near().get(key).part()).label();
        tolerated.add(
            new Reconciliation.Tolerated(
                column,
                tolerance.unit().letter(),
                shown(sums[key], tolerance),
                shown(largest[key], tolerance)));
      }
    }
    return new Reconciliation.RuleOutcome(
        rule.name(), matches, rowsOf(Side.LEFT), rowsOf(Side.RIGHT), tolerated);
  }

  /** In the tolerance's unit, and with at least its decimals. */
  private static BigDecimal shown(BigDecimal difference, ValueTolerance tolerance) {
    BigDecimal value =
        (tolerance.unit() == ValueTolerance.Unit.NUMBER
                ? difference
                : difference.divide(tolerance.unit().size(), 3, RoundingMode.UP))
            .stripTrailingZeros();
    return value.setScale(
        IntStream.of(0, value.scale(), tolerance.least().scale(), tolerance.most().scale())
            .max()
            .orElseThrow());
  }

  private Reconciliation.Rows rowsOf(Side side) {
    return new Reconciliation.Rows(
        matched[side.index()], ambiguous[side.index()], withNull[side.index()]);
  }
}
