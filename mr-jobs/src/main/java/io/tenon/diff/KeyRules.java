package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.format.FieldValues;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.matching.Repeats;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a diff makes of a key itself: whether it is missing, repeats, or holds a placeholder. */
final class KeyRules {
  private final DiffJob.Spec spec;
  private final Task task;
  private final Repeats repeats;

  /** The key whose parts are all null; empty if that is a key like any other. */
  private final byte[] missing;

  private final ByteSink lastSurplusKey = new ByteSink();

  /** For each side, the last key that had a cancelled row after a whole one. */
  private final ByteSink[] lastKeysOutOfTurn = {new ByteSink(), new ByteSink()};

  KeyRules(DiffJob.Spec spec, Task task) {
    this.spec = spec;
    this.task = task;
    repeats = task.report(new Repeats());
    FieldValues nulls = column -> new Slice();
    missing =
        spec.nullsMatch()
            ? new byte[0]
            : new KeyEncoder(spec.keys().left()).encode(nulls).toArray();
  }

  /**
   * A row whose key is missing pairs only with an equal row. In a diff without keys, every key
   * counts as missing.
   */
  boolean isMissing(Slice key) {
    return !spec.hasKeys() || key.contentEquals(missing);
  }

  /** Refuses a left row whose key the right has too, if that key holds a placeholder. */
  void requireNoPlaceholder(Entry left) throws IOException {
    if (spec.hasKeys() && KeyEncoder.holdsPlaceholder(left.key())) {
      throw task.input().find(Side.LEFT.index(), left.position()).placeholderIn(spec.keys().left());
    }
  }

  /** Notes the key of a row that has no equal. */
  void noteSurplus(Slice key) {
    lastSurplusKey.clear().put(key);
    for (ByteSink outOfTurn : lastKeysOutOfTurn) {
      requireInTurn(outOfTurn.slice());
    }
  }

  /**
   * The surplus of a key must be its last rows. If one came before a cancelled row, it might have
   * been the one to pair.
   */
  private void requireInTurn(Slice outOfTurn) {
    if (outOfTurn.contentEquals(lastSurplusKey.slice())) {
      throw new CancelledOutOfTurnException();
    }
  }

  /**
   * The same rows, which are in the order of their keys, without those that a mapper has cancelled.
   * It counts all that repeat a key.
   */
  EntryCursor watch(Side side, EntryCursor rows) {
    return new EntryCursor() {
      private final ByteSink lastKey = new ByteSink();
      private boolean keyHasWholeRow;

      @Override
      public @Nullable Entry next() throws IOException {
        for (Entry row = rows.next(); row != null; row = rows.next()) {
          if (!row.key().contentEquals(lastKey.slice())) {
            lastKey.clear().put(row.key());
            keyHasWholeRow = false;
          } else if (!isMissing(row.key())) {
            repeats.add(side, row.position());
          }
          if (!row.payload().isEmpty()) {
            keyHasWholeRow = true;
            return row;
          }
          if (keyHasWholeRow) {
            lastKeysOutOfTurn[side.index()].clear().put(row.key());
            requireInTurn(row.key());
          }
        }
        return null;
      }
    };
  }
}
