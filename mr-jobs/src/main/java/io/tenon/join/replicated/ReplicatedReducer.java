package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;

/**
 * Learns from all mappers which keys of the table found a partner, and settles the table's rows.
 */
public final class ReplicatedReducer
    extends TaskReducer<NullWritable, BytesWritable, NullWritable, NullWritable> {
  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    BitSet found = new BitSet();
    while (context.nextKey()) {
      for (BytesWritable bits : context.getValues()) {
        found.or(BitSet.valueOf(ByteBuffer.wrap(bits.getBytes(), 0, bits.getLength())));
      }
    }
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    Joiner joiner =
        new Joiner(
            spec.rules(),
            task,
            new SegmentOutput(task.output(), SegmentOutput.LAST_SEGMENTS, false));
    joiner.settle(spec.tableSide(), table.rows(), found, key -> true);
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
