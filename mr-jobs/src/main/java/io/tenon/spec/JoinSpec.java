package io.tenon.spec;

import io.tenon.text.ListSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon join}.
 *
 * @param partitioner the name of a user's {@code Partitioner<Text, Text>}
 */
public record JoinSpec(
    InputSpec left,
    InputSpec right,
    List<KeySpec> on,
    JoinMode mode,
    Match match,
    boolean nullsMatch,
    @Nullable String rejects,
    @Nullable String rejectsSelect,
    @Nullable String rightRejects,
    @Nullable String dropped,
    String rightPrefix,
    @Nullable String select,
    boolean keepOrder,
    JoinStrategy strategy,
    double hashRatio,
    @Nullable String partitioner,
    OutputSpec output,
    Gates gates,
    RunSpec running)
    implements JobSpec {
  public static final double DEFAULT_HASH_RATIO = 0.5;

  public JoinSpec {
    Checks.given(left, right, on, mode, match, rightPrefix, strategy, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ false);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (on.isEmpty()) {
      throw Checks.missing("join", "--on KEYS");
    }
    on = List.copyOf(on);
    Checks.notEmpty("--rejects", rejects);
    Checks.notEmpty("--rejects-select", rejectsSelect);
    if (rejectsSelect != null && rejects == null) {
      throw new UsageException("--rejects-select needs --rejects OUT");
    }
    Checks.notEmpty("--right-rejects", rightRejects);
    Checks.notEmpty("--dropped", dropped);
    Checks.notEmpty("--select", select);
    Checks.notEmpty("--partitioner", partitioner);
    if (!(hashRatio >= 0 && hashRatio <= 1)) {
      throw new UsageException("--hash-ratio " + hashRatio + " is not a number from 0 to 1");
    }
    if (partitioner != null && strategy != JoinStrategy.AUTO && strategy != JoinStrategy.REDUCE) {
      throw new UsageException(
          "--partitioner cannot apply to --strategy %s, which places rows itself; use --strategy reduce"
              .formatted(ListSyntax.spelling(strategy)));
    }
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
    private JoinMode mode = JoinMode.INNER;
    private Match match = Match.ALL;
    private boolean nullsMatch;
    private @Nullable String rejects;
    private @Nullable String rejectsSelect;
    private @Nullable String rightRejects;
    private @Nullable String dropped;
    private String rightPrefix = "";
    private boolean keepOrder;
    private JoinStrategy strategy = JoinStrategy.AUTO;
    private double hashRatio = DEFAULT_HASH_RATIO;
    private @Nullable String partitioner;

    private Builder(InputSpec left, InputSpec right) {
      this.left = left;
      this.right = right;
    }

    /** In the manual's syntax: {@code client_id=id:num,day}. */
    public Builder on(String keys) {
      return on(KeySpec.parsePairs(keys, "--on"));
    }

    public Builder on(List<KeySpec> keys) {
      on = keys;
      return this;
    }

    public Builder mode(JoinMode mode) {
      this.mode = mode;
      return this;
    }

    public Builder match(Match match) {
      this.match = match;
      return this;
    }

    public Builder nullsMatch(boolean nullsMatch) {
      this.nullsMatch = nullsMatch;
      return this;
    }

    public Builder rejects(String rejects) {
      this.rejects = rejects;
      return this;
    }

    public Builder rejectsSelect(String rejectsSelect) {
      this.rejectsSelect = rejectsSelect;
      return this;
    }

    public Builder rightRejects(String rightRejects) {
      this.rightRejects = rightRejects;
      return this;
    }

    public Builder dropped(String dropped) {
      this.dropped = dropped;
      return this;
    }

    public Builder rightPrefix(String rightPrefix) {
      this.rightPrefix = rightPrefix;
      return this;
    }

    public Builder keepOrder(boolean keepOrder) {
      this.keepOrder = keepOrder;
      return this;
    }

    public Builder strategy(JoinStrategy strategy) {
      this.strategy = strategy;
      return this;
    }

    public Builder hashRatio(double hashRatio) {
      this.hashRatio = hashRatio;
      return this;
    }

    public Builder partitioner(String partitioner) {
      this.partitioner = partitioner;
      return this;
    }

    @Override
    Builder self() {
      return this;
    }

    @Override
    public JoinSpec build() {
      return new JoinSpec(
          left,
          right,
          on,
          mode,
          match,
          nullsMatch,
          rejects,
          rejectsSelect,
          rightRejects,
          dropped,
          rightPrefix,
          select,
          keepOrder,
          strategy,
          hashRatio,
          partitioner,
          output,
          gates,
          running);
    }
  }
}
