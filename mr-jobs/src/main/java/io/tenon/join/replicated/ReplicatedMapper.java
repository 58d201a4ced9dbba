package io.tenon.join.replicated;

import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.join.rules.Side;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;

/** Joins its rows to the replicated table, and emits which of the table's keys it has met. */
public final class ReplicatedMapper extends InputMapper<NullWritable, BytesWritable> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context)
      throws IOException, InterruptedException {
    if (task.input().chunksOf(split).isEmpty()) {
      return;
    }
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    JoinTable.Probe probe = ReplicatedTable.load(spec, task).rows().newProbe();
    Joiner joiner =
        new Joiner(spec.rules(), task, new SegmentOutput(task.output(), split.firstChunk(), false));
    try (JoinRows rows = JoinRows.of(split, spec.rules(), task)) {
      while (rows.next()) {
        if (spec.tableSide() == Side.RIGHT) {
          joiner.joinLeft(rows.row(), probe.find(rows.key()));
        } else {
          joiner.joinRight(rows.row(), probe.find(rows.key()));
        }
      }
    }
    joiner.reportCounts();
    context.write(NullWritable.get(), new BytesWritable(probe.found().toByteArray()));
  }
}
