package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.Custody;
import io.tenon.join.rules.Hits;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;

/**
 * Learns from all mappers which keys of the table found a partner, and settles the table's rows.
 */
public final class ReplicatedReducer
    extends TaskReducer<IntWritable, BytesWritable, NullWritable, NullWritable> {
  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    Hits hits = new Hits(table.rows().size());
    while (context.nextKey()) {
      for (BytesWritable encoded : context.getValues()) {
        hits.add(ByteBuffer.wrap(encoded.getBytes(), 0, encoded.getLength()));
      }
    }
    Joiner joiner =
        new Joiner(
            spec.rules(), task, new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false));
    joiner.settle(spec.tableSide(), table.rows(), hits, key -> Custody.SOLE);
    joiner.reportCounts();
    reportChunks(table, spec, task);
  }

  /** Every task that loads the table passes over its bad rows. This one alone writes them down. */
  private static void reportChunks(ReplicatedTable table, ReplicatedJoin.Spec spec, Task task)
      throws IOException {
    if (table.evidence().stream().allMatch(chunk -> chunk.counts().bad() == 0)) {
      table.evidence().forEach(task.input()::report);
      return;
    }
    List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
    try (JoinRows rows =
        new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task)) {
      boolean more = true;
      while (more) {
        more = rows.next();
      }
    }
  }
}
