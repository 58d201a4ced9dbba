package io.tenon.job.task;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A range of the chunks of one input. */
public final class ChunkSplit extends InputSplit implements Writable {
  private final String[] hosts;
  private int input;
  private int firstChunk;
  private int endChunk;
  private long bytes;

  /** Known only in the task. */
  long bytesRead;

  public ChunkSplit() {
    this(0, 0, 0, 0, new String[0]);
  }

  public ChunkSplit(int input, int firstChunk, int endChunk, long bytes, String[] hosts) {
    this.input = input;
    this.firstChunk = firstChunk;
    this.endChunk = endChunk;
    this.bytes = bytes;
    this.hosts = hosts;
  }

  public int input() {
    return input;
  }

  /** It orders the splits as their input is ordered, which task numbers do not. */
  public int firstChunk() {
    return firstChunk;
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
