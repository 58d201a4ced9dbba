package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.job.Shuffles;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.Task;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Numbers the left rows from 1, in input order, however they were split. A match is labelled with
 * that of its first left row. A mapper knows only the numbers within its split, so it tells every
 * reducer of the first pass how many rows it had.
 */
final class RowNumbers {
  private final SplitInput left;
  private final long[] splitRows;

  /** By chunk, the rows of the splits before its own. */
  private long[] before = new long[0];

  RowNumbers(SplitInput left) {
    this.left = left;
    splitRows = new long[left.splitCount() + 1];
  }

  static void announce(ChunkSplit split, long rows, PassSpec spec, Task task) throws IOException {
    byte[] count =
        ByteBuffer.allocate(Integer.BYTES + Long.BYTES)
            .putInt(split.number())
            .putLong(rows)
            .array();
    for (int reducer = 0; reducer < spec.reducers(); reducer++) {
      int bucket = Shuffles.firstBucketOf(reducer, spec.ranges().count(), spec.reducers());
      task.emit(new BlockKey(bucket, PassSpec.COUNT_TAG, split.number()), Block.of(count));
    }
  }

  void receive(Block announcement) throws IOException {
    ByteBuffer count = ByteBuffer.wrap(announcement.readInto(new ByteSink()).toArray());
    splitRows[count.getInt()] = count.getLong();
  }

  /** In later passes nothing is announced, and rows carry their whole number. */
  long of(OpenRow row) {
    if (before.length == 0) {
      before = rowsBeforeChunks();
    }
    return before[Chunk.ordinalOf(row.position())] + row.number();
  }

  private long[] rowsBeforeChunks() {
    long[] byChunk = new long[left.chunks().size()];
    long rows = 0;
    for (int split = 0; split < left.splitCount(); split++) {
      for (Chunk chunk : left.chunksOf(split)) {
        byChunk[chunk.ordinal()] = rows;
      }
      rows += splitRows[split];
    }
    return byChunk;
  }
}
