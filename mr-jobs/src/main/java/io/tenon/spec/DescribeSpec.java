package io.tenon.spec;

import io.tenon.codegen.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code tenon describe}. Its {@code select} chooses the columns that are described. */
@Spec(group = "OWN")
public record DescribeSpec(
    InputSpec input,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  public DescribeSpec {
    Checks.given(input, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ false, /* compares= */ false);
    totals = Checks.unpaired(totals);
    Checks.notEmpty("--select", select);
  }

  public static Builder builder(InputSpec input) {
    return new Builder().input(input);
  }

  @Override
  public Verb verb() {
    return Verb.DESCRIBE;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(input);
  }

  /** It has a method for each option. */
  public static final class Builder extends DescribeSpecBuilder
      implements JobSpec.Builder<Builder> {
    private Builder() {}
  }
}
