package io.tenon.spec;

import java.util.List;

/** {@code tenon sort}. */
public record SortSpec(InputSpec input, List<KeySpec> by, OutputSpec output, RunSpec running)
    implements JobSpec {
  public SortSpec {
    Checks.given(input, by, output, running);
    if (by.isEmpty()) {
      throw Checks.missing("sort", "--by KEYS");
    }
    by = Checks.unpaired("--by", by);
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

    @Override
    Builder self() {
      return this;
    }

    @Override
    public SortSpec build() {
      return new SortSpec(input, by, output, running);
    }
  }
}
