package io.tenon.join.replicated;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.output.sink.Segment;
import io.tenon.shuffle.Block;
import java.io.IOException;
import java.util.List;

/**
 * Learns from all mappers which keys of the table found a partner. It alone accounts for the
 * table's rows.
 */
public final class ReplicatedReducer extends TaskReducer {
  @Override
  protected void reduce(Buckets buckets, Task task) throws IOException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    new Joiner(spec.rules(), task, new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false))
        .accountForTable(spec.tableSide(), table.rows(), sum(buckets, table, spec), null);
    if (table.evidence().stream().anyMatch(chunk -> chunk.counts().get(RowCounter.BAD) > 0)) {
      // Loading passes over bad rows, so writing them down takes another reading.
      List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
      new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task).source().drain();
    } else {
      table.evidence().forEach(chunk -> task.input().report(chunk, Accounting.FULL));
    }
  }

  static MatchedKeys sum(Buckets buckets, ReplicatedTable table, ReplicatedJoin.Spec spec)
      throws IOException {
    MatchedKeys matched = new MatchedKeys(table.rows().size(), spec.tableSide());
    while (buckets.next()) {
      for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
        matched.add(block.readInto(new ByteSink()).toArray());
      }
    }
    return matched;
  }
}
