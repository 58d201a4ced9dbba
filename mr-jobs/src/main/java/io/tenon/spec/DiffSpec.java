package io.tenon.spec;

import io.tenon.codegen.Spec;
import io.tenon.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon diff}.
 *
 * @param on none to compare whole rows
 * @param compare none for the columns whose names both sides have
 * @param ignore names of columns that are not compared
 * @param all whether rows that are the same or tolerated are written too
 */
@Spec(group = "OWN")
public record DiffSpec(
    InputSpec left,
    InputSpec right,
    @Spec.SharedOption List<KeySpec> on,
    @Spec.Option(
            name = "as",
            value = "KEYS",
            help =
                "Compare some columns by a type or with a tolerance, or pair two whose names"
                    + " differ: 'amt_*:num~0.01,name:nocase,zip=postcode'",
            adds = true)
        List<ColumnTypes> columnTypes,
    @Spec.Option(
            name = "compare",
            setter = "compareNear",
            value = "KEYS",
            help = "Compare these columns and no others: 'sum=Betrag:num~0.01,name'",
            syntax = "nearKeys")
        List<NearKey> compare,
    @Spec.Option(value = "LIST", help = "Do not compare these columns", syntax = "names")
        List<String> ignore,
    @Spec.Option(help = "Also write the rows that are the same, or differ only within a tolerance")
        boolean all,
    @Spec.Option(help = "Write a row for each cell that differs, with its left and its right value")
        boolean cells,
    @Spec.SharedOption boolean nullsMatch,
    @Spec.SharedOption String rightPrefix,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  public DiffSpec {
    Checks.given(
        left, right, on, columnTypes, compare, ignore, rightPrefix, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ true);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (on.isEmpty() && cells) {
      throw new UsageException("--cells needs --on KEYS, to tell which rows belong together");
    }
    columnTypes = List.copyOf(columnTypes);
    Stream.concat(compare.stream(), columnTypes.stream().flatMap(types -> types.keys().stream()))
        .forEach(on.isEmpty() ? DiffSpec::requireExact : DiffSpec::requireNoSum);
    on = List.copyOf(on);
    totals = List.copyOf(totals);
    compare = List.copyOf(compare);
    ignore = List.copyOf(ignore);
    Checks.notEmpty("--select", select);
  }

  private static void requireNoSum(NearKey key) {
    if (key.sums()) {
      throw new UsageException(
          Messages.quote(key.text())
              + ": a diff compares single values, so write :num; reconcile has :sum");
    }
  }

  private static void requireExact(NearKey key) {
    requireNoSum(key);
    if (!key.isExact()) {
      throw new UsageException(
          Messages.quote(key.text())
              + ": a tolerance needs --on KEYS, to tell which rows belong together");
    }
  }

  public static Builder builder(InputSpec left, InputSpec right) {
    return new Builder().left(left).right(right);
  }

  @Override
  public Verb verb() {
    return Verb.DIFF;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(left, right);
  }

  /** It has a method for each option. */
  public static final class Builder extends DiffSpecBuilder implements JobSpec.Builder<Builder> {
    private Builder() {}

    public Builder compare(String keys) {
      return compareNear(NearKey.parseAll(keys, "--compare"));
    }

    /** For keys without tolerances. */
    public Builder compare(List<KeySpec> keys) {
      return compareNear(keys.stream().map(NearKey::of).toList());
    }
  }
}
