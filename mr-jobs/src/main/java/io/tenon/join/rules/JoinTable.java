package io.tenon.join.rules;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.EntryGroup;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A hash index over entries. The rows of one key form a chain in input order, and the number of the
 * first stands for the key. Once built it is only read, so threads can share it.
 */
public final class JoinTable {
  public static final int MAX_ROWS = 1 << 29;

  static final int NONE = -1;

  /** Slots lie all over memory. Asked for together, their cache misses overlap. */
  private static final int READ_AHEAD = 32;

  private EntryBuffer entries = new EntryBuffer();

  /**
   * A key's hash in the high half, which spares most key comparisons, and its first row + 1 in the
   * low.
   */
  private long[] slots = new long[0];

  private int mask;
  private boolean hasRepeats;
  private int[] ownHashes = new int[0];

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private long touched;

  private int[] next = new int[0];

  /** For a key's first row, its last; for any other row, the first. */
  private int[] otherEnd = new int[0];

  /**
   * Indexes these entries in place of any earlier ones. Empty keys match nothing, and are left out.
   */
  public JoinTable index(EntryBuffer rows) {
    ownHashes = ownHashes.length < rows.size() ? new int[rows.size()] : ownHashes;
    hash(rows, ownHashes);
    return index(rows, ownHashes);
  }

  /** Puts the hash of each key into the array. */
  public static void hash(EntryBuffer rows, int[] hashes) {
    Entry row = new Entry();
    for (int i = 0; i < rows.size(); i++) {
      hashes[i] = hashOf(rows.get(i, row).key());
    }
  }

  /** Only an empty key has 0. */
  private static int hashOf(Slice key) {
    return key.isEmpty() ? 0 : FastHash.mix(key) | 1 << 31;
  }

  public JoinTable index(EntryBuffer rows, int[] hashes) {
    entries = rows;
    hasRepeats = false;
    int size = rows.size();
    int capacity = Integer.highestOneBit(size + (size >> 2) + 1) * 2;
    mask = capacity - 1;
    if (slots.length < capacity) {
      slots = new long[capacity];
    } else {
      Arrays.fill(slots, 0, capacity, 0);
    }
    if (next.length < size) {
      next = new int[size];
      otherEnd = new int[size];
    }
    Entry row = new Entry();
    Entry candidate = new Entry();
    for (int first = 0; first < size; first += READ_AHEAD) {
      insert(first, Math.min(first + READ_AHEAD, size), hashes, row, candidate);
    }
    return this;
  }

  private void insert(int from, int to, int[] hashes, Entry row, Entry candidate) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += slots[hashes[i] & mask];
    }
    touched += sum;
    for (int i = from; i < to; i++) {
      insert(i, hashes[i], row, candidate);
    }
  }

  private void insert(int row, int hash, Entry own, Entry candidate) {
    next[row] = NONE;
    otherEnd[row] = row;
    if (hash == 0) {
      return;
    }
    int slot = firstSlotOf(hash);
    if (slots[slot] != 0) {
      slot = slotOf(entries.get(row, own).key(), hash, candidate);
    }
    if (slots[slot] == 0) {
      slots[slot] = (long) hash << 32 | (row + 1);
    } else {
      int first = (int) slots[slot] - 1;
      next[otherEnd[first]] = row;
      otherEnd[first] = row;
      otherEnd[row] = first;
      hasRepeats = true;
    }
  }

  /** The first slot that holds this hash or is free. */
  private int firstSlotOf(int hash) {
    int slot = hash & mask;
    while (slots[slot] != 0 && (int) (slots[slot] >>> 32) != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /**
   * The slot that holds this key, with {@code candidate} on its first row, or the free one where it
   * belongs.
   */
  private int slotOf(Slice key, int hash, Entry candidate) {

    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long held = slots[slot];
      if (held == 0
          || ((int) (held >>> 32) == hash
              && entries.get((int) held - 1, candidate).key().contentEquals(key))) {
        return slot;
      }
    }
  }

  public int size() {
    return entries.size();
  }

  Entry get(int row, Entry into) {
    return entries.get(row, into);
  }

  /** The first row with this row's key. */
  int firstOf(int row) {
    return Math.min(row, otherEnd[row]);
  }

  /** The next row with this row's key, or {@link #NONE}. */
  int after(int row) {
    return next[row];
  }

  public boolean hasRepeats() {
    return hasRepeats;
  }

  /** Whether the key of this first row has more. */
  boolean repeats(int first) {
    return hasRepeats && next[first] != NONE;
  }

  public Probe newProbe() {
    return new Probe();
  }

  /** One thread's lookups, which it counts. */
  public final class Probe implements EntryGroup {
    private final Entry entry = new Entry();
    private final Hits hits = new Hits(size());

    private @Nullable Hits takenEarlier;

    /** For a repeated key, the row to {@link #take} next, plus two; 0 before the first time. */
    private int[] untaken = new int[0];

    private int first;
    private int current;

    /** The rows with this key, or null. */
    public @Nullable Probe find(Slice key) {
      if (!locate(key)) {
        return null;
      }
      hit();
      return this;
    }

    private boolean locate(Slice key) {
      first = key.isEmpty() ? NONE : (int) slots[slotOf(key, hashOf(key), entry)] - 1;
      return first != NONE;
    }

    private void hit() {
      hits.mark(first);
      if (repeats(first)) {
        hits.count(first, 1);
      }
    }

    /** Has {@link #take} go on where these lookups have ended. */
    public void resumeAfter(Hits earlier) {
      takenEarlier = earlier;
    }

    /** The k-th row of this key, if this is its k-th lookup; else null. */
    @Nullable Entry take(Slice key) {
      if (!locate(key)) {
        return null;
      }
      boolean taken = hits.has(first) || (takenEarlier != null && takenEarlier.has(first));
      int row = repeats(first) ? takeRepeat() : taken ? NONE : first;
      hit();
      return row == NONE ? null : entries.get(row, entry);
    }

    private int takeRepeat() {
      if (untaken.length == 0) {
        untaken = new int[size()];
      }
      int row = untaken[first] - 2;
      if (untaken[first] == 0) {
        row = first;
        for (long skip = takenEarlier == null ? 0 : takenEarlier.countOf(first);
            skip > 0 && row != NONE;
            skip--) {
          row = next[row];
        }
      }
      untaken[first] = (row == NONE ? NONE : next[row]) + 2;
      return row;
    }

    /** The number of the first row that the last lookup found. */
    public int firstRow() {
      return first;
    }

    public Hits hits() {
      return hits;
    }

    @Override
    public Entry first() {
      current = first;
      return entries.get(first, entry);
    }

    @Override
    public @Nullable Entry next() {
      current = hasRepeats ? next[current] : NONE;
      return current == NONE ? null : entries.get(current, entry);
    }

    Entry last() {
      return entries.get(otherEnd[first], entry);
    }
  }
}
