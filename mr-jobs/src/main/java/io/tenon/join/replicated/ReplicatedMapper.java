package io.tenon.join.replicated;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.join.rules.Probe;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import org.apache.commons.lang3.SerializationUtils;

/** Joins its rows to the replicated table, and emits which of the table's keys it has met. */
final class ReplicatedMapper extends InputMapper<ReplicatedJoin.Spec> {
  /** Rows are looked up many at a time, but stay in the processor's nearest cache. */
  private static final int BATCH_BYTES = 16 << 10;

  @Override
  protected void map(ReplicatedJoin.Spec spec, ChunkSplit split, Task task) throws IOException {
    if (task.input().chunksOf(split).isEmpty()) {
      return;
    }
    ReplicatedTable table = ReplicatedTable.load(spec, task);
    Probe probe = new Probe(table.rows(), new MatchedKeys(table.rows().size(), spec.tableSide()));
    byte[] earlier = spec.earlierLookups().get(split.number());
    if (earlier != null) {
      probe.resumeAfter(earlier);
    }
    Joiner joiner =
        new Joiner(spec.rules(), task, new SegmentOutput(task.output(), split.number(), false));

    try (JoinRows rows = JoinRows.of(split, spec.rules(), task)) {
      join(rows, spec.tableSide().other(), probe, joiner);
    }
    if (spec.reducers() == 1 && !task.channel().isInProcess()) {
      byte[] summary = SerializationUtils.serialize(TableSummary.of(table, task));
      task.emit(new BlockKey(0, ReplicatedJoin.SUMMARY_TAG, split.number()), Block.of(summary));
    }
    int bucket = split.number() % spec.reducers();
    task.emit(
        new BlockKey(bucket, ReplicatedJoin.MATCHED_TAG, split.number()),
        Block.of(probe.matchedKeys().encode()));
  }

  private static void join(JoinRows rows, Side side, Probe probe, Joiner joiner)
      throws IOException {
    ByteSink batch = new ByteSink(2 * BATCH_BYTES);
    while (rows.next()) {
      ProjectedRow row = rows.row();
      Slice key = rows.key();
      if (batch.length() == 0 && probe.follow(key)) {
        joiner.join(side, key, row, probe);
      } else {
        Entry.append(key, row.position(), row.text(), row.cuts(), batch);
        if (batch.length() >= BATCH_BYTES) {
          joiner.join(side, batch.slice(), probe);
          batch.clear();
        }
      }
    }
    joiner.join(side, batch.slice(), probe);
  }
}
