package io.tenon.job.task;

import io.tenon.output.sink.SegmentWriter;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Collections;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.jspecify.annotations.Nullable;

/** A reducer's buckets in order, and the blocks of each: by tag, and then in input order. */
public final class Buckets {

  private final ReduceContext<BlockKey, Block, ?, ?> context;
  private final Counter bytes;
  private final Task task;
  private final int reducer;
  private Iterator<Block> blocks = Collections.emptyIterator();
  private BlockKey key = new BlockKey();
  private int number;

  Buckets(ReduceContext<BlockKey, Block, ?, ?> context, Task task) {
    this.context = context;
    this.task = task;
    reducer = task.number();
    bytes = ProgressCounter.BYTES_REDUCED.in(context);
  }

  /** Moves to the next bucket that has any rows. */
  public boolean next() throws IOException {
    try {
      if (!context.nextKey()) {
        return false;
      }
      key = context.getCurrentKey();
      number = key.bucket();
      blocks = context.getValues().iterator();
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  public int number() {
    return number;
  }

  /** Null after the bucket's last. A block is valid until the next is asked for. */
  public @Nullable Block nextBlock() {
    if (!blocks.hasNext()) {
      return null;
    }
    Block block = blocks.next().in(task.channel().blockStore());
    bytes.increment(block.length());
    task.counts().addReceived(reducer, block.rows());
    task.heartbeat().beat();
    return block;
  }

  /** The current block's tag. Hadoop reads each value's own key into the same object as it goes. */
  public int tag() {
    return key.tag();
  }

  /** The bucket's rows in the order of their keys. The sorter must be cleared afterwards. */
  public EntryCursor sort(BucketSorter sorter) throws IOException {
    for (Block block = nextBlock(); block != null; block = nextBlock()) {
      sorter.add(block);
    }
    return sorter.sorted();
  }

  /** Writes the bucket's rows in the order of their keys. */
  public void writeSorted(BucketSorter sorter, SegmentWriter out) throws IOException {
    EntryCursor sorted = sort(sorter);
    for (Entry entry = sorted.next(); entry != null; entry = sorted.next()) {
      out.write(entry.payload());
    }
    sorter.clear();
  }
}
