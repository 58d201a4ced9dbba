package io.tenon.join.replicated;

import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.MatchedKeys;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;

/**
 * Adds up the matched keys of some mappers, where there are too many for the {@link
 * ReplicatedReducer} alone.
 */
public final class MatchedKeysMerger
    extends TaskReducer<IntWritable, BytesWritable, NullWritable, NullWritable> {
  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    MatchedKeys matched = ReplicatedReducer.sum(context, ReplicatedTable.load(spec, task), spec);
    task.output().record(new IntWritable(task.number()), new BytesWritable(matched.encode()));
  }
}
