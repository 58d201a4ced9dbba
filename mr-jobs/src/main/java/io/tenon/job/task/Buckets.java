package io.tenon.job.task;

import io.tenon.output.sink.SegmentWriter;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockStore;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.jspecify.annotations.Nullable;

/** A reducer's buckets in order, and the blocks of each: by tag, and then in input order. */
public final class Buckets {
  /** How many rows a reducer has received so far. */
  public record Received(int reducer, long[] rows) implements Serializable {}

  private final ReduceContext<BlockKey, Block, ?, ?> context;
  private final Heartbeat heartbeat;
  private final Counter bytes;
  private final @Nullable BlockStore store;
  private final Received received;
  private Iterator<Block> blocks = Collections.emptyIterator();
  private int number;

  public Buckets(ReduceContext<BlockKey, Block, ?, ?> context, Task task) {
    this.context = context;
    heartbeat = task.heartbeat();
    bytes = ProgressCounter.BYTES_REDUCED.in(context);
    store = task.channel().blockStore();
    received = task.report(new Received(task.number(), new long[1]));
  }

  /** Moves to the next bucket that has any rows. */
  public boolean next() throws IOException, InterruptedException {
    if (!context.nextKey()) {
      return false;
    }
    number = context.getCurrentKey().bucket();
    blocks = context.getValues().iterator();
    return true;
  }

  public int number() {
    return number;
  }

  /** Null after the bucket's last. A block is valid until the next is asked for. */
  public @Nullable Block nextBlock() {
    if (!blocks.hasNext()) {
      return null;
    }
    Block block = blocks.next().in(store);
    bytes.increment(block.length());
    received.rows[0] += block.rows();
    heartbeat.beat();
    return block;
  }

  /** The current block's. Hadoop reads each value's own key into the same object as it goes. */
  public int tag() throws IOException, InterruptedException {
    return context.getCurrentKey().tag();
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
