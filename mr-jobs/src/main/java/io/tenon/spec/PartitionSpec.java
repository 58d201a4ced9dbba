package io.tenon.spec;

import static java.util.Objects.requireNonNullElse;

import io.tenon.codegen.Spec;
import io.tenon.text.ListSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon partition}.
 *
 * @param parts null if the rows decide how many there are
 * @param sort the order within each part; none for input order
 */
@Spec(group = "OWN")
public record PartitionSpec(
    InputSpec input,
    @Spec.Option(
            value = "NAME",
            help =
                "How to choose a row's file: hash (the default with --by), round-robin, or value"
                    + " for one file for each value",
            syntax = "method",
            choices = {"hash", "round-robin", "value"})
        PartitionMethod method,
    @Spec.Option(value = "N", help = "The number of files, up to 10,000") @Nullable Integer parts,
    @Spec.Option(value = "N", help = "Cut the input into files of N consecutive rows")
        @Nullable Long maxRows,
    @Spec.SharedOption List<KeySpec> by,
    @Spec.Option(
            value = "KEYS",
            help = "Sort the rows within each file. By default they keep their order",
            syntax = "keys")
        List<KeySpec> sort,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  /** A mapper holds a block for each part, and the driver renames each part's file. */
  public static final int MAX_PARTS = 10_000;

  public PartitionSpec {
    Checks.given(input, by, sort, totals, output, gates, running);
    PartitionMethod implied =
        maxRows != null
            ? PartitionMethod.CONSECUTIVE
            : by.isEmpty() ? PartitionMethod.ROUND_ROBIN : PartitionMethod.HASH;
    method = requireNonNullElse(method, implied);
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
    totals = Checks.unpaired(totals);
    sort = Checks.unpaired("--sort", sort);
    Checks.notEmpty("--select", select);
  }

  private static void requireExactlyIf(
      PartitionMethod method, boolean needed, boolean given, String option) {
    if (needed != given) {
      throw new UsageException(
          (method == PartitionMethod.CONSECUTIVE && given
                  ? "--max-rows"
                  : "--method " + ListSyntax.keyword(method))
              + (needed ? " needs " + option : " takes no " + option + "; leave out one of them"));
    }
  }

  public static Builder builder(InputSpec input) {
    return new Builder().input(input);
  }

  @Override
  public Verb verb() {
    return Verb.PARTITION;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(input);
  }

  /** It has a method for each option. */
  public static final class Builder extends PartitionSpecBuilder
      implements JobSpec.Builder<Builder> {
    private Builder() {}
  }
}
