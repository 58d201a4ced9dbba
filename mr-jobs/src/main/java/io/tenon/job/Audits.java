package io.tenon.job;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.Audit;
import io.tenon.input.SourceFile;
import io.tenon.job.task.Samples;
import io.tenon.output.OutputTarget;
import io.tenon.spec.JobSpec;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Gathers the {@link Audit} of a run whose jobs are done. */
final class Audits {
  private Audits() {}

  static Audit of(
      JobSpec spec,
      List<String> command,
      Plan plan,
      List<OutputTarget> withheld,
      Execution execution) {
    Outcome outcome = execution.outcome();
    return new Audit(
        spec,
        command,
        requireNonNullElse(Audits.class.getPackage().getImplementationVersion(), "unreleased"),
        Instant.now(),
        plan.inputs().stream().map(input -> sourceOf(input, execution.inputs())).toList(),
        outcome.assumptions(),
        outcome.ledger().totals().sum(Samples.class).map(Samples::byGroup).orElse(Map.of()),
        withheld.stream()
            .map(target -> new Audit.Withheld(target.id().name(), target.path()))
            .toList());
  }

  private static Audit.Source sourceOf(PlannedInput input, Inputs inputs) {
    List<? extends SourceFile> files = input.splits().input().files();
    return new Audit.Source(
        files.size(),
        files.stream().mapToLong(file -> file.stored().length()).sum(),
        inputs.snifferOf(input.index()).pins(input.keys()));
  }
}
