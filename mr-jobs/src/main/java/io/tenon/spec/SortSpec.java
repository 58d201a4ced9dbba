package io.tenon.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon sort}.
 *
 * @param limit how many rows to keep, of all or of each group; null for every row
 * @param per the keys of those groups
 */
public record SortSpec(
    InputSpec input,
    List<KeySpec> by,
    @Nullable Long limit,
    List<KeySpec> per,
    boolean unique,
    boolean nullsMatch,
    @Nullable String dropped,
    @Nullable String select,
    OutputSpec output,
    Gates gates,
    RunSpec running)
    implements JobSpec {
  public SortSpec {
    Checks.given(input, by, per, output, gates, running);
    gates.requireApplicable(output, /* matches= */ false, /* compares= */ false);
    if (by.isEmpty()) {
      throw Checks.missing("sort", "--by KEYS");
    }
    by = Checks.unpaired("--by", by);
    per = Checks.unpaired("--per", per);
    Checks.atLeast("--limit", limit, 0);
    if (!per.isEmpty() && limit == null && !unique) {
      throw new UsageException("--per needs --limit N, the rows to keep of each group");
    }
    Checks.notEmpty("--dropped", dropped);
    Checks.notEmpty("--select", select);
  }

  public static Builder builder(InputSpec input) {
    return new Builder(input);
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(input);
  }

  /** Each method is the option of its name. */
  public static final class Builder extends JobSpec.Builder<Builder> {
    private final InputSpec input;
    private List<KeySpec> by = List.of();
    private @Nullable Long limit;
    private List<KeySpec> per = List.of();
    private boolean unique;
    private boolean nullsMatch;
    private @Nullable String dropped;

    private Builder(InputSpec input) {
      this.input = input;
    }

    /** In the manual's syntax: {@code amount:num:desc,name}. */
    public Builder by(String keys) {
      return by(KeySpec.parse(keys, "--by"));
    }

    public Builder by(List<KeySpec> keys) {
      by = keys;
      return this;
    }

    public Builder limit(long limit) {
      this.limit = limit;
      return this;
    }

    /** In the manual's syntax. */
    public Builder per(String keys) {
      return per(KeySpec.parse(keys, "--per"));
    }

    public Builder per(List<KeySpec> keys) {
      per = keys;
      return this;
    }

    public Builder unique(boolean unique) {
      this.unique = unique;
      return this;
    }

    public Builder nullsMatch(boolean nullsMatch) {
      this.nullsMatch = nullsMatch;
      return this;
    }

    public Builder dropped(String dropped) {
      this.dropped = dropped;
      return this;
    }

    @Override
    Builder self() {
      return this;
    }

    @Override
    public SortSpec build() {
      return new SortSpec(
          input, by, limit, per, unique, nullsMatch, dropped, select, output, gates, running);
    }
  }
}
