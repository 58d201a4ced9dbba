package io.tenon.spec;

import io.tenon.codegen.Spec;
import org.jspecify.annotations.Nullable;

/** What a job's counts must keep to, for its result to be published. Null is no gate. */
@Spec(group = "GATE")
public record Gates(
    @Spec.Option(
            value = "N|P%",
            help = "Fail if more left rows than this have no partner",
            syntax = "tolerance",
            commands = {"join", "reconcile", "diff"})
        @Nullable Tolerance maxUnmatched,
    @Spec.Option(
            value = "N|P%",
            help = "Fail if more right rows than this have no partner",
            syntax = "tolerance",
            commands = {"join", "reconcile", "diff"})
        @Nullable Tolerance maxRightUnmatched,
    @Spec.Option(
            value = "N|P%",
            help =
                "Fail if more rows than this differ or are bad, or if only one side has a column",
            syntax = "tolerance",
            commands = "diff")
        @Nullable Tolerance maxDifferences,
    @Spec.Option(
            value = "N|P%",
            help = "Fail if more rows than this are bad. It needs --bad-rows",
            syntax = "tolerance")
        @Nullable Tolerance maxBadRows,
    @Spec.Option(value = "N", help = "Fail if the result has fewer than N rows") long minRows) {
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
