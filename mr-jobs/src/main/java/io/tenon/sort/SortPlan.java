package io.tenon.sort;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.OrderedReducer;
import io.tenon.job.Plan;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputRole;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Parcels;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;

/** One job: mappers deal rows into sampled key ranges, and reducers sort one range at a time. */
record SortPlan(SplitInput input, Key key, int reducers, int buckets) implements Plan {
  /** Each reducer's ranges make one segment. */
  record ByReducer() implements OrderedReducer.Layout {
    @Override
    public Segment segmentOf(int bucket, int reducer) {
      return new Segment(OutputRole.OUTPUT, reducer);
    }

    @Override
    public boolean sorts() {
      return true;
    }
  }

  @Override
  public Strategy strategy() {
    return new Strategy("range", "sampled key ranges give one order across all reducers");
  }

  @Override
  public List<SplitInput> inputs() {
    return List.of(input);
  }

  @Override
  public List<Key> keys() {
    return List.of(key);
  }

  @Override
  public List<String> describe() {
    return List.of(
        "keys: " + key.describe(),
        "shuffle: "
            + Messages.count(buckets, "bucket")
            + " to "
            + Messages.count(reducers, "reducer"));
  }

  @Override
  public void execute(Execution execution) throws IOException {
    Job job = execution.newJob("sort", 0);
    job.setMapperClass(SortMapper.class);
    KeyRanges ranges = Shuffles.sampleRanges(input, key, buckets, execution.conf());
    Parcels.send(job.getConfiguration(), SortMapper.Task.class, new SortMapper.Task(key, ranges));
    Shuffles.inOrder(job, buckets, reducers, new ByReducer());
    execution.execute(job, input.input().textBytes());
  }
}
