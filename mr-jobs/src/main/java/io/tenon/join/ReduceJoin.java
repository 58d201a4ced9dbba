package io.tenon.join;

import io.tenon.format.Phrases;
import io.tenon.input.SplitInput;
import io.tenon.job.Plan;
import io.tenon.job.Run;
import io.tenon.job.Shuffles;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;

/** A reduce-side join: both sides are shuffled by key. With hot keys, it is the skewed join. */
record ReduceJoin(JoinRules rules, List<SplitInput> inputs, Routing routing, Plan.Strategy strategy)
    implements JobPlan {
  @Override
  public String describe() {
    return "shuffle: "
        + Phrases.count(routing.buckets(), "bucket")
        + " to "
        + Phrases.count(routing.reducers(), "reducer")
        + (rules.keepOrder() ? ", and a second job restores the left's order" : "");
  }

  @Override
  public void execute(Run run) throws IOException {
    Job job = run.newJob("join", Side.LEFT.index(), Side.RIGHT.index());
    job.setMapperClass(ReduceJoinMapper.class);
    job.setPartitionerClass(JoinPartitioner.class);
    Shuffles.ofBlocks(job, routing.reducers());
    Parcels.send(job.getConfiguration(), JoinRules.class, rules);
    Parcels.send(job.getConfiguration(), Routing.class, routing);
    long bytes = inputs.get(0).input().textBytes() + inputs.get(1).input().textBytes();
    if (rules.keepOrder()) {
      Reordering.run(run, job, inputs, routing.reducers(), bytes);
    } else {
      job.setReducerClass(ReduceJoinReducer.class);
      run.execute(job, bytes);
    }
  }
}
