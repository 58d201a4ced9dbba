package io.tenon.spec;

import io.tenon.codegen.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon sort}.
 *
 * @param limit how many rows to keep, of all or of each group; null for every row
 * @param per the keys of those groups
 */
@Spec(group = "OWN")
public record SortSpec(
    InputSpec input,
    @Spec.Option(
            value = "KEYS",
            help = "The columns to sort or to partition by: amount:desc,name",
            syntax = "keys")
        List<KeySpec> by,
    @Spec.Option(value = "N", help = "Keep only the first N rows") @Nullable Long limit,
    @Spec.Option(
            value = "KEYS",
            help =
                "Apply --limit or --unique to each group of rows that are equal in these columns",
            syntax = "keys")
        List<KeySpec> per,
    @Spec.Option(help = "Of rows that are equal in the columns of --by, keep only the first")
        boolean unique,
    @Spec.SharedOption boolean nullsMatch,
    @Spec.SharedOption @Nullable String dropped,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  public SortSpec {
    Checks.given(input, by, per, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ false, /* compares= */ false);
    if (by.isEmpty()) {
      throw Checks.missing("sort", "--by KEYS");
    }
    by = Checks.unpaired("--by", by);
    totals = Checks.unpaired(totals);
    per = Checks.unpaired("--per", per);
    Checks.atLeast("--limit", limit, 0);
    if (!per.isEmpty() && limit == null && !unique) {
      throw new UsageException("--per needs --limit N, the rows to keep of each group");
    }
    Checks.notEmpty("--dropped", dropped);
    Checks.notEmpty("--select", select);
  }

  public static Builder builder(InputSpec input) {
    return new Builder().input(input);
  }

  @Override
  public Verb verb() {
    return Verb.SORT;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(input);
  }

  /** It has a method for each option. */
  public static final class Builder extends SortSpecBuilder implements JobSpec.Builder<Builder> {
    private Builder() {}
  }
}
