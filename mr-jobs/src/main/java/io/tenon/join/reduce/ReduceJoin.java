package io.tenon.join.reduce;

import io.tenon.accounts.Strategy;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Shuffles;
import io.tenon.job.task.RecordFile;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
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
    PositionRanges order =
        rules.keepOrder() ? PositionRanges.sample(inputs, routing.reducers(), execution) : null;
    Job job =
        execution.newJob("join", new Spec(rules, routing, order), ReduceJoinMapper.class, inputs);

    Shuffles.inOrder(job, ReduceJoinReducer.class, routing.buckets(), routing.reducers());
    execution.runtime().expectShuffle(job);
    Totals joined = execution.run(job, inputs);
    if (order != null) {
      restoreOrder(joined, order, execution);
    }
  }

  /** Sorts the joined blocks by position. */
  private void restoreOrder(Totals joined, PositionRanges order, Execution execution)
      throws IOException {
    Job job = execution.newJob("order", order, RecordFile.PassOn.class, List.of());
    RecordFile.readAll(joined, job);
    Shuffles.inOrder(job, OrderReducer.class, order.buckets(), routing.reducers());
    execution.run(job, inputs);
  }
}
