package io.tenon.sort;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.bytes.Slice;
import io.tenon.columns.Selection;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.Shuffles;
import io.tenon.job.task.InputMapper;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.output.sink.OutputId;
import io.tenon.runtime.Resources;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.SortSpec;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * One job: mappers deal rows into sampled key ranges, and reducers sort one range at a time.
 *
 * @param limit null if every row is kept
 */
public record SortJob(
    SplitInput input,
    Key key,
    @Nullable Limit limit,
    Selection selection,
    int reducers,
    int buckets)
    implements Plan {
  /** What its tasks are told. */
  record Spec(Key key, @Nullable Limit limit, Selection selection, KeyRanges ranges)
      implements Serializable {}

  public static Command command(SortSpec spec) {
    return new Command(spec, execution -> plan(spec, execution))
        .with(OutputId.DROPPED, spec.dropped());
  }

  private static Plan plan(SortSpec spec, Execution execution) throws IOException {
    Sniffer sniffer =
        execution.sniff(
            0, spec.input(), Stream.concat(spec.per().stream(), spec.by().stream()).toList());
    Key group = sniffer.keys().forGroups(spec.per());
    long rows = requireNonNullElse(spec.limit(), Limit.ALL);
    Limit limit =
        spec.limit() == null && !spec.unique()
            ? null
            : new Limit(rows, group.parts().size(), spec.unique(), spec.nullsMatch());
    Key by =
        spec.unique() ? sniffer.keys().forGroups(spec.by()) : sniffer.keys().forOrder(spec.by());

    SplitInput input = execution.split(sniffer.input(), 0, false);
    Resources resources = execution.resources();
    long bytes = sniffer.input().textBytes();
    int reducers = resources.reducers(bytes);
    if (limit != null && limit.isOverall()) {
      // Only a reducer that has all the rows can count them off.
      reducers = 1;
      double buffered =
          (double) limit.rows()
              * input.splitCount()
              * EntryBuffer.footprintOf(sniffer.meanRowBytes());
      bytes = buffered < TopNBuffer.budget(resources.sortBytes()) / 2.0 ? 0 : bytes;
    }
    Selection selection = Selection.of(sniffer.keys(), spec.select());
    int buckets = resources.buckets(bytes, reducers);
    return new SortJob(input, group.then(by), limit, selection, reducers, buckets);
  }

  @Override
  public List<PlannedInput> inputs() {
    return List.of(
        new PlannedInput(input, List.of(key), List.of(RowCounter.USED, RowCounter.DROPPED)));
  }

  @Override
  public List<PlannedOutput> outputs() {
    return List.of(
        selection.asResultOf(inputs().get(0)),
        PlannedOutput.setAside(OutputId.DROPPED, inputs().get(0), RowCounter.DROPPED));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("range", "sampled key ranges give one order across all reducers");
  }

  @Override
  public List<String> describe() {
    return List.of(
        "keys: " + key.describe(),
        Shuffles.describe(buckets, "bucket", reducers)
            + (limit == null ? "" : ", without the rows that a mapper can tell are dropped"));
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    KeyRanges ranges =
        limit == null
            ? Shuffles.sampleRanges(input, key, buckets, execution.conf())
            : sampleRanges(limit, execution.conf());
    Class<? extends InputMapper<?>> mapper = limit == null ? SortMapper.class : LimitMapper.class;
    Job job = execution.newJob("sort", new Spec(key, limit, selection, ranges), mapper, splits());
    Shuffles.inOrder(
        job, limit == null ? SortReducer.class : LimitReducer.class, buckets, reducers);
    if (limit == null || !limit.isOverall() || buckets > 1) {
      execution.runtime().expectShuffle(job);
    }
    execution.run(job, List.of(input));
  }

  private KeyRanges sampleRanges(Limit kept, Configuration conf) throws IOException {
    KeyRanges.Sample sample = new KeyRanges.Sample();
    KeyEncoder keys = new KeyEncoder(key);
    Candidate candidate = new Candidate(kept, new Amounts(0));
    Slice noText = new Slice();
    input.sample(
        Shuffles.rowsToSample(buckets),
        key::has,
        conf,
        (row, position) -> {
          keys.encode(row);
          candidate.become(keys, position, noText, null);
          sample.add(candidate.rangeKey(), candidate.rangePosition());
        });
    return sample.cut(buckets);
  }
}
