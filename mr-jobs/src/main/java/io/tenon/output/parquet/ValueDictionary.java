package io.tenon.output.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;

/**
 * Numbers the values of a column in a row group. It knows them by their text, so each is parsed
 * once.
 */
final class ValueDictionary {
  private static final int WORDS_PER_ENTRY = 3;
  private static final int FIRST_SLOTS = 64;
  private static final int INLINE_BYTES = 2 * Long.BYTES;

  private final ValueParser parser;
  private final ByteSink plain = new ByteSink(0);

  /** What the texts have after their first two words. */
  private final ByteSink tails = new ByteSink(0);

  /**
   * For each value: the first two words of its text, and where its tail starts above its length.
   */
  private long[] entries = new long[WORDS_PER_ENTRY * FIRST_SLOTS / 4];

  /** Each is one more than an id, or 0. At most a quarter are taken, so a search seldom goes on. */
  private int[] slots = new int[FIRST_SLOTS];

  private int size;

  ValueDictionary(ValueParser parser) {
    this.parser = parser;
  }

  /** Puts the ids of the batch's first values into the array, from {@code at} on. */
  void findAll(FieldBatch fields, int count, int[] ids, int at) {
    byte[] bytes = fields.bytes;
    for (int row = 0; row < count; row++) {
      ids[at + row] = find(bytes, fields.starts[row], fields.ends[row]);
    }
  }

  private int find(byte[] text, int from, int to) {
    long first = Swar.word(text, from, to);
    long second = Swar.word(text, from + Long.BYTES, to);
    int length = to - from;
    int mask = slots.length - 1;
    int slot = hashOf(first, second, text, from + INLINE_BYTES, to) & mask;
    for (int id = slots[slot] - 1; id >= 0; id = slots[slot] - 1) {
      int entry = WORDS_PER_ENTRY * id;
      if (((entries[entry] ^ first)
                  | (entries[entry + 1] ^ second)
                  | ((int) entries[entry + 2] ^ length))
              == 0
          && (length <= INLINE_BYTES || hasTail(entry, text, from + INLINE_BYTES, to))) {
        return id;
      }
      slot = (slot + 1) & mask;
    }
    return add(text, from, to, slot);
  }

  private static int hashOf(long first, long second, byte[] tail, int from, int to) {
    long sum = first + Long.rotateLeft(second * 0x9E3779B97F4A7C15L, Integer.SIZE);
    for (int at = from; at < to; at += Long.BYTES) {
      sum = Long.rotateLeft(sum * 0x9E3779B97F4A7C15L, Integer.SIZE) + Swar.word(tail, at, to);
    }
    return FastHash.mix(sum);
  }

  private boolean hasTail(int entry, byte[] text, int from, int to) {
    int start = (int) (entries[entry + 2] >>> Integer.SIZE);
    return Arrays.equals(tails.bytes(), start, start + to - from, text, from, to);
  }

  private int add(byte[] text, int from, int to, int slot) {
    parser.parse(text, from, to, plain);
    int entry = WORDS_PER_ENTRY * size;
    entries[entry] = Swar.word(text, from, to);
    entries[entry + 1] = Swar.word(text, from + Long.BYTES, to);
    entries[entry + 2] = (long) tails.length() << Integer.SIZE | (to - from);
    tails.put(text, Math.min(from + INLINE_BYTES, to), to);
    slots[slot] = ++size;
    if (4 * size == slots.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    entries = Arrays.copyOf(entries, 2 * entries.length);
    slots = new int[2 * slots.length];
    for (int id = 0, entry = 0; id < size; id++, entry += WORDS_PER_ENTRY) {
      int start = (int) (entries[entry + 2] >>> Integer.SIZE);
      int slot =
          hashOf(
              entries[entry],
              entries[entry + 1],
              tails.bytes(),
              start,
              start + (int) entries[entry + 2] - INLINE_BYTES);
      while (slots[slot & (slots.length - 1)] != 0) {
        slot++;
      }
      slots[slot & (slots.length - 1)] = id + 1;
    }
  }

  int size() {
    return size;
  }

  /** Its values, in the order of their ids. */
  Slice plain() {
    return plain.slice();
  }

  long heldBytes() {
    return (long) size * (WORDS_PER_ENTRY * Long.BYTES + 4 * Integer.BYTES)
        + plain.length()
        + tails.length();
  }

  void clear() {
    Arrays.fill(slots, 0);
    plain.clear();
    tails.clear();
    size = 0;
  }
}
