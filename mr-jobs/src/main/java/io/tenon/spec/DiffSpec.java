package io.tenon.spec;

import io.tenon.codegen.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon diff}.
 *
 * @param compare none for the columns whose names both sides have
 * @param ignore names of columns that are not compared
 * @param all whether rows that are the same are written too
 */
@Spec(group = "OWN")
public record DiffSpec(
    InputSpec left,
    InputSpec right,
    @Spec.SharedOption List<KeySpec> on,
    @Spec.Option(
            value = "KEYS",
            help = "Compare only these: sum=Betrag:num,name",
            syntax = "keyPairs")
        List<KeySpec> compare,
    @Spec.Option(value = "LIST", help = "Do not compare these columns", syntax = "names")
        List<String> ignore,
    @Spec.Option(help = "Write the rows that are the same, too") boolean all,
    @Spec.SharedOption boolean nullsMatch,
    @Spec.SharedOption String rightPrefix,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  public DiffSpec {
    Checks.given(left, right, on, compare, ignore, rightPrefix, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ true);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (on.isEmpty()) {
      throw Checks.missing("diff", "--on KEYS");
    }
    on = List.copyOf(on);
    totals = List.copyOf(totals);
    compare = List.copyOf(compare);
    ignore = List.copyOf(ignore);
    Checks.notEmpty("--select", select);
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
  }
}
