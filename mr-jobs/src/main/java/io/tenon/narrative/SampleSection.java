package io.tenon.narrative;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Sample;
import io.tenon.report.Reconciliation;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** The largest of the unmatched, ambiguous and bad rows, and where all of them are. */
final class SampleSection {
  private static final Comparator<Sample.Group> ORDER =
      Comparator.comparing(Sample.Group::kind)
          .thenComparing(Sample.Group::rule)
          .thenComparing(Sample.Group::input);

  private final Run run;
  private final Sample sample;
  private final int index;
  private final InputAccount input;

  private SampleSection(Run run, Sample sample) {
    this.run = run;
    this.sample = sample;
    index = sample.group().input();
    input = run.input(index);
  }

  static List<Passage> of(Run run) {
    List<Passage> passages = new ArrayList<>();
    run.audit().samples().values().stream()
        .sorted(Comparator.comparing(Sample::group, ORDER))
        .forEach(sample -> passages.addAll(new SampleSection(run, sample).passages()));
    if (!passages.isEmpty()) {
      passages.add(0, Passage.heading("Rows to look at"));
    }
    return passages;
  }

  private List<Passage> passages() {
    return switch (sample.group().kind()) {
      case UNMATCHED ->
          ofFate(run.unmatchedRowsOf(index), RowCounter.UNMATCHED, whereUnmatchedAre());
      case BAD ->
          ofFate("Bad rows of " + run.nameOf(index), RowCounter.BAD, whereAllAre("bad-rows"));
      case AMBIGUOUS -> ofAmbiguous();
    };
  }

  private List<Passage> ofFate(String heading, RowCounter fate, String place) {
    long count = input.count(fate);
    List<List<Cell>> rows = rows();
    List<Cell> total = List.of();
    if (hasAmounts() && count > 1) {
      BigDecimal all = input.sum(fate, 0);
      if (count > rows.size()) {
        BigDecimal rest =
            sample.rows().stream().map(Sample.Row::amount).reduce(all, BigDecimal::subtract);
        rows.add(sumRow(Messages.count(count - rows.size(), "other row"), rest));
      }
      total = sumRow("All " + Messages.count(count, "row"), all);
    }
    return List.of(
        Passage.subheading(heading),
        Passage.paragraph(extentOf(count) + " " + place),
        new Passage.Table(header(), rows, total));
  }

  private List<Passage> ofAmbiguous() {
    Reconciliation.RuleOutcome rule = run.rules().get(sample.group().rule());
    long count = (index == 0 ? rule.left() : rule.right()).ambiguous();
    return List.of(
        Passage.subheading(
            "Rows of %s that the rule %s found ambiguous"
                .formatted(run.nameOf(index), Messages.quote(rule.name()))),
        Passage.paragraph(
            extentOf(count)
                + " Such a row has several candidates, or shares its only one. Unless a later rule"
                + " matched it, it is among the unmatched rows"
                + run.output(rejectsOption())
                    .map(output -> " in " + output.path() + ".")
                    .orElse(".")),
        new Passage.Table(header(), rows(), List.of()));
  }

  private String extentOf(long count) {
    int shown = sample.rows().size();
    if (shown == count) {
      return Messages.count(count, "row")
          + (hasAmounts() && count > 1 ? ", the largest first." : ".");
    }
    return (hasAmounts() ? "The largest " : "The first ")
        + shown
        + " of "
        + Messages.count(count, "row")
        + ".";
  }

  private String rejectsOption() {
    return index == 0 ? "rejects" : "right-rejects";
  }

  private String whereUnmatchedAre() {
    return whereAllAre(run.verb() == Verb.DIFF ? "output" : rejectsOption());
  }

  private String whereAllAre(String option) {
    if (run.audit().withheld().stream().anyMatch(output -> output.name().equals(option))) {
      return "The full list was held back with the result.";
    }
    return run.output(option)
        .map(output -> "The full list was written to " + output.path() + ".")
        .orElse("The option --" + option + " FILE would write the full list.");
  }

  /** Zeros alone rank nothing, and mostly stand for amounts that could not be read. */
  private boolean hasAmounts() {
    return sample.rows().get(0).amount().signum() != 0;
  }

  /** A bad row's file is left out where the input has only that one. */
  private <T> List<T> shownOf(List<T> values) {
    boolean namesOnlyFile =
        sample.group().kind() == Sample.Kind.BAD && run.audit().sources().get(index).files() == 1;
    return values.subList(namesOnlyFile ? 1 : 0, values.size());
  }

  /** The amount follows the first value, where a narrow screen still shows it. */
  private <T> List<T> withAmount(List<T> values, Supplier<T> amount) {
    List<T> all = new ArrayList<>(values);
    if (hasAmounts()) {
      all.add(1, amount.get());
    }
    return all;
  }

  private List<String> header() {
    return withAmount(shownOf(sample.columns()), () -> input.totals().get(0));
  }

  private List<List<Cell>> rows() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Sample.Row row : sample.rows()) {
      List<Cell> values = shownOf(row.values()).stream().map(Cell::of).toList();
      rows.add(
          withAmount(
              values,
              () ->
                  row.amount().signum() == 0
                      ? Cell.of("0 or none")
                      : Cell.of(input.withDecimalsOf(0, row.amount()))));
    }
    return rows;
  }

  private List<Cell> sumRow(String label, BigDecimal sum) {
    List<Cell> cells =
        new ArrayList<>(Collections.nCopies(shownOf(sample.columns()).size(), Cell.EMPTY));
    cells.set(0, Cell.of(label));
    return withAmount(cells, () -> Cell.of(sum));
  }
}
