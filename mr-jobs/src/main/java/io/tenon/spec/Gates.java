package io.tenon.spec;

import io.tenon.codegen.Spec;
import org.jspecify.annotations.Nullable;

/** What a job's counts must keep to, for its result to be published. Null is no gate. */
@Spec(group = "GATE")
public record Gates(
    @Spec.Option(
            value = "N|P%",
            help = "Of the left rows",
            syntax = "tolerance",
            commands = {"join", "reconcile", "diff"})
        @Nullable Tolerance maxUnmatched,
    @Spec.Option(
            value = "N|P%",
            help = "Of the right rows",
            syntax = "tolerance",
            commands = {"join", "reconcile", "diff"})
        @Nullable Tolerance maxRightUnmatched,
    @Spec.Option(
            value = "N|P%",
            help = "Changed, one-sided and bad rows. A one-sided column fails",
            syntax = "tolerance",
            commands = "diff")
        @Nullable Tolerance maxDifferences,
    @Spec.Option(value = "N|P%", help = "With --bad-rows", syntax = "tolerance")
        @Nullable Tolerance maxBadRows,
    @Spec.Option(value = "N", help = "In the result") long minRows) {
  public static final Gates NONE = builder().build();

  public Gates {
    Checks.atLeast("--min-rows", minRows, 0);
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Refuses a gate that this job could never breach. */
  void requireApplicable(OutputSpec output, boolean matches, boolean compares) {
    if (maxBadRows != null && output.badRows() == null) {
      throw new UsageException("--max-bad-rows needs --bad-rows FILE, to set those rows aside in");
    }
    if ((maxUnmatched != null || maxRightUnmatched != null) && !matches) {
      throw new UsageException(
          (maxUnmatched != null ? "--max-unmatched" : "--max-right-unmatched")
              + " is for join, reconcile and diff");
    }
    if (maxDifferences != null && !compares) {
      throw new UsageException("--max-differences is for diff");
    }
  }

  /** It has a method for each option. */
  public static final class Builder extends GatesBuilder {
    private Builder() {}
  }
}
