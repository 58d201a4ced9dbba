package io.tenon.join.reduce;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.Shuffles;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.Receipt;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.jspecify.annotations.Nullable;

/** A reduce-side join: both sides are shuffled by key. With hot keys, it is the skewed join. */
public record ReduceJoin(
    JoinRules rules, List<SplitInput> inputs, Routing routing, Plan.Strategy strategy)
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
  public void runJobs(Execution execution) throws IOException {
    PositionRanges order =
        rules.keepOrder() ? PositionRanges.sample(inputs, routing.reducers(), execution) : null;
    Job job = execution.newJob("join", new Spec(rules, routing, order), inputs);
    job.setMapperClass(ReduceJoinMapper.class);

    job.setReducerClass(ReduceJoinReducer.class);
    Shuffles.inOrder(job, routing.buckets(), routing.reducers());
    execution.runtime().expectShuffle(job);
    List<Receipt> receipts = execution.run(job, inputs);
    if (order != null) {
      restoreOrder(Receipt.recordFiles(receipts), order, execution);
    }
  }

  /** Sorts the joined blocks by position. Hadoop's own mapper passes them on as they are. */
  private void restoreOrder(List<Path> joined, PositionRanges order, Execution execution)
      throws IOException {
    Job job = execution.newJob("order", order, List.of());
    job.setInputFormatClass(JoinedBlocks.class);
    JobChannel.of(job.getConfiguration())
        .send(new JoinedFiles(joined.stream().map(Path::toUri).toList()));
    job.setReducerClass(OrderReducer.class);
    Shuffles.inOrder(job, order.buckets(), routing.reducers());
    execution.run(job, inputs);
  }

  private record JoinedFiles(List<URI> files) implements Serializable {}

  /** The first job's output. Hadoop would take the names of its files for globs. */
  public static final class JoinedBlocks extends SequenceFileInputFormat<BlockKey, Block> {
    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
      List<FileStatus> files = new ArrayList<>();
      for (URI uri : JobChannel.of(job.getConfiguration()).receive(JoinedFiles.class).files()) {
        Path file = new Path(uri);
        files.add(Locations.fileSystem(file, job.getConfiguration()).getFileStatus(file));
      }
      return files;
    }
  }
}
