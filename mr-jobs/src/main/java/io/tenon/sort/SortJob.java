package io.tenon.sort;

import io.tenon.infer.Survey;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.output.OutputTarget;
import io.tenon.output.delimited.OutputId;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.SortSpec;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;

/** One job: mappers deal rows into sampled key ranges, and reducers sort one range at a time. */
public record SortJob(SplitInput input, Key key, int reducers, int buckets)
    implements Plan.KeepingEveryRow {
  /** What its tasks are told. */
  record Spec(Key key, KeyRanges ranges) implements Serializable {}

  public static Command command(SortSpec spec) {
    return new Command(
        List.of(new OutputTarget(OutputId.MAIN, spec.output().path(), 0)),
        execution -> plan(spec, execution));
  }

  private static Plan plan(SortSpec spec, Execution execution) throws IOException {
    Survey survey = execution.survey(spec.input(), spec.by());
    Key key = survey.keys().forOrder(spec.by());
    long bytes = survey.input().textBytes();
    int reducers = execution.resources().reducers(bytes);
    return new SortJob(
        execution.split(survey.input(), 0),
        key,
        reducers,
        execution.resources().buckets(bytes, reducers));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("range", "sampled key ranges give one order across all reducers");
  }

  @Override
  public List<Key> keys() {
    return List.of(key);
  }

  @Override
  public List<String> describe() {
    return List.of("keys: " + key.describe(), Shuffles.describe(buckets, "bucket", reducers));
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    KeyRanges ranges = Shuffles.sampleRanges(input, key, buckets, execution.conf());
    Job job = execution.newJob("sort", new Spec(key, ranges), List.of(input));
    job.setMapperClass(SortMapper.class);
    job.setReducerClass(SortReducer.class);
    Shuffles.inOrder(job, buckets, reducers);
    execution.run(job, List.of(input));
  }
}
