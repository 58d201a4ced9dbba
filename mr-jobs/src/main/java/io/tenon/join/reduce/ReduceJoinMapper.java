package io.tenon.join.reduce;

import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;

/** Appends each row to its key's bucket. */
final class ReduceJoinMapper extends InputMapper<ReduceJoin.Spec> {
  @Override
  protected void map(ReduceJoin.Spec spec, ChunkSplit split, Task task) throws IOException {
    Side side = Side.of(split.input());
    int tag = side == Side.RIGHT ? ReduceJoin.BUILD_TAG : ReduceJoin.PROBE_TAG;
    BlockWriter blocks = task.newBlockWriter(spec.routing().buckets(), tag, split);
    Router router = new Router(spec, side, blocks, task.conf());
    try (JoinRows rows = JoinRows.of(split, spec.rules(), task)) {
      rows.source().forEach(() -> router.route(rows));
    }
    blocks.finish();
  }
}
