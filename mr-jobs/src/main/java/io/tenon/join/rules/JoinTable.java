package io.tenon.join.rules;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import java.util.Arrays;

/**
 * A hash index over entries. The rows of one key form a chain in input order, and the number of the
 * first stands for the key. Once built it is only read, so threads can share it.
 */
public final class JoinTable {
  public static final int MAX_ROWS = 1 << 29;

  static final int NONE = -1;

  /** Keys are looked up this many at a time, so that their cache misses overlap. */
  static final int READ_AHEAD = 128;

  private static final int MAX_SLOTS = 1 << 30;

  private EntryBuffer entries = new EntryBuffer();

  /**
   * A key's first row + 1 in the low bits. The others are its hash's, which spares most key
   * comparisons.
   */
  private int[] slots = new int[0];

  private int slotMask;
  private int rowMask;
  private boolean hasRepeats;
  private int[] ownHashes = new int[0];

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private int touched;

  /** Only a table with repeats has this and {@link #otherEnd}. */
  private int[] next = new int[0];

  /** For a key's first row, its last; for any other row, the first. */
  private int[] otherEnd = new int[0];

  /** Only an empty key hashes to 0. */
  public static int hashOf(Slice key) {
    int hash = FastHash.mix(key);
    return key.isEmpty() ? 0 : hash | 1 << 31;
  }

  /**
   * Indexes these entries in place of any earlier ones. Empty keys match nothing, and are left out.
   */
  public JoinTable index(EntryBuffer rows) {
    ownHashes = ownHashes.length < rows.size() ? new int[rows.size()] : ownHashes;
    Entry row = new Entry();
    for (int i = 0; i < rows.size(); i++) {
      ownHashes[i] = hashOf(rows.get(i, row).key());
    }
    return index(rows, ownHashes);
  }

  /** As {@link #index(EntryBuffer)}, with the {@link #hashOf hash} of each key at hand. */
  public JoinTable index(EntryBuffer rows, int[] hashes) {
    entries = rows;
    rows.fitTouches();
    hasRepeats = false;
    int size = rows.size();
    rowMask = 2 * Integer.highestOneBit(size + 1) - 1;
    int capacity = (int) Math.min(2L * (rowMask + 1), MAX_SLOTS);
    slotMask = capacity - 1;
    if (slots.length < capacity) {
      slots = new int[capacity];
    } else {
      Arrays.fill(slots, 0, capacity, 0);
    }
    Entry row = new Entry();
    Entry candidate = new Entry();
    for (int first = 0; first < size; first += READ_AHEAD) {
      int end = Math.min(first + READ_AHEAD, size);
      touched += touchSlots(hashes, first, end);
      for (int i = first; i < end; i++) {
        insert(i, hashes[i], row, candidate);
      }
    }
    return this;
  }

  /**
   * Loads the slots of these hashes into the cache. The caller must keep the result, or the
   * compiler drops the reads.
   */
  int touchSlots(int[] hashes, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += slots[hashes[i] & slotMask];
    }
    return sum;
  }

  /** Loads these rows into the cache, as {@link #touchSlots} does. Some may be {@link #NONE}. */
  int touchRows(int[] rows, int count) {
    int sum = 0;
    for (int i = 0; i < count && size() > 0; i++) {
      sum += entries.touchAddress(Math.max(rows[i], 0));
    }
    for (int i = 0; i < count && size() > 0; i++) {
      sum += entries.touch(Math.max(rows[i], 0));
    }
    return sum;
  }

  private void insert(int row, int hash, Entry own, Entry candidate) {
    if (hash == 0) {
      return;
    }
    int slot = likelySlot(hash, hash);
    if (slots[slot] != 0) {
      slot = slotOf(entries.get(row, own).key(), hash, candidate);
    }
    if (slots[slot] == 0) {
      slots[slot] = (hash & ~rowMask) | (row + 1);
    } else {
      chain(rowIn(slot), row);
    }
  }

  private void chain(int first, int row) {
    if (!hasRepeats) {
      hasRepeats = true;
      if (next.length < size()) {
        next = new int[size()];
        otherEnd = new int[size()];
      }
      for (int i = 0; i < size(); i++) {
        next[i] = NONE;
        otherEnd[i] = i;
      }
    }
    next[otherEnd[first]] = row;
    otherEnd[first] = row;
    otherEnd[row] = first;
  }

  private int rowIn(int slot) {
    return (slots[slot] & rowMask) - 1;
  }

  /** The next slot that is free, or whose key may have this hash. */
  private int likelySlot(int from, int hash) {
    int slot = from & slotMask;
    while (slots[slot] != 0 && ((slots[slot] ^ hash) & ~rowMask) != 0) {
      slot = (slot + 1) & slotMask;
    }
    return slot;
  }

  /** The slot that holds this key, or the free one where it belongs. */
  private int slotOf(Slice key, int hash, Entry candidate) {
    int slot = likelySlot(hash, hash);
    while (slots[slot] != 0 && !entries.get(rowIn(slot), candidate).key().contentEquals(key)) {
      slot = likelySlot(slot + 1, hash);
    }
    return slot;
  }

  /** The first row of a key that may have this hash. If it is {@link #NONE}, none has. */
  int likelyRow(int hash) {
    return hash == 0 ? NONE : rowIn(likelySlot(hash, hash));
  }

  /** The first row with this key, or {@link #NONE}. */
  int rowOf(Slice key, int hash, Entry candidate) {
    return hash == 0 ? NONE : rowIn(slotOf(key, hash, candidate));
  }

  public int size() {
    return entries.size();
  }

  Entry get(int row, Entry into) {
    return entries.get(row, into);
  }

  /** The first row with this row's key. */
  int firstOf(int row) {
    return hasRepeats ? Math.min(row, otherEnd[row]) : row;
  }

  /** The last row with the key of this first row. */
  int lastOf(int first) {
    return hasRepeats ? otherEnd[first] : first;
  }

  /** The next row with this row's key, or {@link #NONE}. */
  int after(int row) {
    return hasRepeats ? next[row] : NONE;
  }

  public boolean hasRepeats() {
    return hasRepeats;
  }

  /** Whether the key of this first row has further rows. */
  boolean repeats(int first) {
    return after(first) != NONE;
  }
}
