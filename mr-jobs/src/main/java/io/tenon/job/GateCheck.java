package io.tenon.job;

import io.tenon.job.task.RowCounter;
import io.tenon.report.Breach;
import io.tenon.report.Differences;
import io.tenon.report.Report;
import io.tenon.spec.Gates;
import io.tenon.spec.Tolerance;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds a finished job's counts against its gates. */
final class GateCheck {
  private final List<Breach> breaches = new ArrayList<>();

  private GateCheck() {}

  static List<Breach> breaches(
      Gates gates, List<Ledger.Account> inputs, long resultRows, @Nullable Report report) {
    GateCheck check = new GateCheck();
    Ledger.Account left = inputs.get(0);
    check.atMost(
        "max-unmatched",
        gates.maxUnmatched(),
        left.count(RowCounter.UNMATCHED),
        left.goodRows(),
        "in " + left.path() + " unmatched");
    if (report instanceof Differences diff) {
      check.atMost(
          "max-differences",
          gates.maxDifferences(),
          diff.total(),
          diff.total() + diff.same(),
          "different");
    }
    check.badRows(gates.maxBadRows(), inputs);
    if (resultRows < gates.minRows()) {
      check.breaches.add(
          new Breach(
              "min-rows",
              resultRows,
              gates.minRows(),
              "--min-rows %d is breached by %s: the result has %s"
                  .formatted(
                      gates.minRows(),
                      Messages.number(gates.minRows() - resultRows),
                      Messages.count(resultRows, "row"))));
    }
    return check.breaches;
  }

  /** A percentage holds for each input, or a large one would hide a small one's ruin. */
  private void badRows(@Nullable Tolerance tolerance, List<Ledger.Account> inputs) {
    List<List<Ledger.Account>> groups =
        tolerance != null && tolerance.percentage()
            ? inputs.stream().map(List::of).toList()
            : List.of(inputs);
    for (List<Ledger.Account> group : groups) {
      long bad = group.stream().mapToLong(input -> input.count(RowCounter.BAD)).sum();
      atMost(
          "max-bad-rows",
          tolerance,
          bad,
          bad + group.stream().mapToLong(Ledger.Account::goodRows).sum(),
          group.stream()
              .map(Ledger.Account::path)
              .collect(Collectors.joining(" and ", "in ", " bad")));
    }
  }

  private void atMost(
      String gate, @Nullable Tolerance tolerance, long rows, long total, String what) {
    if (tolerance != null && rows > tolerance.allowedOf(total)) {
      long allowed = tolerance.allowedOf(total);
      BigDecimal percent =
          BigDecimal.valueOf(rows)
              .movePointRight(2)
              .divide(BigDecimal.valueOf(total), new MathContext(4, RoundingMode.UP));
      breaches.add(
          new Breach(
              gate,
              rows,
              allowed,
              "--%s %s is breached by %s: %s of %s %s (%s%%)"
                  .formatted(
                      gate,
                      tolerance.text(),
                      Messages.number(rows - allowed),
                      Messages.number(rows),
                      Messages.count(total, "row"),
                      what,
                      percent.stripTrailingZeros().toPlainString())));
    }
  }
}
