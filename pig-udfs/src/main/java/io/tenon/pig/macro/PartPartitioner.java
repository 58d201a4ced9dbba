package io.tenon.pig.macro;

import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.pig.impl.io.PigNullableWritable;

/** For PARTITION BY, when the key is the number of the part. */
public final class PartPartitioner extends Partitioner<PigNullableWritable, Writable> {
  @Override
  public int getPartition(PigNullableWritable key, Writable value, int parts) {
    return (Integer) key.getValueAsPigType();
  }
}
