package io.tenon.narrative;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RunReport;
import io.tenon.report.Description;
import io.tenon.report.Differences;
import io.tenon.report.Reconciliation;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** All that the page and the summary sheet say, in the order in which they say it. */
public record Narrative(String title, String time, Verdict verdict, List<Passage> passages) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** The report must have its {@link Audit}. */
  public static Narrative of(RunReport report) {
    Run run = new Run(report, requireNonNull(report.audit()));
    List<Passage> passages = new ArrayList<>(InputSection.of(run));
    run.finding(Reconciliation.class)
        .ifPresent(found -> passages.addAll(RuleSection.of(run, found)));
    run.finding(Differences.class).ifPresent(found -> passages.addAll(DiffSection.of(run, found)));
    run.finding(Description.class).ifPresent(found -> passages.addAll(ColumnSection.of(found)));
    passages.addAll(OutputSection.ofParts(run));
    passages.addAll(SampleSection.of(run));
    passages.addAll(OutputSection.of(run));
    passages.addAll(AuditSection.of(run));
    return new Narrative(titleOf(run), TIME.format(run.audit().time()), Verdict.of(run), passages);
  }

  private static String titleOf(Run run) {
    String work =
        switch (run.verb()) {
          case JOIN -> "Join";
          case RECONCILE -> "Reconciliation";
          case DIFF -> "Comparison";
          case SORT -> "Sort";
          case PARTITION -> "Partitioning";
          case CAT -> "Copy";
          case DESCRIBE -> "Description";
        };
    return work + " of " + run.namesOfAll();
  }
}
