package io.tenon.narrative;

import io.tenon.report.Reconciliation;
import io.tenon.spec.KeySpec;
import io.tenon.spec.NearKey;
import io.tenon.spec.ReconcileSpec;
import io.tenon.spec.ValueTolerance;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each rule of a reconciliation has matched and tolerated. */
final class RuleSection {
  private static final Map<String, String> UNITS =
      Map.of("d", "days", "h", "hours", "m", "minutes", "s", "seconds");

  private RuleSection() {}

  static List<Passage> of(Run run, Reconciliation found) {
    List<Passage> passages = new ArrayList<>(List.of(Passage.heading("What each rule matched")));
    Breakdown matched =
        new Breakdown(
            List.of("Rule", "Matches", "Rows of " + run.nameOf(0), "Rows of " + run.nameOf(1)));
    List<List<Cell>> tolerated = new ArrayList<>();
    List<List<Cell>> undecided = new ArrayList<>();
    for (Reconciliation.RuleOutcome rule : found.rules()) {
      List<Reconciliation.Tolerated> used =
          rule.tolerated().stream().filter(key -> key.largest().signum() != 0).toList();
      matched.add(
          rule.name(),
          used.isEmpty() ? Tone.GOOD : Tone.TOLERATED,
          Stream.of(rule.matches(), rule.left().matched(), rule.right().matched())
              .map(BigDecimal::valueOf)
              .toList());
      used.forEach(key -> tolerated.add(rowOf(rule, key)));
      addUndecided(rule.name(), run.nameOf(0), rule.left(), undecided);
      addUndecided(rule.name(), run.nameOf(1), rule.right(), undecided);
    }
    passages.add(matched.addingUpTo("All rules"));
    if (run.audit().spec() instanceof ReconcileSpec spec) {
      for (int rule = 0; rule < spec.rules().size(); rule++) {
        String keys =
            Run.and(spec.rules().get(rule).keys().stream().map(RuleSection::inWords).toList());
        passages.add(
            Passage.paragraph(
                "The rule "
                    + Messages.quote(spec.ruleNames().get(rule))
                    + " pairs rows that agree in "
                    + keys
                    + "."));
      }
    }
    if (!tolerated.isEmpty()) {
      passages.add(Passage.subheading("Differences that were tolerated"));
      passages.add(
          new Passage.Table(List.of("Rule", "Column", "Sum", "Largest"), tolerated, List.of()));
      passages.add(
          Passage.paragraph(
              "A difference is the value in %s minus that in %s."
                  .formatted(run.nameOf(1), run.nameOf(0))));
    }
    if (!undecided.isEmpty()) {
      passages.add(Passage.subheading("Rows that a rule could not decide"));
      passages.add(
          new Passage.Table(
              List.of("Rule", "Input", "Ambiguous", "With an empty key"), undecided, List.of()));
      passages.add(
          Passage.paragraph(
              "These rows stayed open for the later rules. Each is counted above as matched or"
                  + " unmatched."));
    }
    return passages;
  }

  private static String inWords(NearKey key) {
    KeySpec names = key.key();
    ValueTolerance tolerance = key.tolerance();
    return (key.sums() ? "the sums of " : "")
        + names.column()
        + (names.paired() ? " = " + names.rightColumn() : "")
        + (tolerance == null
            ? ""
            : " (within "
                + tolerance.text().substring(1).replace("..", " to ").replace("~", " or ")
                + ")");
  }

  private static List<Cell> rowOf(Reconciliation.RuleOutcome rule, Reconciliation.Tolerated key) {
    String column = key.column() + (key.unit().isEmpty() ? "" : ", in " + UNITS.get(key.unit()));
    return List.of(
        Cell.of(rule.name()),
        Cell.of(column),
        key.unit().isEmpty() ? Cell.of(key.sum()) : Cell.EMPTY,
        Cell.of(key.largest()));
  }

  private static void addUndecided(
      String rule, String input, Reconciliation.Rows rows, List<List<Cell>> table) {
    if (rows.ambiguous() + rows.withNull() > 0) {
      table.add(
          List.of(
              Cell.of(rule), Cell.of(input), Cell.of(rows.ambiguous()), Cell.of(rows.withNull())));
    }
  }
}
