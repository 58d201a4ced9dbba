package io.tenon.shuffle;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Many rows of one bucket, as one value of the shuffle. Between machines it carries their bytes.
 * Within one process it carries only their address in the {@link BlockStore}.
 */
public final class Block implements Writable {
  private static final long INLINE = -1;

  private byte[] bytes = new byte[0];
  private int from;
  private int length;
  private int rows;
  private long address = INLINE;
  private @Nullable BlockStore store;

  /** A block that holds something other than rows. */
  public static Block of(byte[] content) {
    Block block = new Block();
    block.carry(content, 0, content.length, 0);
    return block;
  }

  /** Keeps the array; it does not copy it. */
  void carry(byte[] content, int contentFrom, int contentLength, int rowCount) {
    bytes = content;
    from = contentFrom;
    length = contentLength;
    rows = rowCount;
    address = INLINE;
  }

  void pointTo(long storedAt, int contentLength, int rowCount) {
    length = contentLength;
    rows = rowCount;
    address = storedAt;
  }

  public int length() {
    return length;
  }

  public int rows() {
    return rows;
  }

  /** Tells a block that has arrived where its address leads. */
  public Block in(@Nullable BlockStore shared) {
    store = shared;
    return this;
  }

  /** A block can be read only once. */
  void copyTo(byte[] into, int at) throws IOException {
    if (address == INLINE) {
      System.arraycopy(bytes, from, into, at, length);
    } else {
      requireNonNull(store).take(address, into, at, length);
    }
  }

  /** Its bytes, in place of the buffer's content. */
  public Slice readInto(ByteSink buffer) throws IOException {
    buffer.clear().extend(length);
    copyTo(buffer.bytes(), 0);
    return buffer.slice();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(length);
    out.writeInt(rows);
    out.writeLong(address);
    if (address == INLINE) {
      out.write(bytes, from, length);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    length = in.readInt();
    rows = in.readInt();
    address = in.readLong();
    if (address == INLINE) {
      if (bytes.length < length) {
        bytes = new byte[length];
      }
      from = 0;
      in.readFully(bytes, 0, length);
    }
  }
}
