package io.tenon.job.task;

import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Reducer;

/** The base of all reducers. Each is called once, and takes its buckets in turn. */
public abstract class TaskReducer<S> extends Reducer<BlockKey, Block, Writable, Writable> {
  protected abstract void reduce(S spec, Buckets buckets, Task task) throws IOException;

  @Override
  public final void run(Context context) throws IOException {
    Task.run(
        context,
        task -> {
          task.heartbeat().stopIfAnyFailed();
          reduce(task.jobSpec(), new Buckets(context, task), task);
        });
  }
}
