package io.tenon.accounts;

import io.tenon.report.Breach;
import io.tenon.report.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is said of a run. Until its rows balance it has no inputs, outputs or findings.
 *
 * @param strategy null if the run has failed before it had one
 * @param notices what was said while it ran
 * @param remarks what is to be said about the result, the findings included
 * @param audit null unless an output shows it
 */
public record RunReport(
    @Nullable Strategy strategy,
    List<InputAccount> inputs,
    List<OutputAccount> outputs,
    List<Report> findings,
    List<Breach> breaches,
    List<String> notices,
    List<String> remarks,
    Effort effort,
    @Nullable Audit audit) {
  /** How long a step took. */
  public record Phase(String name, BigDecimal seconds) {}

  /**
   * What the jobs took. {@code reducerRows} are those that each reducer of the first shuffle
   * received.
   */
  public record Effort(
      List<Long> reducerRows, long shuffledBytes, long spills, List<Phase> phases) {}

  public RunReport withOutputs(List<OutputAccount> published) {
    return new RunReport(
        strategy, inputs, published, findings, breaches, notices, remarks, effort, audit);
  }

  public RunReport withAudit(@Nullable Audit made) {
    return new RunReport(
        strategy, inputs, outputs, findings, breaches, notices, remarks, effort, made);
  }

  public List<String> noticesAndRemarks() {
    return Stream.concat(notices.stream(), remarks.stream()).toList();
  }

  /** Which gates were breached, and what came of it; null if none was. */
  public @Nullable String breach() {
    boolean written = outputs.stream().anyMatch(output -> output.name().equals("output"));
    return breaches.isEmpty()
        ? null
        : breaches.stream().map(Breach::message).collect(Collectors.joining("; "))
            + (written ? "" : "; the result was not written");
  }
}
