package io.tenon.spec;

import org.jspecify.annotations.Nullable;

/** What a job's counts must keep to, for its result to be published. Null is no gate. */
public record Gates(
    @Nullable Tolerance maxUnmatched,
    @Nullable Tolerance maxBadRows,
    @Nullable Tolerance maxDifferences,
    long minRows) {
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
    if (maxUnmatched != null && !matches) {
      throw new UsageException("--max-unmatched is for join and diff");
    }
    if (maxDifferences != null && !compares) {
      throw new UsageException("--max-differences is for diff");
    }
  }

  /** Each method is the option of its name. */
  public static final class Builder {
    private @Nullable Tolerance maxUnmatched;
    private @Nullable Tolerance maxBadRows;
    private @Nullable Tolerance maxDifferences;
    private long minRows;

    private Builder() {}

    public Builder maxUnmatched(Tolerance leftRows) {
      maxUnmatched = leftRows;
      return this;
    }

    public Builder maxBadRows(Tolerance rows) {
      maxBadRows = rows;
      return this;
    }

    public Builder maxDifferences(Tolerance rows) {
      maxDifferences = rows;
      return this;
    }

    public Builder minRows(long rows) {
      minRows = rows;
      return this;
    }

    public Gates build() {
      return new Gates(maxUnmatched, maxBadRows, maxDifferences, minRows);
    }
  }
}
