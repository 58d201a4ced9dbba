package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Probe;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;

/** Looks up its rows for the {@link HitCensus}, and writes none. */
public final class HitCensusMapper extends InputMapper<IntWritable, BytesWritable> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context)
      throws IOException, InterruptedException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    Probe probe = new Probe(ReplicatedTable.load(spec, task).rows());
    try (JoinRows rows =
        new JoinRows(
            spec.rules(), Side.LEFT, task.input().chunksOf(split), Accounting.NONE, task)) {
      while (rows.next()) {
        probe.find(rows.key());
      }
    }
    ReplicatedMapper.emit(split, probe.hits(), context);
  }
}
