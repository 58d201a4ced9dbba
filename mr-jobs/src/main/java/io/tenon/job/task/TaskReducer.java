package io.tenon.job.task;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Reducer;

/** The base of all reducers. Each is called once, and takes its keys from the context. */
public abstract class TaskReducer<K, V, KO, VO> extends Reducer<K, V, KO, VO> {
  protected abstract void reduce(Task task, Context context)
      throws IOException, InterruptedException;

  @Override
  public final void run(Context context) throws IOException, InterruptedException {
    Task.run(
        context,
        task -> {
          task.heartbeat().stopIfAnyFailed();
          reduce(task, context);
        });
  }
}
