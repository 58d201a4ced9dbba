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

/** What a diff makes of a key itself: whether it is missing, repeats, or is no identity. */
final class KeyRules {
  private final DiffJob.Spec spec;
  private final Task task;
  private final Repeats repeats;

  /** The key whose parts are all null; empty if that is a key like any other. */
  private final byte[] missing;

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
   * Then a row pairs only with one that is the same. In a diff without keys, that holds for all.
   */
  boolean isMissing(Slice key) {
    return !spec.hasKeys() || key.contentEquals(missing);
  }

  /** For a left row whose key the right has too. */
  void requireIdentity(Entry left) throws IOException {
    if (spec.hasKeys() && KeyEncoder.holdsPlaceholder(left.key())) {
      throw task.input().find(Side.LEFT.index(), left.position()).placeholderIn(spec.keys().left());
    }
  }

  /** The same rows, which are in the order of their keys. It counts those that repeat one. */
  EntryCursor watch(Side side, EntryCursor rows) {
    ByteSink lastKey = new ByteSink();
    return () -> {
      Entry row = rows.next();
      if (row != null && !row.key().contentEquals(lastKey.slice())) {
        lastKey.clear().put(row.key());
      } else if (row != null && !isMissing(row.key())) {
        repeats.add(side, row.position());
      }
      return row;
    };
  }
}
