package io.tenon.job.task;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** The base of all mappers that read an input. Each gets one record: its split. */
public abstract class InputMapper<K, V> extends Mapper<NullWritable, ChunkSplit, K, V> {
  protected abstract void map(ChunkSplit split, Task task, Context context)
      throws IOException, InterruptedException;

  @Override
  protected final void map(NullWritable unused, ChunkSplit split, Context context)
      throws IOException, InterruptedException {
    Task.run(context, task -> map(split, task, context));
  }
}
