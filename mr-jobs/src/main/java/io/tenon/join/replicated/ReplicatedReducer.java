package io.tenon.join.replicated;

import static java.util.Objects.requireNonNull;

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
import io.tenon.runtime.JobFolder;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/**
 * Learns which keys of the table found a partner. As one of several, it only adds those up for the
 * next job. As the only one, it accounts for the table's rows, which no other task does.
 */
final class ReplicatedReducer extends TaskReducer<ReplicatedJoin.Spec> {

  @Override
  protected void reduce(ReplicatedJoin.Spec spec, Buckets buckets, Task task) throws IOException {
    Block block = buckets.next() ? buckets.nextBlock() : null;
    TableSummary summary = null;
    for (;
        block != null && buckets.tag() == ReplicatedJoin.SUMMARY_TAG;
        block = buckets.nextBlock()) {
      // One mapper with an unmatched left row is enough, and the summaries agree on all else.
      if (summary == null || !summary.hasUnmatchedLeft()) {
        summary = JobFolder.read(new ByteArrayInputStream(bytesOf(block)), TableSummary.class);
      }
    }
    ReplicatedTable table = summary == null ? ReplicatedTable.load(spec, task) : null;
    int rows = summary != null ? summary.rows() : requireNonNull(table).rows().size();
    MatchedKeys matched = new MatchedKeys(rows, spec.tableSide());
    for (; block != null; block = buckets.nextBlock()) {
      matched.add(bytesOf(block));
    }
    if (spec.reducers() > 1) {
      BlockKey key = new BlockKey(0, ReplicatedJoin.MATCHED_TAG, task.number());
      task.output().record(key, Block.of(matched.encode()));
      return;
    }
    Joiner joiner =
        new Joiner(
            spec.rules(), task, new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false));
    if (summary != null
        && summary.isPlain()
        && joiner.accountByCount(spec.tableSide(), matched, summary.hasUnmatchedLeft())) {
      summary.evidence().forEach(chunk -> task.input().report(chunk, Accounting.FULL));
    } else {
      accountFor(
          table != null ? table : ReplicatedTable.load(spec, task), matched, joiner, spec, task);
    }
  }

  private static byte[] bytesOf(Block block) throws IOException {
    return block.readInto(new ByteSink()).toArray();
  }

  private static void accountFor(
      ReplicatedTable table,
      MatchedKeys matched,
      Joiner joiner,
      ReplicatedJoin.Spec spec,
      Task task)
      throws IOException {
    joiner.accountForTable(spec.tableSide(), table.rows(), matched, null);
    if (table.hasBadRows()) {
      // Loading passes over bad rows, so writing them down takes another reading.
      List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
      new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task).source().drain();
    } else {
      table.evidence().forEach(chunk -> task.input().report(chunk, Accounting.FULL));
    }
  }
}
