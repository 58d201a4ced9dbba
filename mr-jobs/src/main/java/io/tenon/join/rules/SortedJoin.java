package io.tenon.join.rules;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import io.tenon.spec.Match;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Joins two sides that come in key order. It holds one key's right rows, and spills those if it
 * must.
 */
public final class SortedJoin implements Closeable {
  private final EntryCursor rights;
  private final Function<Slice, KeyOwnership> ownershipOf;
  private final Joiner joiner;
  private final BucketSorter group;
  private final Entry onlyRight = new Entry();

  /** The key of the latest right row that has one, and was passed. */
  private final ByteSink lastKey = new ByteSink();

  private @Nullable Entry right;

  /** The rows that each side has of the group's key. With none, there is no group. */
  private long groupRights;

  private long groupLefts;
  private long groupPosition;
  private KeyOwnership ownership = KeyOwnership.ONLY;

  /**
   * @param rights in key order, except that those with an empty key may be anywhere
   */
  public SortedJoin(
      EntryCursor rights, Function<Slice, KeyOwnership> ownershipOf, Joiner joiner, Spills spills)
      throws IOException {
    this.rights = rights;
    this.ownershipOf = ownershipOf;
    this.joiner = joiner;
    group = new BucketSorter(spills);
    right = rights.next();
  }

  /** Keys must not decrease, except that an empty one may come at any time. */
  public void joinLeft(Slice key, ProjectedRow left) throws IOException {
    if (KeyEncoder.holdsPlaceholder(key) && skipTo(key) != null) {
      throw joiner.placeholderIn(Side.LEFT, left);
    }
    if (key.isEmpty()) {
      joiner.joinLeftTo(left, null);
    } else if (joiner.match() == Match.ONE_TO_ONE) {
      Entry partner = skipTo(key);

      joiner.joinLeftTo(left, partner);
      if (partner != null) {
        pass(partner, RowCounter.USED);
      }
    } else {
      if (groupRights == 0 || !key.contentEquals(lastKey.slice())) {
        gather(key);
      }

      groupLefts++;
      EntryBuffer held = group.inMemory();
      if (held != null && held.size() == 1) {
        joiner.joinLeftTo(left, held.get(0, onlyRight));
      } else {
        joiner.joinLeftToGroup(left, groupRights > 0 ? group.sorted() : null);
      }
    }
  }

  /** Accounts for the right rows below this key, and returns the next if it has the key. */
  private @Nullable Entry skipTo(Slice key) throws IOException {
    while (right != null) {
      int order = right.key().compare(key);
      if (order >= 0) {
        return order == 0 ? right : null;
      }
      pass(right, RowCounter.UNMATCHED);
    }
    return null;
  }

  /** Accounts for the right rows of this key, and leaves in the group those that left rows get. */
  private void gather(Slice key) throws IOException {
    endGroup();
    for (Entry row = skipTo(key); row != null; row = skipTo(key)) {
      if (groupRights++ == 0) {
        groupPosition = row.position();
        ownership = ownershipOf.apply(key);
      } else if (joiner.match() == Match.LAST) {
        accountForHeld(RowCounter.DROPPED);
        group.clear();
      }
      if (groupRights == 1 || joiner.multiplies() || joiner.match() == Match.LAST) {
        group.add(key, row);
      }
      boolean passedOver = groupRights > 1 && joiner.match() == Match.FIRST;
      pass(
          row,
          joiner.match() == Match.LAST ? null : passedOver ? RowCounter.DROPPED : RowCounter.USED);
    }
    if (groupRights > 0 && joiner.match() == Match.LAST) {
      accountForHeld(RowCounter.USED);
    }
  }

  /** Only what follows a row shows whether it is its key's last. */
  private void accountForHeld(RowCounter fate) throws IOException {
    if (ownership != KeyOwnership.REPLICA) {
      joiner.accountForRight(requireNonNull(group.sorted().next()), fate, false);
    }
  }

  private void endGroup() throws IOException {
    joiner.countRepeats(ownership, Side.RIGHT, groupPosition, groupLefts, groupRights);
    groupRights = 0;
    groupLefts = 0;
    group.clear();
  }

  /** Moves past the current right row, and accounts for it if its fate is known. */
  private void pass(Entry row, @Nullable RowCounter fate) throws IOException {
    Slice key = row.key();
    boolean repeat = !key.isEmpty() && key.contentEquals(lastKey.slice());
    if (!repeat && !key.isEmpty()) {
      lastKey.clear().put(key);
    }
    if (fate != null && ownershipOf.apply(key) != KeyOwnership.REPLICA) {
      joiner.accountForRight(row, fate, repeat);
    }
    right = rights.next();
  }

  /** Accounts for the right rows after the last left key. */
  public void finish() throws IOException {
    endGroup();
    while (right != null) {
      pass(right, RowCounter.UNMATCHED);
    }
  }

  @Override
  public void close() throws IOException {
    group.close();
  }
}
