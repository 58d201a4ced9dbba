package io.tenon.join.replicated;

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
import java.io.IOException;
import org.apache.commons.lang3.SerializationUtils;

/** Joins its rows to the replicated table, and emits which of the table's keys it has met. */
final class ReplicatedMapper extends InputMapper<ReplicatedJoin.Spec> {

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
      while (rows.source().nextBatch()) {
        if (table.order() == null) {
          joiner.join(spec.tableSide().other(), rows, probe);
        } else {
          joiner.joinAsOf(rows, table.order(), probe);
        }
      }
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
}
