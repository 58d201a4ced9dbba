package io.tenon.join.reduce;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.Shuffles;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Side;
import io.tenon.storage.Parcels;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;

/** A reduce-side join: both sides are shuffled by key. With hot keys, it is the skewed join. */
public record ReduceJoin(
    JoinRules rules, List<SplitInput> inputs, Routing routing, Plan.Strategy strategy)
    implements JoinJob {
  @Override
  public String describe() {
    return "shuffle: "
        + Messages.count(routing.buckets(), "bucket")
        + " to "
        + Messages.count(routing.reducers(), "reducer")
        + (rules.keepOrder() ? ", and a second job restores the left's order" : "");
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    Job job = execution.newJob("join", Side.LEFT.index(), Side.RIGHT.index());
    job.setMapperClass(ReduceJoinMapper.class);
    job.setPartitionerClass(JoinPartitioner.class);
    Shuffles.ofBlocks(job, routing.reducers());
    Parcels.send(job.getConfiguration(), JoinRules.class, rules);
    Parcels.send(job.getConfiguration(), Routing.class, routing);
    long bytes = inputs.get(0).input().textBytes() + inputs.get(1).input().textBytes();
    if (rules.keepOrder()) {
      Reordering.run(execution, job, inputs, routing.reducers(), bytes);
    } else {
      job.setReducerClass(ReduceJoinReducer.class);
      execution.execute(job, bytes);
    }
  }
}
