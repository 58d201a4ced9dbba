package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.output.sink.Segment;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.ReduceContext;

/**
 * Learns from all mappers which keys of the table found a partner. It alone accounts for the
 * table's rows.
 */
public final class ReplicatedReducer
    extends TaskReducer<IntWritable, BytesWritable, NullWritable, NullWritable> {
  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    new Joiner(spec.rules(), task, new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false))
        .accountForTable(spec.tableSide(), table.rows(), sum(context, table, spec), null);
    if (table.evidence().stream().anyMatch(chunk -> chunk.counts().bad() > 0)) {
      // Loading passes over bad rows, so writing them down takes another reading.
      List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
      new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task).source().drain();
    } else {
      table.evidence().forEach(chunk -> task.input().report(chunk, Accounting.FULL));
    }
  }

  static MatchedKeys sum(
      ReduceContext<IntWritable, BytesWritable, ?, ?> context,
      ReplicatedTable table,
      ReplicatedJoin.Spec spec)
      throws IOException, InterruptedException {
    MatchedKeys matched = new MatchedKeys(table.rows().size(), spec.tableSide());
    while (context.nextKey()) {
      for (BytesWritable encoded : context.getValues()) {
        matched.add(encoded.copyBytes());
      }
    }
    return matched;
  }
}
