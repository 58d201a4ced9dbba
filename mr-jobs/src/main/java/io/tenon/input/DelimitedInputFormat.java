package io.tenon.input;

import io.tenon.input.delimited.RowReader;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Gives each map task its consecutive chunks, to be read with a {@link RowReader}. Handing over
 * whole chunks keeps Hadoop's cost for each record, its counters and locks, out of the row loop.
 */
public final class DelimitedInputFormat extends InputFormat<NullWritable, Chunk> {
  /** The inputs that a job's map tasks read. */
  record Mapped(List<SplitInput> inputs) implements Serializable {}

  public static void setInputs(Job job, List<SplitInput> inputs) throws IOException {
    job.setInputFormatClass(DelimitedInputFormat.class);
    Parcels.send(job.getConfiguration(), Mapped.class, new Mapped(inputs));
  }

  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException {
    Configuration conf = context.getConfiguration();
    List<SplitInput> inputs = Parcels.receive(conf, Mapped.class).inputs();
    List<InputSplit> splits = new ArrayList<>();
    for (int index = 0; index < inputs.size(); index++) {
      SplitInput input = inputs.get(index);
      for (int split = 0; split < input.splitCount(); split++) {
        int first = input.splitStarts().get(split);
        List<Chunk> chunks = input.chunks().subList(first, input.splitEnd(split));
        long bytes = 0;
        for (Chunk chunk : chunks) {
          bytes += chunk.textBytes();
        }
        splits.add(
            new Split(index, first, input.splitEnd(split), bytes, hostsOf(chunks.get(0), conf)));
      }
    }
    // Even an empty input gets a task, so that the job runs as any other does.
    return splits.isEmpty() ? List.of(new Split()) : splits;
  }

  public static String[] hostsOf(Chunk chunk, Configuration conf) throws IOException {
    Path path = chunk.file().text().stored().path();
    FileSystem fs = Locations.fileSystem(path, conf);
    if (Locations.isLocal(fs)) {
      return new String[0];
    }
    BlockLocation[] blocks =
        fs.getFileBlockLocations(path, (chunk.startOffset() + chunk.endOffset()) / 2, 1);
    return blocks.length == 0 ? new String[0] : blocks[0].getHosts();
  }

  @Override
  public RecordReader<NullWritable, Chunk> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new ChunkList();
  }

  /**
   * Tells Hadoop that a map task, which has taken all its chunks, has read more of one. Hadoop
   * starts duplicates of slow tasks by this figure, and asks for it only along with a record.
   */
  public static void advance(TaskAttemptContext context, Chunk chunk, long bytes) {
    if (context instanceof MapContext<?, ?, ?, ?> map
        && map.getInputSplit() instanceof Split split
        && split.side == chunk.inputIndex()) {
      split.bytesRead += bytes;
      try {
        map.nextKeyValue();
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException("a chunk list neither reads nor waits", e);
      }
    }
  }

  /** A range of the chunks of one input. */
  public static final class Split extends InputSplit implements Writable {
    private final String[] hosts;
    private int input;
    private int firstChunk;
    private int endChunk;
    private long bytes;

    // Known only in the task.
    private int side = -1;
    private long bytesRead;

    public Split() {
      this(0, 0, 0, 0, new String[0]);
    }

    Split(int input, int firstChunk, int endChunk, long bytes, String[] hosts) {
      this.input = input;
      this.firstChunk = firstChunk;
      this.endChunk = endChunk;
      this.bytes = bytes;
      this.hosts = hosts;
    }

    /** The chunk after its last. */
    public int endChunk() {
      return endChunk;
    }

    @Override
    public long getLength() {
      return bytes;
    }

    @Override
    public String[] getLocations() {
      return hosts.clone();
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(input);
      out.writeInt(firstChunk);
      out.writeInt(endChunk);
      out.writeLong(bytes);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      input = in.readInt();
      firstChunk = in.readInt();
      endChunk = in.readInt();
      bytes = in.readLong();
    }
  }

  private static final class ChunkList extends RecordReader<NullWritable, Chunk> {
    private List<Chunk> chunks = List.of();
    private Split range = new Split();
    private int current = -1;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
      range = (Split) split;
      SplitInput input =
          Parcels.receive(context.getConfiguration(), Mapped.class).inputs().get(range.input);
      chunks = input.chunks().subList(range.firstChunk, range.endChunk);
      range.side = chunks.isEmpty() ? -1 : chunks.get(0).inputIndex();
    }

    @Override
    public boolean nextKeyValue() {
      current = Math.min(current + 1, chunks.size());
      return current < chunks.size();
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public Chunk getCurrentValue() {
      return chunks.get(current);
    }

    @Override
    public float getProgress() {
      return Math.min((float) range.bytesRead / (float) Math.max(range.bytes, 1), 1);
    }

    @Override
    public void close() {}
  }
}
