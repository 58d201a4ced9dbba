package io.tenon.spec;

import static java.util.Objects.requireNonNullElse;

import io.tenon.text.ListSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon partition}.
 *
 * @param parts null if the rows decide how many there are
 * @param sort the order within each part; none for input order
 */
public record PartitionSpec(
    InputSpec input,
    PartitionMethod method,
    @Nullable Integer parts,
    @Nullable Long maxRows,
    List<KeySpec> by,
    List<KeySpec> sort,
    @Nullable String select,
    OutputSpec output,
    Gates gates,
    RunSpec running)
    implements JobSpec {
  /** A mapper holds a block for each part, and the driver renames each part's file. */
  public static final int MAX_PARTS = 10_000;

  public PartitionSpec {
    Checks.given(input, method, by, sort, output, gates, running);
    gates.requireApplicable(output, /* matches= */ false, /* compares= */ false);
    boolean counted = method == PartitionMethod.HASH || method == PartitionMethod.ROUND_ROBIN;
    requireExactlyIf(
        method, method == PartitionMethod.CONSECUTIVE, maxRows != null, "--max-rows N");
    requireExactlyIf(
        method,
        method == PartitionMethod.HASH || method == PartitionMethod.VALUE,
        !by.isEmpty(),
        "--by KEYS");
    if (counted && parts == null) {
      throw Checks.missing("partition", "--parts N, --max-rows N or --method value");
    }
    requireExactlyIf(method, counted, parts != null, "--parts N");
    Checks.number("--parts", parts, 1, MAX_PARTS);
    Checks.atLeast("--max-rows", maxRows, 1);
    if (output.path().equals("-")) {
      throw Checks.missing("partition", "--output OUT, a name such as parts/out.csv");
    }
    by = Checks.unpaired("--by", by);
    sort = Checks.unpaired("--sort", sort);
    Checks.notEmpty("--select", select);
  }

  private static void requireExactlyIf(
      PartitionMethod method, boolean needed, boolean given, String option) {
    if (needed != given) {
      throw new UsageException(
          (method == PartitionMethod.CONSECUTIVE && given
                  ? "--max-rows"
                  : "--method " + ListSyntax.spelling(method))
              + (needed ? " needs " + option : " takes no " + option + "; leave out one of them"));
    }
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
    private @Nullable PartitionMethod method;
    private @Nullable Integer parts;
    private @Nullable Long maxRows;
    private List<KeySpec> by = List.of();
    private List<KeySpec> sort = List.of();

    private Builder(InputSpec input) {
      this.input = input;
    }

    public Builder method(PartitionMethod method) {
      this.method = method;
      return this;
    }

    public Builder parts(int parts) {
      this.parts = parts;
      return this;
    }

    public Builder maxRows(long maxRows) {
      this.maxRows = maxRows;
      return this;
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
      PartitionMethod implied =
          maxRows != null
              ? PartitionMethod.CONSECUTIVE
              : by.isEmpty() ? PartitionMethod.ROUND_ROBIN : PartitionMethod.HASH;
      return new PartitionSpec(
          input,
          requireNonNullElse(method, implied),
          parts,
          maxRows,
          by,
          sort,
          select,
          output,
          gates,
          running);
    }
  }
}
