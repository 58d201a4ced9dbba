package io.tenon.job;

import io.tenon.input.SplitInput;
import io.tenon.job.task.RecordFile;
import io.tenon.job.task.TaskReducer;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.runtime.JobFolder;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.KeyRanges;
import io.tenon.text.Messages;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

/** Sets a job up to shuffle blocks. */
public final class Shuffles {
  private static final int SAMPLE_ROWS_PER_RANGE = 12;
  private static final int MIN_SAMPLE_ROWS = 2048;
  private static final int MAX_SAMPLE_ROWS = 1 << 18;

  private Shuffles() {}

  /**
   * Blocks are grouped by bucket, and sorted within it by tag and input order. Each reducer gets an
   * equal run of buckets, so that outputs are in one order and scratch files are freed in turn.
   */
  public static void inOrder(
      Job job, Class<? extends TaskReducer<?>> reducerClass, int buckets, int reducers)
      throws IOException {
    Configuration conf = job.getConfiguration();
    job.setReducerClass(reducerClass);
    job.setNumReduceTasks(reducers);
    job.setMapOutputKeyClass(BlockKey.class);
    job.setMapOutputValueClass(Block.class);

    job.setGroupingComparatorClass(BlockKey.SameBucket.class);

    if (reducers == 1) {
      return;
    }
    Path file = new Path(JobFolder.of(conf), "partitions");
    try (SequenceFile.Writer points =
        new RecordFile(file.toUri()).create(NullWritable.class, conf)) {
      for (int reducer = 1; reducer < reducers; reducer++) {
        points.append(
            new BlockKey(firstBucketOf(reducer, buckets, reducers), 0, 0), NullWritable.get());
      }
    }
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(conf, file);
    conf.setBoolean(TotalOrderPartitioner.NATURAL_ORDER, false);
  }

  /** There must be at least as many buckets as reducers. */
  public static int firstBucketOf(int reducer, int buckets, int reducers) {
    return (int) ((long) reducer * buckets / reducers);
  }

  /** Samples an input's keys, and cuts their order into ranges. */
  public static KeyRanges sampleRanges(SplitInput input, Key key, int count, Configuration conf)
      throws IOException {
    KeyRanges.Sample sample = new KeyRanges.Sample();
    KeyEncoder keys = new KeyEncoder(key);
    input.sample(
        rowsToSample(count),
        key::has,
        conf,
        (row, position) -> sample.add(keys.encode(row), position));
    return sample.cut(count);
  }

  /** How many sampled rows it takes to cut this many ranges. */
  public static int rowsToSample(int ranges) {
    return ranges == 1
        ? 0
        : Math.max(MIN_SAMPLE_ROWS, Math.min(ranges * SAMPLE_ROWS_PER_RANGE, MAX_SAMPLE_ROWS));
  }

  /** For {@code --explain}. */
  public static String describe(int count, String noun, int reducers) {
    return "shuffle: " + Messages.count(count, noun) + " to " + Messages.count(reducers, "reducer");
  }
}
