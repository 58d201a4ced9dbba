package io.tenon.join.merge;

import io.tenon.input.Chunk;
import io.tenon.job.InputMapper;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.DirectOutput;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import io.tenon.join.rules.SortedJoin;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.util.List;

/**
 * Merges a split of the left input with the right rows in its range of keys. It settles the right
 * rows from its own first key up to, but not including, the next split's first key.
 */
public final class MergeMapper extends InputMapper<Segment, RowBatch> {
  @Override
  protected void writeRows(Segment segment, RowBatch batch, Context context) throws IOException {
    TaskScope.emit(context, segment, batch);
  }

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    JoinRules rules = JoinRules.of(scope);
    int number = chunks.isEmpty() ? 0 : chunks.get(0).ordinal();
    OrderCheck order = new OrderCheck(rules, Side.LEFT, scope);
    // The first task starts at the right's start. Any other that has no key has no right rows.
    OrderCheck.First first = number == 0 ? null : order.firstIn(chunks);
    boolean readsRight = number == 0 || first != null;
    OrderCheck.First next = readsRight ? order.firstAfter(chunks) : null;
    Joiner joiner = new Joiner(rules, scope, new DirectOutput(scope, number, rules.keepOrder()));
    try (RightRange rights =
            new RightRange(
                rules,
                scope,
                first == null ? null : first.key(),
                next == null ? null : next.key());
        SortedJoin join =
            new SortedJoin(
                readsRight ? rights : () -> null, rights::owns, joiner, scope.spills().share(2))) {
      SideReader reader = new SideReader(rules, Side.LEFT, scope);
      for (Chunk chunk : chunks) {
        reader.account(
            chunk,
            (key, row) -> {
              order.next(key, row.position());
              join.joinLeft(key, row);
            });
      }
      if (next != null) {
        order.next(next.key(), next.position());
      }
      join.finish();
    }
    joiner.finish();
  }
}
