package io.tenon.describe;

import io.tenon.bytes.Slice;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;

/**
 * How often each distinct value comes. Values are told apart by a hash of 64 bits, so a long one
 * need not be kept whole. Entries are numbered as they come.
 */
final class ValueCounts implements Serializable {
  static final int ABSENT = -1;

  /** An entry's number plus one, or zero. At most half are taken. */
  private char[] slots = new char[16];

  private long[] hashes = new long[8];
  private long[] counts = new long[8];
  private int[] ends = new int[8];
  private byte[] text = new byte[64];
  private final BitSet cut = new BitSet();
  private int size;

  int size() {
    return size;
  }

  int find(long hash) {
    int mask = slots.length - 1;
    for (int slot = (int) hash & mask; ; slot = (slot + 1) & mask) {
      int entry = slots[slot] - 1;
      if (entry == ABSENT || hashes[entry] == hash) {
        return entry;
      }
    }
  }

  void count(int entry, long times) {
    counts[entry] += times;
  }

  /** Adds a value that is absent, with a count of zero, and returns its entry. */
  int add(long hash, Slice kept, boolean isCut) {
    if (size == hashes.length) {
      int capacity = size + size / 2;
      hashes = Arrays.copyOf(hashes, capacity);
      counts = Arrays.copyOf(counts, capacity);
      ends = Arrays.copyOf(ends, capacity);
    }
    int start = startOf(size);
    ends[size] = start + kept.length();
    if (ends[size] > text.length) {
      text = Arrays.copyOf(text, ends[size] + ends[size] / 4);
    }
    System.arraycopy(kept.bytes(), kept.from(), text, start, kept.length());
    hashes[size] = hash;
    cut.set(size, isCut);
    if (2 * size == slots.length) {
      slots = new char[2 * slots.length];
      for (int entry = 0; entry < size; entry++) {
        place(entry);
      }
    }
    place(size);
    return size++;
  }

  private void place(int entry) {
    int mask = slots.length - 1;
    int slot = (int) hashes[entry] & mask;
    while (slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    slots[slot] = (char) (entry + 1);
  }

  private int startOf(int entry) {
    return entry == 0 ? 0 : ends[entry - 1];
  }

  long hashOf(int entry) {
    return hashes[entry];
  }

  long countOf(int entry) {
    return counts[entry];
  }

  boolean isCut(int entry) {
    return cut.get(entry);
  }

  /** Sets the slice to what is kept of the value. */
  Slice valueOf(int entry, Slice into) {
    return into.set(text, startOf(entry), ends[entry]);
  }
}
