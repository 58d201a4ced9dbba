package io.tenon.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon diff}.
 *
 * @param compare none for the columns whose names both sides have
 * @param ignore names of columns that are not compared
 * @param all whether rows that are the same are written too
 */
public record DiffSpec(
    InputSpec left,
    InputSpec right,
    List<KeySpec> on,
    List<KeySpec> compare,
    List<String> ignore,
    boolean all,
    boolean nullsMatch,
    String rightPrefix,
    @Nullable String select,
    OutputSpec output,
    Gates gates,
    RunSpec running)
    implements JobSpec {
  public DiffSpec {
    Checks.given(left, right, on, compare, ignore, rightPrefix, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ true);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (on.isEmpty()) {
      throw Checks.missing("diff", "--on KEYS");
    }
    on = List.copyOf(on);
    compare = List.copyOf(compare);
    ignore = List.copyOf(ignore);
    Checks.notEmpty("--select", select);
  }

  public static Builder builder(InputSpec left, InputSpec right) {
    return new Builder(left, right);
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(left, right);
  }

  /** Each method is the option of its name. */
  public static final class Builder extends JobSpec.Builder<Builder> {
    private final InputSpec left;
    private final InputSpec right;
    private List<KeySpec> on = List.of();
    private List<KeySpec> compare = List.of();
    private List<String> ignore = List.of();
    private boolean all;
    private boolean nullsMatch;
    private String rightPrefix = "";

    private Builder(InputSpec left, InputSpec right) {
      this.left = left;
      this.right = right;
    }

    /** In the manual's syntax. */
    public Builder on(String keys) {
      return on(KeySpec.parsePairs(keys, "--on"));
    }

    public Builder on(List<KeySpec> keys) {
      on = keys;
      return this;
    }

    /** In the manual's syntax. */
    public Builder compare(String keys) {
      return compare(KeySpec.parsePairs(keys, "--compare"));
    }

    public Builder compare(List<KeySpec> keys) {
      compare = keys;
      return this;
    }

    public Builder ignore(List<String> ignore) {
      this.ignore = ignore;
      return this;
    }

    public Builder all(boolean all) {
      this.all = all;
      return this;
    }

    public Builder nullsMatch(boolean nullsMatch) {
      this.nullsMatch = nullsMatch;
      return this;
    }

    public Builder rightPrefix(String rightPrefix) {
      this.rightPrefix = rightPrefix;
      return this;
    }

    @Override
    Builder self() {
      return this;
    }

    @Override
    public DiffSpec build() {
      return new DiffSpec(
          left,
          right,
          on,
          compare,
          ignore,
          all,
          nullsMatch,
          rightPrefix,
          select,
          output,
          gates,
          running);
    }
  }
}
