package io.tenon.shuffle;

import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/**
 * What Hadoop sorts blocks by: the bucket, then the tag, then the input order. Reducers group by
 * the bucket alone, so a bucket's rows arrive tag by tag and in input order. No number is negative,
 * so the bytes order as the numbers do.
 */
public final class BlockKey extends BytesWritable {
  static {
    WritableComparator.define(BlockKey.class, new BytesWritable.Comparator());
  }

  public BlockKey() {}

  public BlockKey(int bucket, int tag, long order) {
    super(
        ByteBuffer.allocate(Integer.BYTES + 1 + Long.BYTES)
            .putInt(bucket)
            .put((byte) tag)
            .putLong(order)
            .array());
  }

  public int bucket() {
    return WritableComparator.readInt(getBytes(), 0);
  }

  public int tag() {
    return getBytes()[Integer.BYTES];
  }

  /** Groups the blocks of a bucket. */
  public static final class SameBucket extends WritableComparator {
    public SameBucket() {
      super(BlockKey.class, /* createInstances= */ true);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return Integer.compare(((BlockKey) a).bucket(), ((BlockKey) b).bucket());
    }
  }
}
