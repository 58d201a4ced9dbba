package io.tenon.partition;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Parcels;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;

/**
 * One job that shuffles rows to their parts, after one that counts them if round-robin needs it.
 */
record PartitionPlan(SplitInput input, Key hashKey, Key sortKey, PartLayout layout)
    implements Plan {
  private boolean isRoundRobin() {
    return hashKey.parts().isEmpty();
  }

  @Override
  public Strategy strategy() {
    return isRoundRobin()
        ? new Strategy("round-robin", "there is no --by")
        : new Strategy("hash", "--by names keys");
  }

  @Override
  public List<SplitInput> inputs() {
    return List.of(input);
  }

  @Override
  public List<Key> keys() {
    return List.of(hashKey, sortKey);
  }

  @Override
  public List<String> describe() {
    return List.of(
        "keys: " + (isRoundRobin() ? "none" : hashKey.describe()),
        "order within a part: " + (layout.sorts() ? sortKey.describe() : "as in the input"),
        "shuffle: "
            + Messages.count(layout.parts(), "part")
            + " to "
            + Messages.count(layout.reducers(), "reducer"));
  }

  @Override
  public void execute(Execution execution) throws IOException {
    boolean counts = isRoundRobin() && input.splitCount() > 1 && layout.parts() > 1;
    List<Integer> firstParts =
        counts ? RowCensus.firstParts(execution, input, sortKey, layout.parts()) : List.of();
    Job job = execution.newJob("partition", 0);
    job.setMapperClass(PartitionMapper.class);
    KeyRanges ranges =
        Shuffles.sampleRanges(input, sortKey, layout.rangesPerPart(), execution.conf());
    Parcels.send(
        job.getConfiguration(),
        PartitionMapper.Task.class,
        new PartitionMapper.Task(hashKey, sortKey, ranges, layout, firstParts));
    Shuffles.inOrder(job, layout.buckets(), layout.reducers(), layout);
    execution.execute(job, input.input().textBytes());
  }
}
