package io.tenon.spec;

import io.tenon.codegen.Spec;
import io.tenon.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code tenon reconcile}. */
@Spec(group = "OWN")
public record ReconcileSpec(
    InputSpec left,
    InputSpec right,
    @Spec.Option(
            value = "'KEYS [as NAME]'",
            help =
                "A way to match rows. Each rule gets the rows that the earlier ones have left open",
            name = "rule",
            adds = true)
        List<Rule> rules,
    @Spec.SharedOption @Nullable String rejects,
    @Spec.SharedOption @Nullable String rightRejects,
    @Spec.SharedOption String rightPrefix,
    @Spec.SharedOption @Nullable String select,
    @Spec.SharedOption List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {

  /** Each rule is a job, and every row carries the keys of all rules. */
  public static final int MAX_RULES = 50;

  public ReconcileSpec {
    Checks.given(left, right, rules, rightPrefix, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ false);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (rules.isEmpty()) {
      throw Checks.missing("reconcile", "--rule KEYS");
    }
    if (rules.size() > MAX_RULES) {
      throw new UsageException(
          "reconcile takes at most " + MAX_RULES + " rules, not " + rules.size());
    }
    rules = List.copyOf(rules);
    totals = List.copyOf(totals);
    Set<String> names = new HashSet<>();
    for (String name : namesOf(rules)) {
      if (!names.add(name)) {
        throw new UsageException(
            "two rules are called " + Messages.quote(name) + "; give each its own name");
      }
    }
    Checks.notEmpty("--rejects", rejects);
    Checks.notEmpty("--right-rejects", rightRejects);
    Checks.notEmpty("--select", select);
  }

  public static Builder builder(InputSpec left, InputSpec right) {
    return new Builder().left(left).right(right);
  }

  private static List<String> namesOf(List<Rule> rules) {
    return IntStream.range(0, rules.size())
        .mapToObj(
            i -> rules.get(i).name().isEmpty() ? Integer.toString(i + 1) : rules.get(i).name())
        .toList();
  }

  /** What the result calls each rule. */
  public List<String> ruleNames() {
    return namesOf(rules);
  }

  @Override
  public Verb verb() {
    return Verb.RECONCILE;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(left, right);
  }

  /** It has a method for each option. */
  public static final class Builder extends ReconcileSpecBuilder
      implements JobSpec.Builder<Builder> {
    private Builder() {}
  }
}
