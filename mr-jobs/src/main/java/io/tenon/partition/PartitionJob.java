package io.tenon.partition;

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
import io.tenon.spec.PartitionSpec;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;

/**
 * One job that shuffles rows to their parts, after one that counts them if round-robin needs it.
 */
public record PartitionJob(SplitInput input, Key hashKey, Key sortKey, PartLayout layout)
    implements Plan.KeepingEveryRow {
  /**
   * What its tasks are told.
   *
   * @param firstParts the part of each chunk's first row, if round-robin has several tasks
   */
  record Spec(
      Key hashKey, Key sortKey, KeyRanges ranges, PartLayout layout, List<Integer> firstParts)
      implements Serializable {}

  public static Command command(PartitionSpec spec) {
    return new Command(
        List.of(new OutputTarget(OutputId.MAIN, spec.output().path(), spec.parts())),
        execution -> plan(spec, execution));
  }

  private static Plan plan(PartitionSpec spec, Execution execution) throws IOException {
    Survey survey =
        execution.survey(
            spec.input(), Stream.concat(spec.by().stream(), spec.sort().stream()).toList());
    Key sortKey = survey.keys().forOrder(spec.sort());
    Key hashKey = survey.keys().forEquality(spec.by());
    long bytes = survey.input().textBytes();
    boolean sorts = !spec.sort().isEmpty();
    int ranges = sorts ? execution.resources().buckets(bytes, spec.parts()) / spec.parts() : 1;
    int reducers = Math.min(execution.resources().reducers(bytes), spec.parts() * ranges);
    return new PartitionJob(
        execution.split(survey.input(), 0),
        hashKey,
        sortKey,
        new PartLayout(spec.parts(), ranges, reducers, sorts));
  }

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
  public List<Key> keys() {
    return List.of(hashKey, sortKey);
  }

  @Override
  public List<String> describe() {
    return List.of(
        "keys: " + (isRoundRobin() ? "none" : hashKey.describe()),
        "order within a part: " + (layout.sorts() ? sortKey.describe() : "as in the input"),
        Shuffles.describe(layout.parts(), "part", layout.reducers()));
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    boolean counts = isRoundRobin() && input.splitCount() > 1 && layout.parts() > 1;
    List<Integer> firstParts =
        counts ? RowCensus.firstParts(execution, input, sortKey, layout.parts()) : List.of();
    KeyRanges ranges =
        Shuffles.sampleRanges(input, sortKey, layout.rangesPerPart(), execution.conf());
    Job job =
        execution.newJob(
            "partition", new Spec(hashKey, sortKey, ranges, layout, firstParts), List.of(input));
    job.setMapperClass(PartitionMapper.class);
    job.setReducerClass(PartitionReducer.class);
    Shuffles.inOrder(job, layout.buckets(), layout.reducers());
    execution.run(job, List.of(input));
  }
}
