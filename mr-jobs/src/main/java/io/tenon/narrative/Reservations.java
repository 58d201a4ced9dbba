package io.tenon.narrative;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.TotalPair;
import io.tenon.report.Differences;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** What a verdict's finding alone would hide. Each is a clause. */
final class Reservations {
  private final Run run;
  private final List<String> clauses = new ArrayList<>();

  private Reservations(Run run) {
    this.run = run;
  }

  static List<String> on(Run run) {
    Reservations all = new Reservations(run);
    all.onRows();
    run.totalPairs().forEach(all::onTotal);
    run.finding(Differences.class).ifPresent(all::onColumns);
    for (OutputAccount output : run.report().outputs()) {
      if (output.rows() < output.due()) {
        all.clauses.add(output.path() + " was closed before it had taken all rows");
      }
    }
    return all.clauses;
  }

  private void onRows() {
    long bad = run.count(RowCounter.BAD);
    if (bad > 0) {
      clauses.add(
          Messages.count(bad, "bad row") + (bad == 1 ? " was " : " were ") + run.fateOfBadRows());
    }
    boolean hasDoubts =
        run.rules().stream()
            .anyMatch(rule -> rule.left().ambiguous() + rule.right().ambiguous() > 0);
    if (hasDoubts && run.count(RowCounter.UNMATCHED) > 0) {
      clauses.add("some rows had more than one possible partner");
    }
    long added = addedRows();
    if (added > 0) {
      clauses.add("repeated keys added " + Messages.count(added, "row"));
    }
    if (run.verb() == Verb.JOIN && run.count(RowCounter.DROPPED) > 0) {
      clauses.add(
          Run.rows(run.count(RowCounter.DROPPED), "was", "were")
              + " passed over for another with the same key");
    }
    if (run.count(RowCounter.CUT) > 0) {
      clauses.add(
          Messages.count(run.count(RowCounter.CUT), "row") + " lost values past the last column");
    }
  }

  /** The rows of a join's result that repeat a left row. */
  private long addedRows() {
    if (!(run.audit().spec() instanceof JoinSpec join) || !join.mode().pairsRows()) {
      return 0;
    }
    return run.input(0).count(RowCounter.RESULT)
        - run.input(0).count(RowCounter.USED)
        - (join.mode().keepsUnmatchedLeft() ? run.input(0).count(RowCounter.UNMATCHED) : 0)
        - (join.mode().keepsUnmatchedRight() ? run.input(1).count(RowCounter.UNMATCHED) : 0);
  }

  private void onTotal(TotalPair total) {
    InputAccount left = run.input(0);
    InputAccount right = run.input(1);

    BigDecimal gap =
        right.sum(RowCounter.USED, total.right()).subtract(left.sum(RowCounter.USED, total.left()));
    if (total.differsInCurrency(List.of(left, right))) {
      clauses.add(
          "the totals of "
              + Messages.name(left.totals().get(total.left()))
              + " are in different currencies");
    } else if (gap.signum() != 0 && !run.isLookup()) {
      clauses.add(
          "%s add up to %s %s in %s%s"
              .formatted(
                  run.verb() == Verb.DIFF ? "the rows in both inputs" : "the matched rows",
                  Messages.number(gap.abs()),
                  gap.signum() < 0 ? "less" : "more",
                  run.audit().spec().totals().size() == 1
                      ? ""
                      : Messages.name(right.totals().get(total.right())) + " of ",
                  run.nameOf(1)));
    }
  }

  private void onColumns(Differences found) {
    int oneSided = found.leftOnlyColumns().size() + found.rightOnlyColumns().size();
    if (oneSided > 0) {
      clauses.add(Messages.count(oneSided, "column") + " of only one input could not be compared");
    }
    if (found.columns().isEmpty() && !found.uncomparedColumns().isEmpty()) {
      clauses.add("no column was compared besides any keys");
    }
  }
}
