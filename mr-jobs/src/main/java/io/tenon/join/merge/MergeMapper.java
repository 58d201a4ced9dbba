package io.tenon.join.merge;

import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.KeyOwnership;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.join.rules.SortedJoin;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the keys above its split's first key, up to and with the next split's first key. So it
 * leaves its first rows to an earlier task and reads on past its end, and one task has all the rows
 * of a key.
 */
final class MergeMapper extends InputMapper<MergeJoin.Spec> {
  @Override
  protected void map(MergeJoin.Spec spec, ChunkSplit split, Task task) throws IOException {
    JoinRules rules = spec.rules();
    int number = split.number();
    OrderCheck order = new OrderCheck(rules, Side.LEFT, task);
    // The first task owns the lowest keys. Any other whose split has no key has nothing to join.
    OrderCheck.First first = number == 0 ? null : order.firstIn(task.input().chunksOf(split));
    OrderCheck.First next = number == 0 || first != null ? order.firstAfter(split) : null;
    Slice lower = first == null ? null : first.key();
    Slice upper = next == null ? null : next.key();
    boolean hasKeys =
        number == 0 || (lower != null && (upper == null || !upper.contentEquals(lower)));
    Joiner joiner =
        new Joiner(rules, task, new SegmentOutput(task.output(), number, rules.keepOrder()));
    try (JoinRows lefts = JoinRows.of(split, rules, task);
        RightRange rights = new RightRange(spec, task, lower, upper);
        SortedJoin join =
            new SortedJoin(
                hasKeys ? rights : () -> null,
                key -> KeyOwnership.ONLY,
                joiner,
                task.spills().share(2))) {
      boolean started = number == 0;
      while (lefts.next()) {
        ProjectedRow left = lefts.row();
        order.next(lefts.key(), left.position());
        started = started || (lower != null && lefts.key().compare(lower) > 0);
        if (started) {
          join.joinLeft(lefts.key(), left);
        }
      }
      if (next != null) {
        order.next(next.key(), next.position());
      }
      if (hasKeys) {
        joinBeyond(rules, split, upper, started, join, task);
      }
      join.finish();
    }
  }

  /**
   * Joins the rows of later splits that have this task's last key. A row with no key belongs where
   * the row before it does.
   */
  private static void joinBeyond(
      JoinRules rules,
      ChunkSplit split,
      @Nullable Slice upper,
      boolean started,
      SortedJoin join,
      Task task)
      throws IOException {
    List<Chunk> later = task.input().get(Side.LEFT.index()).chunksAfter(split.number());
    try (JoinRows lefts = new JoinRows(rules, Side.LEFT, later, Accounting.PREVIEW, task)) {
      boolean owned = started;
      while (lefts.next()
          && (lefts.key().isEmpty() || (upper != null && lefts.key().contentEquals(upper)))) {
        owned |= !lefts.key().isEmpty();
        if (owned) {
          join.joinLeft(lefts.key(), lefts.row());
        }
      }
    }
  }
}
