package io.tenon.join.merge;

import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRow;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SortedJoin;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;

/**
 * Merges a split of the left input with the right rows in its range of keys. It settles the right
 * rows from its own first key up to, but not including, the next split's first key.
 */
public final class MergeMapper extends InputMapper<NullWritable, NullWritable> {

  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    MergeJoin.Spec spec = task.spec(MergeJoin.Spec.class);
    JoinRules rules = spec.rules();
    int number = split.firstChunk();
    OrderCheck order = new OrderCheck(rules, Side.LEFT, task);
    // The first task starts at the right's start. Any other that has no key has no right rows.
    OrderCheck.First first = number == 0 ? null : order.firstIn(task.input().chunksOf(split));
    boolean readsRight = number == 0 || first != null;
    OrderCheck.First next = readsRight ? order.firstAfter(split) : null;

    Joiner joiner =
        new Joiner(rules, task, new SegmentOutput(task.output(), number, rules.keepOrder()));
    try (JoinRows lefts = JoinRows.of(split, rules, task);
        RightRange rights =
            new RightRange(
                spec, task, first == null ? null : first.key(), next == null ? null : next.key());
        SortedJoin join =
            new SortedJoin(
                readsRight ? rights : () -> null, rights::owns, joiner, task.spills().share(2))) {
      while (lefts.next()) {
        JoinRow left = lefts.row();
        order.next(lefts.key(), left.position());
        join.joinLeft(lefts.key(), left);
      }
      if (next != null) {
        order.next(next.key(), next.position());
      }
      join.finish();
    }
    joiner.reportCounts();
  }
}
