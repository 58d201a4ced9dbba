package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowPlace;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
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
  private final TaskScope scope;
  private final ByteSink previous = new ByteSink();
  private long previousPosition;

  /** The first row with a key, in some chunks. */
  record First(Slice key, long position) {}

  OrderCheck(JoinRules rules, Side side, TaskScope scope) {
    this.rules = rules;
    this.side = side;
    this.scope = scope;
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
    SideReader reader = new SideReader(rules, side, scope);
    for (Chunk chunk : chunks) {
      try (RowReader rows = scope.peek(chunk, reader.prepare(chunk))) {
        while (rows.next()) {
          if (!reader.key().isEmpty()) {
            return new First(reader.key(), rows.position());
          }
        }
      }
    }
    return null;
  }

  /** The first keyed row after a task's chunks. */
  @Nullable First firstAfter(List<Chunk> own) throws IOException {
    List<Chunk> all = scope.input(side.index()).chunks();
    return own.isEmpty()
        ? null
        : firstIn(all.subList(own.get(own.size() - 1).ordinal() + 1, all.size()));
  }

  boolean hasSeenKey() {
    return previous.length() > 0;
  }

  private DisorderException disorder(long position) throws IOException {
    SplitInput input = scope.input(side.index());
    Key key = rules.keys().of(side);
    RowPlace place = RowPlace.find(input, position, scope.conf());
    return new DisorderException(
        place,
        "the key %s follows %s, but a merge join needs the order %s; sort this input, give the key its type, or use --strategy reduce"
            .formatted(
                key.valuesIn(place.values()),
                key.valuesIn(RowPlace.find(input, previousPosition, scope.conf()).values()),
                key.describe()));
  }
}
