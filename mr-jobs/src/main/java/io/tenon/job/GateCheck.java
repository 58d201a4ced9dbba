package io.tenon.job;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.report.Breach;
import io.tenon.report.Differences;
import io.tenon.report.Report;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.Gates;
import io.tenon.spec.JobSpec;
import io.tenon.spec.Tolerance;
import io.tenon.spec.Verb;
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
  private static final String DIFFERENCES = "max-differences";

  private final List<Breach> breaches = new ArrayList<>();

  private GateCheck() {}

  static List<Breach> breaches(
      JobSpec spec, List<InputAccount> inputs, long resultRows, List<Report> findings) {
    Gates gates = spec.gates();
    GateCheck check = new GateCheck();
    check.unmatched("max-unmatched", gates.maxUnmatched(), inputs.get(0));
    check.unmatched(
        "max-right-unmatched", gates.maxRightUnmatched(), inputs.get(inputs.size() - 1));
    if (spec instanceof DiffSpec diff && findings.get(0) instanceof Differences found) {
      check.differences(diff, found, inputs);
    }
    check.badRows(gates.maxBadRows(), inputs);
    // A description has a row for each column, however few rows those have.
    boolean describes = spec.verb() == Verb.DESCRIBE;
    long rows = describes ? inputs.get(0).count(RowCounter.USED) : resultRows;
    if (rows < gates.minRows()) {
      String message =
          "--min-rows %d is breached by %s: the %s has %s"
              .formatted(
                  gates.minRows(),
                  Messages.number(gates.minRows() - rows),
                  describes ? "input" : "result",
                  Messages.count(rows, "row"));
      check.breaches.add(new Breach("min-rows", rows, gates.minRows(), message));
    }
    return check.breaches;
  }

  private void unmatched(String gate, @Nullable Tolerance tolerance, InputAccount input) {
    atMost(
        gate,
        tolerance,
        input.count(RowCounter.UNMATCHED),
        input.rows().good(),
        "in " + input.path() + " unmatched");
  }

  /** What was not compared may differ: a bad row, or a column that only one side has. */
  private void differences(DiffSpec spec, Differences found, List<InputAccount> inputs) {
    Tolerance tolerance = spec.gates().maxDifferences();
    if (tolerance == null) {
      return;
    }
    long bad = spec.gates().maxBadRows() != null ? 0 : badRowsIn(inputs);
    long different = found.total() + bad;
    long total = different + found.same() + found.tolerated();
    atMost(DIFFERENCES, tolerance, different, total, bad > 0 ? "different or bad" : "different");
    List<String> oneSided = new ArrayList<>(found.leftOnlyColumns());
    oneSided.addAll(found.rightOnlyColumns());
    if (spec.compare().isEmpty() && !oneSided.isEmpty()) {
      boolean breached = different > tolerance.allowedOf(total);
      String start =
          breached
              ? breaches.remove(breaches.size() - 1).message() + ", and"
              : "--" + DIFFERENCES + " " + tolerance.text() + " is breached";
      String message =
          "%s by %s that only one side has: %s; --as LEFT=RIGHT pairs two, and --ignore leaves a column out"
              .formatted(
                  start, Messages.count(oneSided.size(), "column"), Messages.names(oneSided));
      breaches.add(new Breach(DIFFERENCES, different, tolerance.allowedOf(total), message));
    }
  }

  private static long badRowsIn(List<InputAccount> inputs) {
    return inputs.stream().mapToLong(input -> input.count(RowCounter.BAD)).sum();
  }

  /** A percentage holds for each input, or a large one would hide a small one's ruin. */
  private void badRows(@Nullable Tolerance tolerance, List<InputAccount> inputs) {
    List<List<InputAccount>> groups =
        tolerance != null && tolerance.percentage()
            ? inputs.stream().map(List::of).toList()
            : List.of(inputs);
    for (List<InputAccount> group : groups) {
      long bad = badRowsIn(group);
      long good =
          group.stream()
              .mapToLong(input -> input.rows().good() + input.count(RowCounter.FILTERED))
              .sum();
      String paths = group.stream().map(InputAccount::path).collect(Collectors.joining(" and "));
      atMost("max-bad-rows", tolerance, bad, bad + good, "in " + paths + " bad");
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
      String message =
          "--%s %s is breached by %s: %s of %s %s (%s%%)"
              .formatted(
                  gate,
                  tolerance.text(),
                  Messages.number(rows - allowed),
                  Messages.number(rows),
                  Messages.count(total, "row"),
                  what,
                  percent.stripTrailingZeros().toPlainString());
      breaches.add(new Breach(gate, rows, allowed, message));
    }
  }
}
