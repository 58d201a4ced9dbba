package io.tenon.job;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RunReport;
import io.tenon.accounts.Strategy;
import io.tenon.report.Breach;
import io.tenon.report.Report;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How far a run has come. It is filled in as the run goes, so a failure has a report too. */
public final class Outcome {
  private final Ledger ledger = new Ledger();
  private final Set<String> notices = new LinkedHashSet<>();
  private final Set<String> assumptions = new LinkedHashSet<>();
  private @Nullable Strategy strategy;
  private volatile @Nullable RunReport published;

  void planned(Plan plan) {
    strategy = plan.strategy();
  }

  void published(RunReport report) {
    published = report;
  }

  /**
   * Once the outputs are published, the exit status stands, whatever happens next. That holds too
   * for a run that has breached a gate, and published only the evidence.
   */
  public boolean isPublished() {
    return published != null;
  }

  Ledger ledger() {
    return ledger;
  }

  /** Records a notice, and returns false if it has been given before. */
  public boolean note(String notice) {
    return notices.add(notice);
  }

  /** For a notice on how the inputs are read, which holds however the job runs. */
  void assume(String notice) {
    assumptions.add(notice);
  }

  List<String> assumptions() {
    return List.copyOf(assumptions);
  }

  /** See {@link RunReport#breach}. It may be asked from any thread. */
  public @Nullable String breach() {
    RunReport report = published;
    return report == null ? null : report.breach();
  }

  /** What was published, with the notices and times up to now. */
  public RunReport report() {
    RunReport report = published;
    return report == null
        ? reportOf(List.of(), List.of(), List.of(), List.of())
        : reportOf(report.inputs(), report.findings(), report.breaches(), report.remarks())
            .withOutputs(report.outputs())
            .withAudit(report.audit());
  }

  RunReport reportOf(
      List<InputAccount> inputs,
      List<Report> findings,
      List<Breach> breaches,
      List<String> remarks) {
    return new RunReport(
        strategy,
        inputs,
        List.of(),
        findings,
        breaches,
        List.copyOf(notices),
        remarks,
        ledger.effort(),
        null);
  }
}
