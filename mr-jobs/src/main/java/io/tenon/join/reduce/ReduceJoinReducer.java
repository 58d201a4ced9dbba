package io.tenon.join.reduce;

import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.PositionRanges;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;

/** Joins its buckets, into its own segments or into blocks that a second job puts in order. */
final class ReduceJoinReducer extends TaskReducer<ReduceJoin.Spec> {
  @Override
  protected void reduce(ReduceJoin.Spec spec, Buckets buckets, Task task) throws IOException {
    PositionRanges order = spec.order();
    if (order == null) {
      join(buckets, spec, task, new SegmentOutput(task.output(), task.number(), false));
    } else {
      BlockWriter blocks = task.newBlockRecorder(order.buckets(), 0, 1);
      join(buckets, spec, task, order.dealingInto(blocks));
      blocks.finish();
    }
  }

  private static void join(Buckets buckets, ReduceJoin.Spec spec, Task task, JoinOutput out)
      throws IOException {
    Joiner joiner = new Joiner(spec.rules(), task, out);
    try (BucketJoin join = new BucketJoin(spec, joiner, task)) {
      while (buckets.next()) {
        join.join(buckets);
      }
    }
  }
}
