package io.tenon.spec;

import java.util.List;

/**
 * {@code tenon partition}.
 *
 * @param by the keys to hash; none for round-robin
 * @param sort the order within each part; none for input order
 */
public record PartitionSpec(
    InputSpec input,
    int parts,
    List<KeySpec> by,
    List<KeySpec> sort,
    OutputSpec output,
    RunSpec running)
    implements JobSpec {
  /** A mapper holds a block for each part, and the driver renames each part's file. */
  public static final int MAX_PARTS = 10_000;

  public PartitionSpec {
    Checks.given(input, by, sort, output, running);
    Checks.number("--parts", parts, 1, MAX_PARTS);
    if (output.path().equals("-")) {
      throw Checks.missing("partition", "--output OUT, a name such as parts/out.csv");
    }
    by = Checks.unpaired("--by", by);
    sort = Checks.unpaired("--sort", sort);
  }

  public static Builder builder(InputSpec input, int parts) {
    return new Builder(input, parts);
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(input);
  }

  /** Each method is the option of its name. */
  public static final class Builder extends JobSpec.Builder<Builder> {
    private final InputSpec input;
    private final int parts;
    private List<KeySpec> by = List.of();
    private List<KeySpec> sort = List.of();

    private Builder(InputSpec input, int parts) {
      this.input = input;
      this.parts = parts;
    }

    /** In the manual's syntax. */
    public Builder by(String keys) {
      return by(KeySpec.parse(keys, "--by"));
    }

    public Builder by(List<KeySpec> keys) {
      by = keys;
      return this;
    }

    /** In the manual's syntax. */
    public Builder sort(String keys) {
      return sort(KeySpec.parse(keys, "--sort"));
    }

    public Builder sort(List<KeySpec> keys) {
      sort = keys;
      return this;
    }

    @Override
    Builder self() {
      return this;
    }

    @Override
    public PartitionSpec build() {
      return new PartitionSpec(input, parts, by, sort, output, running);
    }
  }
}
