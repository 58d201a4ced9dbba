package io.tenon.shuffle;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.jspecify.annotations.Nullable;

/**
 * What Hadoop sorts blocks by: the bucket, then the tag, then the input order. Reducers group by
 * the bucket alone, so a bucket's rows arrive tag by tag and in input order.
 */
public final class BlockKey implements WritableComparable<BlockKey> {
  private static final int BYTES = Integer.BYTES + 1 + Long.BYTES;

  private int bucket;
  private int tag;
  private long order;

  public BlockKey() {}

  public BlockKey(int bucket, int tag, long order) {
    this.bucket = bucket;
    this.tag = tag;
    this.order = order;
  }

  public int bucket() {
    return bucket;
  }

  public int tag() {
    return tag;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(bucket);
    out.writeByte(tag);
    out.writeLong(order);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    bucket = in.readInt();
    tag = in.readByte();
    order = in.readLong();
  }

  @Override
  public int compareTo(BlockKey other) {
    if (bucket != other.bucket) {
      return Integer.compare(bucket, other.bucket);
    }
    return tag != other.tag ? Integer.compare(tag, other.tag) : Long.compare(order, other.order);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BlockKey key && compareTo(key) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(bucket, tag, order);
  }

  @Override
  public String toString() {
    return "bucket " + bucket + ", tag " + tag + ", order " + order;
  }

  /** No field is negative, so the bytes order as the keys do. */
  public static final class Order extends WritableComparator {
    public Order() {
      super(BlockKey.class);
    }

    @Override
    public int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
      return Arrays.compareUnsigned(a, aFrom, aFrom + BYTES, b, bFrom, bFrom + BYTES);
    }
  }

  /** Groups the blocks of a bucket. */
  public static final class SameBucket extends WritableComparator {
    public SameBucket() {
      super(BlockKey.class);
    }

    @Override
    public int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
      return Integer.compare(readInt(a, aFrom), readInt(b, bFrom));
    }

    @Override
    public int compare(Object a, Object b) {
      return Integer.compare(((BlockKey) a).bucket, ((BlockKey) b).bucket);
    }
  }
}
