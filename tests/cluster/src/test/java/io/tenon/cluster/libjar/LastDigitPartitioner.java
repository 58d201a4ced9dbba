package io.tenon.cluster.libjar;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** A user's partitioner, which reaches the job only through -libjars. */
public final class LastDigitPartitioner extends Partitioner<Text, Text> {
  @Override
  public int getPartition(Text key, Text row, int reducers) {
    return (key.charAt(key.getLength() - 1) - '0') % reducers;
  }
}
