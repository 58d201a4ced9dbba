package io.tenon.join.reduce;

import io.tenon.accounts.Strategy;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Shuffles;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.matching.PositionRanges;
import io.tenon.runtime.Totals;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** A reduce-side join: both sides are shuffled by key. With hot keys, it is the skewed join. */
public record ReduceJoin(
    JoinRules rules, List<SplitInput> inputs, Routing routing, Strategy strategy)
    implements JoinJob {
  /** The shuffle brings a bucket's right rows first, to build its table. */
  static final int BUILD_TAG = 0;

  static final int PROBE_TAG = 1;

  private static final double USUAL_RIGHT_ONLY_SHARE = 0.1;

  /**
   * What its tasks are told. {@code order} is null unless a second job restores the left's order.
   */
  record Spec(JoinRules rules, Routing routing, @Nullable PositionRanges order)
      implements Serializable {}

  @Override
  public String describe() {
    return Shuffles.describe(routing.buckets(), "bucket", routing.reducers())
        + (rules.keepOrder() ? ", and a second job restores the left's order" : "");
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    long bytes = inputs.stream().mapToLong(input -> input.input().textBytes()).sum();
    int ranges = execution.resources().buckets(bytes, routing.reducers());
    PositionRanges order =
        rules.keepOrder()
            ? PositionRanges.sample(inputs, ranges, USUAL_RIGHT_ONLY_SHARE, execution)
            : null;
    Job job =
        execution.newJob("join", new Spec(rules, routing, order), ReduceJoinMapper.class, inputs);

    Shuffles.inOrder(job, ReduceJoinReducer.class, routing.buckets(), routing.reducers());
    execution.runtime().expectShuffle(job);
    Totals joined = execution.run(job, inputs);
    if (order != null) {
      order.writeInOrder(joined, routing.reducers(), inputs, execution);
    }
  }
}
