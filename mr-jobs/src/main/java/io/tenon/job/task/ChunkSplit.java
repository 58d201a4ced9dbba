package io.tenon.job.task;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** One split of one input. */
public final class ChunkSplit extends InputSplit implements Writable {
  private final String[] hosts;
  private int input;
  private int number;
  private long bytes;

  /** The task counts this as it reads, so it is not serialized. */
  long bytesRead;

  public ChunkSplit() {
    hosts = new String[0];
  }

  public ChunkSplit(SplitInput of, int number, Configuration conf) throws IOException {
    List<Chunk> chunks = of.chunksOf(number);
    input = of.index();
    this.number = number;
    bytes = chunks.stream().mapToLong(Chunk::textBytes).sum();
    hosts = chunks.isEmpty() ? new String[0] : chunks.get(0).hosts(conf);
  }

  public int input() {
    return input;
  }

  /** The split's place in its input. Task numbers do not follow that order. */
  public int number() {
    return number;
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
    out.writeInt(number);
    out.writeLong(bytes);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    input = in.readInt();
    number = in.readInt();
    bytes = in.readLong();
  }
}
