package io.tenon.pig.load;

import static java.util.Objects.requireNonNull;

import io.tenon.input.Chunk;
import io.tenon.pig.script.LoadPass;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/** Consecutive chunks of a LOAD's files. */
public final class SourceSplit extends InputSplit implements Writable {
  private record Content(Source source, LoadPass pass, List<Chunk> chunks)
      implements Serializable {}

  private final String[] hosts;
  private @Nullable Content content;

  public SourceSplit() {
    hosts = new String[0];
  }

  SourceSplit(Source source, LoadPass pass, List<Chunk> chunks, String[] hosts) {
    this.hosts = hosts;
    content = new Content(source, pass, chunks);
  }

  Source source() {
    return requireNonNull(content).source();
  }

  LoadPass pass() {
    return requireNonNull(content).pass();
  }

  List<Chunk> chunks() {
    return requireNonNull(content).chunks();
  }

  /** Orders the splits as the input is ordered. */
  public int number() {
    return chunks().isEmpty() ? 0 : chunks().get(0).ordinal();
  }

  /** The length is never 0, since Pig drops empty splits. */
  @Override
  public long getLength() {
    return Math.max(chunks().stream().mapToLong(Chunk::textBytes).sum(), 1);
  }

  @Override
  public String[] getLocations() {
    return hosts.clone();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    Text.writeString(out, ObjectSerializer.serialize(content));
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    content = (Content) ObjectSerializer.deserialize(Text.readString(in));
  }
}
