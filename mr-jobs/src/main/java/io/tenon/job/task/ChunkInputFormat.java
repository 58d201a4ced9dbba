package io.tenon.job.task;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.SortBuffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Gives each map task its split as one record. That keeps Hadoop's cost for each record, its
 * counters and locks, out of the row loop.
 */
public final class ChunkInputFormat extends InputFormat<NullWritable, ChunkSplit> {
  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException {
    Configuration conf = context.getConfiguration();
    TaskSpec spec = JobChannel.of(conf).receive(TaskSpec.class);
    List<InputSplit> splits = new ArrayList<>();
    for (int index : spec.mapped()) {
      SplitInput input = spec.inputs().get(index);
      for (int split = 0; split < input.splitCount(); split++) {
        splits.add(new ChunkSplit(input, split, conf));
      }
    }
    // Even an empty input gets a task, so that the job runs as any other does.
    return splits.isEmpty()
        ? List.of(new ChunkSplit(spec.inputs().get(spec.mapped().get(0)), 0, conf))
        : splits;
  }

  @Override
  public RecordReader<NullWritable, ChunkSplit> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    SortBuffer.fit(context.getConfiguration(), ((ChunkSplit) split).getLength());
    return new OneRecord();
  }

  /**
   * Tells Hadoop that a map task has read more of its split. Hadoop starts duplicates of slow tasks
   * by this figure, and asks for it only along with a record.
   */
  static void advance(TaskAttemptContext context, Chunk chunk, long bytes) {
    if (context instanceof MapContext<?, ?, ?, ?> map
        && map.getInputSplit() instanceof ChunkSplit split
        && split.input() == chunk.inputIndex()) {
      split.bytesRead += bytes;
      try {
        map.nextKeyValue();
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException("a split's one record is neither read nor waited for", e);
      }
    }
  }

  private static final class OneRecord extends RecordReader<NullWritable, ChunkSplit> {
    private ChunkSplit split = new ChunkSplit();
    private long requests;

    @Override
    public void initialize(InputSplit given, TaskAttemptContext context) {
      split = (ChunkSplit) given;
    }

    @Override
    public boolean nextKeyValue() {
      return requests++ == 0;
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public ChunkSplit getCurrentValue() {
      return split;
    }

    @Override
    public float getProgress() {
      return Math.min((float) split.bytesRead / (float) Math.max(split.getLength(), 1), 1);
    }

    @Override
    public void close() {}
  }
}
