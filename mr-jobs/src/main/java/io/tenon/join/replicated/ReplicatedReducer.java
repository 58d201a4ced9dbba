package io.tenon.join.replicated;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.JoinOutput;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.output.sink.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.IOException;
import java.util.List;

/**
 * Learns which keys of the table found a partner. As one of several, it only adds those up for the
 * next job. As the only one, it accounts for the table's rows, which no other task does.
 */
final class ReplicatedReducer extends TaskReducer {
  @Override
  protected void reduce(Buckets buckets, Task task) throws IOException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    MatchedKeys matched = new MatchedKeys(table.rows().size(), spec.tableSide());
    while (buckets.next()) {
      for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
        matched.add(block.readInto(new ByteSink()).toArray());
      }
    }
    if (spec.reducers() > 1) {
      task.output().record(new BlockKey(0, 0, task.number()), Block.of(matched.encode()));
      return;
    }
    JoinOutput out = new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false);
    new Joiner(spec.rules(), task, out)
        .accountForTable(spec.tableSide(), table.rows(), matched, null);
    if (table.evidence().stream().anyMatch(chunk -> chunk.counts().get(RowCounter.BAD) > 0)) {
      // Loading passes over bad rows, so writing them down takes another reading.
      List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
      new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task).source().drain();
    } else {
      table.evidence().forEach(chunk -> task.input().report(chunk, Accounting.FULL));
    }
  }
}
