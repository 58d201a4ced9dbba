package io.tenon.narrative;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Sample;
import io.tenon.report.Breach;
import io.tenon.report.Description;
import io.tenon.report.Differences;
import io.tenon.spec.Condition;
import io.tenon.spec.Gates;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run comes to.
 *
 * @param label a word or two for its tone, where colours are not seen
 * @param sentence it gives the worst that is known, for those who read no further
 */
public record Verdict(Tone tone, String label, String sentence, List<String> details) {
  /** What the command has found. */
  private record Finding(String clause, boolean isOpen) {}

  public Verdict {
    sentence = SafeText.of(sentence);
    details = details.stream().map(SafeText::of).toList();
  }

  static Verdict of(Run run) {
    Finding finding = findingOf(run);
    List<String> reservations = Reservations.on(run);
    String sentence =
        finding.clause()
            + (reservations.isEmpty()
                ? ""
                : (finding.isOpen() ? "; also, " : ", but ") + Run.and(reservations))
            + ".";
    List<Breach> breaches = run.report().breaches();
    List<String> details = new ArrayList<>(detailsOf(run));
    if (!breaches.isEmpty()) {
      details.add(0, sentence);
      details.addAll(
          0, breaches.stream().map(breach -> "The check " + breach.message() + ".").toList());
      String checks = breaches.size() == 1 ? "a check" : breaches.size() + " checks";
      String outcome = run.output("output").isPresent() ? "." : ", so the result was not written.";
      return new Verdict(
          Tone.BAD, "Failed", run.namesOfAll() + " failed " + checks + outcome, details);
    }
    if (!run.audit().spec().gates().equals(Gates.NONE)) {
      details.add("The run kept to the limits that were set for it.");
    }
    return finding.isOpen() || !reservations.isEmpty()
        ? new Verdict(Tone.OPEN, "Needs attention", sentence, details)
        : new Verdict(Tone.GOOD, "Nothing open", sentence, details);
  }

  private static Finding findingOf(Run run) {
    if (run.report().inputs().stream().allMatch(input -> input.rows().good() == 0)) {
      return new Finding("There was no usable row in " + run.namesOfAll(), true);
    }
    String used = Messages.count(run.count(RowCounter.USED), "row") + " of " + run.nameOf(0);
    String were = run.count(RowCounter.USED) == 1 ? " was " : " were ";
    long dropped = run.count(RowCounter.DROPPED);
    return switch (run.verb()) {
      case JOIN, RECONCILE -> ofMatching(run);
      case DIFF -> ofDiff(run, run.finding(Differences.class).orElseThrow());
      case SORT ->
          new Finding(
              used
                  + were
                  + "sorted"
                  + (dropped == 0 ? "" : " and " + Messages.number(dropped) + " dropped"),
              false);
      case PARTITION ->
          new Finding(
              used
                  + were
                  + "put into "
                  + run.output("output")
                      .map(output -> Messages.count(output.partRows().size(), "part"))
                      .orElse("parts"),
              false);
      case CAT -> new Finding(used + were + "copied", false);
      case DESCRIBE -> ofDescription(used + were, run.finding(Description.class).orElseThrow());
    };
  }

  private static Finding ofDescription(String rowsWere, Description found) {
    boolean isOpen = !found.doubts().isEmpty();
    return new Finding(
        rowsWere + "described" + (isOpen ? ", and some columns can be read in another way" : ""),
        isOpen);
  }

  private static Finding ofMatching(Run run) {
    long unmatched = run.count(RowCounter.UNMATCHED);
    if (unmatched == 0) {
      String scope = leavesRowsOut(run) ? "Every remaining row of " : "Every row of ";
      String how = tolerates(run) ? ", some within a tolerance" : "";
      return new Finding(scope + run.namesOfAll() + " is matched" + how, false);
    }
    List<String> sides = new ArrayList<>();
    for (int index : run.inputIndexes()) {
      InputAccount input = run.input(index);
      if (input.count(RowCounter.UNMATCHED) > 0) {
        sides.add(
            "%s of %s in %s"
                .formatted(
                    Messages.number(input.count(RowCounter.UNMATCHED)),
                    Messages.count(
                        input.rows().good(),
                        input.count(RowCounter.BAD) + input.count(RowCounter.FILTERED) > 0
                            ? "remaining row"
                            : "row"),
                    run.nameOf(index)));
      }
    }
    return new Finding(Run.and(sides) + (unmatched == 1 ? " is" : " are") + " unmatched", true);
  }

  private static boolean leavesRowsOut(Run run) {
    return run.count(RowCounter.BAD)
            + run.count(RowCounter.FILTERED)
            + run.count(RowCounter.DROPPED)
        > 0;
  }

  private static boolean tolerates(Run run) {
    return run.rules().stream()
        .flatMap(rule -> rule.tolerated().stream())
        .anyMatch(key -> key.largest().signum() != 0);
  }

  private static Finding ofDiff(Run run, Differences found) {
    if (found.total() == 0) {
      String scope =
          found.uncomparedColumns().isEmpty() ? "" : " in the columns that were compared";
      String rows =
          Messages.count(
              found.same() + found.tolerated(), leavesRowsOut(run) ? "remaining row" : "row");
      String how =
          found.tolerated() == 0
              ? ""
              : ", " + Messages.number(found.tolerated()) + " of them only within a tolerance";
      return new Finding(run.namesOfAll() + " agree on " + rows + scope + how, false);
    }
    List<String> kinds = new ArrayList<>();
    if (found.changed() > 0) {
      kinds.add(Run.rows(found.changed(), "has", "have") + " changed");
    }
    for (int index : run.inputIndexes()) {
      long alone = index == 0 ? found.leftOnly() : found.rightOnly();
      if (alone > 0) {
        kinds.add(Run.rows(alone, "is", "are") + " only in " + run.nameOf(index));
      }
    }
    return new Finding(Run.and(kinds), true);
  }

  private static List<String> detailsOf(Run run) {
    List<String> details = new ArrayList<>();
    for (int index : run.inputIndexes()) {
      InputAccount input = run.input(index);
      if (input.count(RowCounter.UNMATCHED) > 0 && !input.totals().isEmpty()) {
        details.add(onOpenAmounts(run, index));
      }
    }
    if (run.count(RowCounter.UNMATCHED) > 0 && tolerates(run)) {
      details.add("Some of the matches hold only within a tolerance.");
    }
    run.finding(Differences.class)
        .filter(found -> found.total() > 0)
        .ifPresent(found -> details.add(agreementIn(found)));
    run.inputIndexes().stream()
        .filter(index -> run.input(index).count(RowCounter.FILTERED) > 0)
        .forEach(index -> details.add(onConditions(run, index)));
    if (run.isLookup() && !run.totalPairs().isEmpty()) {
      details.add(
          "The totals of the two inputs were not held against each other, since a row may have"
              + " several partners.");
    }
    return details;
  }

  /** Large amounts may cancel out in a sum, so the largest is named too. */
  private static String onOpenAmounts(Run run, int index) {
    InputAccount input = run.input(index);
    Sample sample = run.audit().samples().get(new Sample.Group(Sample.Kind.UNMATCHED, index, 0));
    return "%s add up to %s in %s%s."
        .formatted(
            run.verb() == Verb.DIFF
                ? "The rows only in " + run.nameOf(index)
                : "The unmatched rows of " + run.nameOf(index),
            Messages.number(input.sum(RowCounter.UNMATCHED, 0)),
            Messages.name(input.totals().get(0)),
            sample == null || sample.rows().size() < 2
                ? ""
                : ", and the largest has "
                    + Messages.number(input.withDecimalsOf(0, sample.rows().get(0).amount())));
  }

  private static String onConditions(Run run, int index) {
    InputAccount input = run.input(index);
    List<String> conditions =
        run.audit().spec().inputs().get(index).reading().conditions().stream()
            .map(Condition::text)
            .toList();
    return "%s of %s%s did not meet %s, and %s left out."
        .formatted(
            Messages.count(input.count(RowCounter.FILTERED), "row"),
            run.nameOf(index),
            input.totals().isEmpty()
                ? ""
                : ", with "
                    + Messages.number(input.sum(RowCounter.FILTERED, 0))
                    + " in "
                    + Messages.name(input.totals().get(0))
                    + ",",
            Run.and(conditions),
            input.count(RowCounter.FILTERED) == 1 ? "was" : "were");
  }

  private static String agreementIn(Differences found) {
    return Run.rows(found.same(), "is", "are")
        + " the same"
        + (found.tolerated() == 0
            ? ""
            : ", and "
                + Run.rows(found.tolerated(), "differs", "differ")
                + " only within a tolerance")
        + ".";
  }
}
