package io.tenon.job;

import io.tenon.output.delimited.RowBatch;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;

/** The base of all reducers that take one bucket of blocks at a time. */
public abstract class BucketReducer<K, V> extends Reducer<BlockKey, Block, K, V> {
  /** A reducer's work on its buckets, which come in order. */
  public interface Buckets extends Closeable {
    /** Blocks come side by side, and within a side in input order. */
    void add(BlockKey key, Block block) throws IOException;

    void endBucket(int bucket) throws IOException;

    /** Called after the last bucket, unless the task has failed. */
    void finish() throws IOException;
  }

  protected abstract Buckets start(TaskScope scope, int reducer, Context context)
      throws IOException;

  /** Where finished rows go. */
  protected abstract RowBatch.Sink sink(Context context);

  @Override
  public final void run(Context context) throws IOException, InterruptedException {
    TaskScope scope = new TaskScope(context, sink(context));
    int reducer = context.getConfiguration().getInt(MRJobConfig.TASK_PARTITION, 0);
    scope.guard(
        () -> {
          try (Buckets buckets = start(scope, reducer, context)) {
            long rows = reduceAll(buckets, scope, context);
            buckets.finish();
            if (context.getNumReduceTasks() <= JobCounter.MAX_COUNTED_REDUCERS) {
              JobCounter.rowsOfReducer(reducer).in(context).increment(rows);
            }
          }
        });
  }

  private long reduceAll(Buckets buckets, TaskScope scope, Context context)
      throws IOException, InterruptedException {
    Counter reduced = scope.counter(JobCounter.BYTES_REDUCED);
    long rows = 0;
    while (context.nextKey()) {
      int bucket = 0;

      for (Block block : context.getValues()) {
        // Hadoop reads each value's own key into the same object as it goes.
        BlockKey key = context.getCurrentKey();
        bucket = key.bucket();
        buckets.add(key, block);
        rows += block.rows();
        reduced.increment(block.length());
        scope.tick();
      }
      buckets.endBucket(bucket);
    }
    return rows;
  }
}
