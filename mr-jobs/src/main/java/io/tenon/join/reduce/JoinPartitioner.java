package io.tenon.join.reduce;

import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import org.apache.hadoop.mapreduce.Partitioner;

/** Routes a block by its bucket alone, so that both sides of the bucket meet. */
public final class JoinPartitioner extends Partitioner<BlockKey, Block> {
  @Override
  public int getPartition(BlockKey key, Block block, int reducers) {
    return key.bucket() % reducers;
  }
}
