package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.SpillingGroup;
import io.tenon.shuffle.Spills;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins two sides that come in key order. It holds one key's right rows, and spills those if it
 * must.
 */
public final class SortedJoin implements Closeable {
  private final EntryCursor rights;
  private final Predicate<Slice> owned;
  private final Joiner joiner;
  private final SpillingGroup group;

  /** The key of the latest right row that has one. */
  private final ByteSink lastKey = new ByteSink();

  private boolean groupHasLastKey;
  private @Nullable Entry right;

  /**
   * @param rights in key order, except that those with an empty key may be anywhere
   * @param owned whether the right rows of a key are for this task to settle, or only to pair
   */
  public SortedJoin(EntryCursor rights, Predicate<Slice> owned, Joiner joiner, Spills spills)
      throws IOException {
    this.rights = rights;
    this.owned = owned;
    this.joiner = joiner;
    group = new SpillingGroup(spills);
    right = rights.next();
  }

  /** Keys must not decrease, except that an empty one may come at any time. */
  public void joinLeft(Slice key, JoinRow left) throws IOException {
    joiner.joinLeft(left, !key.isEmpty() && advanceTo(key) ? group : null);
  }

  /** Returns whether there are right rows with this key, which the group then holds. */
  private boolean advanceTo(Slice key) throws IOException {
    if (groupHasLastKey && key.contentEquals(lastKey.slice())) {
      return true;
    }
    group.clear();
    groupHasLastKey = false;
    for (; right != null; right = rights.next()) {
      int order = right.key().compare(key);
      if (order > 0) {
        break;
      }
      if (order == 0 && (!groupHasLastKey || joiner.readsBeyondFirst())) {
        group.add(right);
        groupHasLastKey = true;
      }
      settle(right, order == 0);
    }
    return groupHasLastKey;
  }

  private void settle(Entry row, boolean matched) throws IOException {
    Slice key = row.key();
    boolean repeat = !key.isEmpty() && key.contentEquals(lastKey.slice());
    if (!repeat && !key.isEmpty()) {
      lastKey.clear().put(key);
    }
    if (key.isEmpty() || owned.test(key)) {
      joiner.settleRight(row, matched, repeat);
    }
  }

  /** Settles the right rows after the last left key. */
  public void finish() throws IOException {
    for (; right != null; right = rights.next()) {
      settle(right, false);
    }
  }

  @Override
  public void close() throws IOException {
    group.close();
  }
}
