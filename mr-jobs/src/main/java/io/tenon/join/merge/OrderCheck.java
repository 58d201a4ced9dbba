package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.input.RowPlace;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinRules;
import io.tenon.key.Key;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Verifies that a task's keys do not decrease, and that the next task's first key does not either.
 */
final class OrderCheck {
  private final JoinRules rules;
  private final Side side;
  private final Task task;
  private final ByteSink previous = new ByteSink();
  private long previousPosition;

  /** The first row with a key, in some chunks. */
  record First(Slice key, long position) {}

  OrderCheck(JoinRules rules, Side side, Task task) {
    this.rules = rules;
    this.side = side;
    this.task = task;
  }

  /** A key that matches nothing may stand anywhere. */
  void next(Slice key, long position) throws IOException {
    if (key.isEmpty()) {
      return;
    }
    int order = key.compare(previous.slice());
    if (order < 0) {
      throw disorder(position);
    }
    if (order > 0) {
      previous.clear().put(key);
    }
    previousPosition = position;
  }

  /** Null if no row of these chunks has a key. */
  @Nullable First firstIn(List<Chunk> chunks) throws IOException {
    try (JoinRows rows = new JoinRows(rules, side, chunks, Accounting.PREVIEW, task)) {
      while (rows.next()) {
        if (!rows.key().isEmpty()) {
          return new First(rows.key(), rows.source().position());
        }
      }
    }
    return null;
  }

  /** The first keyed row after a task's split. */
  @Nullable First firstAfter(ChunkSplit split) throws IOException {
    return firstIn(task.input().get(side.index()).chunksAfter(split.number()));
  }

  boolean hasSeenKey() {
    return previous.length() > 0;
  }

  private DisorderException disorder(long position) throws IOException {
    Key key = rules.keys().of(side);
    RowPlace place = task.input().find(side.index(), position);
    return new DisorderException(
        place,
        "the key %s follows %s, but a merge join needs the order %s; %suse --strategy reduce"
            .formatted(
                key.valuesIn(place.values()),
                key.valuesIn(task.input().find(side.index(), previousPosition).values()),
                key.describe(),
                key.currencyRemarks().isEmpty()
                    ? "sort this input, give the key its type, or "
                    : ""));
  }
}
