package io.tenon.join.merge;

import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinRules;
import java.io.IOException;
import java.util.List;

/** Accounts for the right input's rows, checks their order, and notes each chunk's first key. */
final class MergeIndexMapper extends InputMapper<JoinRules> {
  @Override
  protected void map(JoinRules rules, ChunkSplit split, Task task) throws IOException {
    OrderCheck order = new OrderCheck(rules, Side.RIGHT, task);

    for (Chunk chunk : task.input().chunksOf(split)) {
      boolean isIndexed = false;
      try (JoinRows rows = new JoinRows(rules, Side.RIGHT, List.of(chunk), Accounting.FULL, task)) {
        while (rows.next()) {
          order.next(rows.key(), rows.source().position());
          if (!isIndexed && !rows.key().isEmpty()) {
            task.report(new MergeJoin.Start(chunk.ordinal(), rows.key().toLatin1()));
            isIndexed = true;
          }
        }
      }
    }
    OrderCheck.First next = order.hasSeenKey() ? order.firstAfter(split) : null;
    if (next != null) {
      order.next(next.key(), next.position());
    }
  }
}
