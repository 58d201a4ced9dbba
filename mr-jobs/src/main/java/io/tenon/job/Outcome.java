package io.tenon.job;

import io.tenon.output.Outputs;
import io.tenon.output.delimited.OutputId;
import io.tenon.report.Breach;
import io.tenon.report.Report;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come, and what it has counted. It is filled in as the run goes, so a failure
 * has one too.
 */
public final class Outcome {
  /**
   * What is known once the outputs are published.
   *
   * @param remarks what is to be said about the result
   */
  public record Counts(
      List<Ledger.Account> inputs,
      List<Outputs.Published> outputs,
      @Nullable Report report,
      List<Breach> breaches,
      List<String> remarks) {}

  private final Ledger ledger = new Ledger();
  private volatile boolean published;
  private @Nullable Plan plan;
  private volatile Counts counts = new Counts(List.of(), List.of(), null, List.of(), List.of());
  private final Set<String> notices = new LinkedHashSet<>();

  void planned(Plan chosen) {
    plan = chosen;
  }

  void published(Counts ending) {
    counts = ending;
    published = true;
  }

  /** Once it is, the exit status stands, whatever happens next. A breach publishes the evidence. */
  public boolean isPublished() {
    return published;
  }

  public Ledger ledger() {
    return ledger;
  }

  public Plan.@Nullable Strategy strategy() {
    return plan == null ? null : plan.strategy();
  }

  public Counts counts() {
    return counts;
  }

  /** Which gates were breached, and what came of it; null if none was. */
  public @Nullable String breach() {
    if (counts.breaches().isEmpty()) {
      return null;
    }
    boolean written =
        counts.outputs().stream().anyMatch(output -> output.id().equals(OutputId.MAIN));
    return counts.breaches().stream().map(Breach::message).collect(Collectors.joining("; "))
        + (written ? "" : "; the result was not written");
  }

  /** Returns whether it is news. */
  public boolean note(String notice) {
    return notices.add(notice);
  }

  /** What was said while the command ran, and then the remarks. */
  public List<String> notices() {
    return Stream.concat(notices.stream(), counts.remarks().stream()).toList();
  }
}
