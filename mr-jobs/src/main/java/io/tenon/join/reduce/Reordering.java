package io.tenon.join.reduce;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowSampler;
import io.tenon.job.BucketReducer;
import io.tenon.job.Execution;
import io.tenon.job.OrderedReducer;
import io.tenon.job.Shuffles;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinOutput;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/**
 * {@code --keep-order} after a shuffle. The join's reducers key their rows by input position and
 * deal them into ranges, as a sort's mappers do, and a second job sorts those.
 */
public final class Reordering {
  private static final List<OutputId> ROLES =
      List.of(OutputId.MAIN, JoinOutput.REJECTS, JoinOutput.RIGHT_REJECTS);
  private static final int SAMPLE_ROWS_PER_RANGE = 16;

  private Reordering() {}

  /** Each range of positions has a bucket for each output. */
  record Ranges(KeyRanges ranges) implements OrderedReducer.Layout {
    int buckets() {
      return ranges.count() * ROLES.size();
    }

    int bucketOf(OutputId output, Slice key) {
      return ranges.rangeOf(key, 0) * ROLES.size() + ROLES.indexOf(output);
    }

    @Override
    public Segment segmentOf(int bucket, int reducer) {
      return new Segment(ROLES.get(bucket % ROLES.size()), reducer);
    }

    @Override
    public boolean sorts() {
      return true;
    }
  }

  static void run(Execution execution, Job join, List<SplitInput> inputs, int reducers, long bytes)
      throws IOException {
    Ranges layout =
        sample(inputs, execution.resources().buckets(bytes, reducers), execution.conf());

    Parcels.send(join.getConfiguration(), Ranges.class, layout);
    join.setReducerClass(JoinReducer.class);
    join.setOutputFormatClass(SequenceFileOutputFormat.class);
    join.setOutputKeyClass(BlockKey.class);
    join.setOutputValueClass(Block.class);
    Path between = execution.execute(join, bytes);

    Job order = execution.newJob("order");
    order.setInputFormatClass(JoinedBlocks.class);
    Parcels.setPath(order.getConfiguration(), JoinedBlocks.FOLDER, between);
    Shuffles.inOrder(order, layout.buckets(), reducers, layout);
    execution.execute(order, bytes);
  }

  private static Ranges sample(List<SplitInput> inputs, int count, Configuration conf)
      throws IOException {
    KeyRanges.Sample sample = new KeyRanges.Sample();
    ByteSink key = new ByteSink();
    int rows = count * SAMPLE_ROWS_PER_RANGE;
    RowSampler.spread(
        inputs.get(0), rows, conf, (row, position) -> sample.add(keyOf(position, 0, key), 0));
    RowSampler.spread(
        inputs.get(1),
        rows / 8,
        conf,
        (row, position) -> sample.add(keyOf(JoinOutput.ABSENT, position, key), 0));
    return new Ranges(sample.cut(count));
  }

  private static Slice keyOf(long leftPosition, long rightPosition, ByteSink key) {
    key.clear().putBigEndian(leftPosition, Long.BYTES);
    key.putBigEndian(rightPosition, Long.BYTES);
    return key.slice();
  }

  /**
   * The first job's blocks. Its folder is listed as it is, where Hadoop would take the name for a
   * glob.
   */
  public static final class JoinedBlocks extends SequenceFileInputFormat<BlockKey, Block> {
    private static final String FOLDER = "tenon.joined.folder";

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
      Path folder = Parcels.getPath(job.getConfiguration(), FOLDER);
      return List.of(
          Locations.fileSystem(folder, job.getConfiguration())
              .listStatus(folder, path -> path.getName().startsWith("part-")));
    }
  }

  /** Joins its buckets into blocks for the second job. */
  public static final class JoinReducer extends BucketReducer<BlockKey, Block> {
    @Override
    protected RowBatch.Sink sink(Context context) {
      return (segment, batch) -> {
        throw new IllegalStateException("the second job writes the rows");
      };
    }

    @Override
    protected Buckets start(TaskScope scope, int reducer, Context context) throws IOException {
      Ranges layout = Parcels.receive(scope.conf(), Ranges.class);
      return new BucketJoin(
          scope, new KeyedOutput(layout, scope.blockWriter(context, layout.buckets(), 0, reducer)));
    }
  }

  private static final class KeyedOutput implements JoinOutput {
    private final Ranges layout;
    private final BlockWriter blocks;
    private final ByteSink text = new ByteSink();
    private final ByteSink keyBytes = new ByteSink();

    KeyedOutput(Ranges layout, BlockWriter blocks) {
      this.layout = layout;
      this.blocks = blocks;
    }

    @Override
    public ByteSink begin(Lane lane) {
      return text.clear();
    }

    @Override
    public void end(Lane lane, long leftPosition, long rightPosition) throws IOException {
      Slice key = keyOf(leftPosition, rightPosition, keyBytes);
      blocks.add(layout.bucketOf(lane.output, key), key, 0, text.slice(), Entry.NO_TRAILER);
    }

    @Override
    public void finish() throws IOException {
      blocks.finish();
    }
  }
}
