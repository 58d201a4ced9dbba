package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place in a {@link JoinTable}: the rows of the key that it has last looked up. It
 * counts its lookups.
 */
public final class Probe implements EntryCursor {
  private final JoinTable table;
  private final Entry entry = new Entry();
  private final MatchedKeys matched;
  private @Nullable MatchedKeys takenEarlier;

  /** For a repeated key, the row to {@link #take} next, plus two; 0 before the first time. */
  private int[] untaken = new int[0];

  private int first = JoinTable.NONE;
  private int current;

  /** The row that {@link #entry} is at. */
  private int entryRow = JoinTable.NONE;

  public Probe(JoinTable table) {
    this(table, new MatchedKeys(table.size()));
  }

  /** The probe records its lookups in {@code matched}. */
  public Probe(JoinTable table, MatchedKeys matched) {
    this.table = table;
    this.matched = matched;
  }

  JoinTable table() {
    return table;
  }

  /** The rows with this key, or null. */
  public @Nullable Probe find(Slice key) {
    moveTo(key, JoinTable.hashOf(key));
    return found();
  }

  private void moveTo(Slice key, int hash) {
    first = table.rowOf(key, hash, entry);
    entryRow = JoinTable.NONE;
  }

  /**
   * Goes to a key, given its {@link JoinTable#likelyRow}. Either {@link #found} or {@link #take}
   * must follow.
   */
  void moveTo(Slice key, int hash, int likelyRow) {
    first = likelyRow;
    if (likelyRow != JoinTable.NONE && !hasKey(likelyRow, key)) {
      moveTo(key, hash);
    }
  }

  /**
   * Goes to this key if it is the current one or the next in the table, as it mostly is where both
   * sides were exported in one order. That takes no hash, and misses no cache.
   */
  boolean follow(Slice key) {
    if (first == JoinTable.NONE || key.isEmpty()) {
      return false;
    }
    if (hasKey(first, key)) {
      return true;
    }
    int next = table.lastOf(first) + 1;
    if (next == table.size() || !hasKey(next, key)) {
      return false;
    }
    first = table.firstOf(next);
    return true;
  }

  /** Goes back to a key that it has been at. */
  void returnTo(int firstRow) {
    first = firstRow;
  }

  private Entry get(int row) {
    if (row != entryRow) {
      table.get(row, entry);
      entryRow = row;
    }
    return entry;
  }

  private boolean hasKey(int row, Slice key) {
    return get(row).key().contentEquals(key);
  }

  /** Whether the table has the key that it has last gone to. */
  boolean isAtKey() {
    return first != JoinTable.NONE;
  }

  /** Counts the lookup, and starts at the key's first row. Null if the table lacks the key. */
  @Nullable Probe found() {
    if (first == JoinTable.NONE) {
      return null;
    }
    current = first;
    matched.mark(first);
    if (table.repeats(first)) {
      matched.count(first, 1);
    }
    return this;
  }

  /** Counts the lookup and returns the key's row, if it has exactly one; else it does nothing. */
  @Nullable Entry onlyRow() {
    if (first == JoinTable.NONE || table.repeats(first)) {
      return null;
    }
    matched.mark(first);
    return get(first);
  }

  /** Has {@link #take} go on where these lookups have ended. */
  public void resumeAfter(byte[] encoded) throws IOException {
    takenEarlier = new MatchedKeys(table.size());
    takenEarlier.add(encoded);
  }

  /** Counts the lookup. Returns the k-th row of the key, if this is its k-th lookup; else null. */
  @Nullable Entry take() {
    if (first == JoinTable.NONE) {
      return null;
    }
    boolean taken = matched.has(first) || (takenEarlier != null && takenEarlier.has(first));
    int row = table.repeats(first) ? takeRepeat() : taken ? JoinTable.NONE : first;
    found();
    return row == JoinTable.NONE ? null : get(row);
  }

  private int takeRepeat() {
    if (untaken.length == 0) {
      untaken = new int[table.size()];
    }
    int row = untaken[first] - 2;
    if (untaken[first] == 0) {
      row = first;
      for (long skip = takenEarlier == null ? 0 : takenEarlier.countOf(first);
          skip > 0 && row != JoinTable.NONE;
          skip--) {
        row = table.after(row);
      }
    }
    untaken[first] = (row == JoinTable.NONE ? JoinTable.NONE : table.after(row)) + 2;
    return row;
  }

  /** The number of the key's first row. */
  public int firstRow() {
    return first;
  }

  public MatchedKeys matchedKeys() {
    return matched;
  }

  @Override
  public @Nullable Entry next() {
    if (current == JoinTable.NONE) {
      return null;
    }
    int row = current;
    current = table.after(row);
    return get(row);
  }

  Entry last() {
    return get(table.lastOf(first));
  }
}
