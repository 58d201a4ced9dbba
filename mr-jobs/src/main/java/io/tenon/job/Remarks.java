package io.tenon.job;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.TotalPair;
import io.tenon.infer.ColumnProposal;
import io.tenon.input.Input;
import io.tenon.key.Key;
import io.tenon.report.Report;
import io.tenon.shaping.Shaping;
import io.tenon.spec.Column;
import io.tenon.spec.JobSpec;
import io.tenon.storage.ErrorMessages;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the summary says about a result, besides its counts. */
final class Remarks {
  private Remarks() {}

  static List<String> on(
      JobSpec spec, Plan plan, List<Report> findings, InPlace inPlace, Execution execution)
      throws IOException {
    Ledger ledger = execution.outcome().ledger();
    List<String> remarks = new ArrayList<>();
    findings.forEach(finding -> remarks.addAll(finding.lines()));
    remarks.addAll(onKeys(plan.inputs().get(0).keys()));
    for (int index = 0; index < plan.inputs().size(); index++) {
      Input input = plan.splits().get(index).input();
      remarks.addAll(ColumnProposal.remarksOn(execution.inputs().snifferOf(index).proposals()));
      input.shaping().conditions().stream()
          .flatMap(condition -> Stream.ofNullable(condition.remark()))
          .forEach(remarks::add);
      remarks.addAll(execution.inputs().observed(index).verdict().remarks());
      InputAccount account = ledger.accountsOf(plan.inputs()).get(index);
      if (account.count(RowCounter.CUT) > 0) {
        remarks.add("left out values past the last column in " + rowsOf(account, RowCounter.CUT));
      }
      if (account.count(RowCounter.NULL_KEYS) > 0) {
        remarks.add(
            rowsOf(account, RowCounter.NULL_KEYS)
                + " stayed alone because of a null key"
                + plan.adviceOnNulls());
      }
      remarks.addAll(onComputedNumbers(plan, index));
      remarks.addAll(inPlace.remarks(input));
    }
    remarks.addAll(onCurrencies(spec, ledger.accountsOf(plan.inputs())));
    try {
      remarks.addAll(plan.advice(ledger, execution.conf()));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // The result stands without it.
      remarks.add("could not look for advice: " + ErrorMessages.describe(e));
    }
    return remarks;
  }

  private static List<String> onCurrencies(JobSpec spec, List<InputAccount> inputs) {
    return TotalPair.allOf(spec, inputs).stream()
        .filter(total -> total.differsInCurrency(inputs))
        .map(
            total ->
                "the total of %s is in %s on the left, but in %s on the right"
                    .formatted(
                        Messages.name(inputs.get(0).totals().get(total.left())),
                        inputs.get(0).currencySigns().get(total.left()).get(0),
                        inputs.get(1).currencySigns().get(total.right()).get(0)))
        .toList();
  }

  /** Beside numbers with a decimal comma, a reader might take their point for a thousands mark. */
  private static List<String> onComputedNumbers(Plan plan, int input) {
    Shaping shaping = plan.splits().get(input).input().shaping();
    return plan.outputs().get(0).origins().stream()
        .flatMap(List::stream)
        .filter(origin -> origin.input() == input && shaping.computesFromCommas())
        .map(PlannedOutput.Origin::column)
        .filter(
            column ->
                shaping.columns().get(column).type() == Column.Type.DECIMAL
                    && shaping.computedFormatOf(column) != null)
        .distinct()
        .map(
            column ->
                "wrote "
                    + Messages.name(shaping.columns().get(column).name())
                    + " with a decimal point, as every computed number is")
        .toList();
  }

  private static List<String> onKeys(List<Key> keys) {
    List<String> untyped = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Key key : keys) {
      untyped.addAll(key.untypedParts());
      remarks.addAll(key.currencyRemarks());
    }
    if (!untyped.isEmpty()) {
      remarks.add(0, "compared " + String.join(", ", untyped));
    }
    return remarks;
  }

  private static String rowsOf(InputAccount account, RowCounter counter) {
    return Messages.count(account.count(counter), "row") + " of " + account.path();
  }
}
