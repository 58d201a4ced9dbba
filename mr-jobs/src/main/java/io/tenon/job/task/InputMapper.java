package io.tenon.job.task;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * The base of all mappers that read an input. Each gets one record: its split. {@code S} is the
 * spec of its job.
 */
public abstract class InputMapper<S> extends Mapper<NullWritable, ChunkSplit, Writable, Writable> {
  protected abstract void map(S spec, ChunkSplit split, Task task) throws IOException;

  @Override
  protected final void map(NullWritable unused, ChunkSplit split, Context context)
      throws IOException {
    Task.run(context, task -> map(task.jobSpec(), split, task));
  }
}
