package io.tenon.sort;

import io.tenon.format.Phrases;
import io.tenon.input.SplitInput;
import io.tenon.job.OrderedReducer;
import io.tenon.job.Plan;
import io.tenon.job.Run;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.output.OutputRole;
import io.tenon.output.Segment;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Parcels;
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
            + Phrases.count(buckets, "bucket")
            + " to "
            + Phrases.count(reducers, "reducer"));
  }

  @Override
  public void execute(Run run) throws IOException {
    Job job = run.newJob("sort", 0);
    job.setMapperClass(SortMapper.class);
    KeyRanges ranges = Shuffles.sampleRanges(input, key, buckets, run.conf());
    Parcels.send(job.getConfiguration(), SortMapper.Task.class, new SortMapper.Task(key, ranges));
    Shuffles.inOrder(job, buckets, reducers, new ByReducer());
    run.execute(job, input.input().textBytes());
  }
}
