package io.tenon.output.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;

/**
 * Numbers the values of a column in a row group, up to about 60,000. It knows them by their text,
 * so each is parsed once. A text's head is two words: its first 15 bytes, and a byte for its
 * length.
 */
final class ValueDictionary {
  private static final int HEAD_BYTES = 15;

  /** The table is so sparse that most values are in the first slot that they try. */
  private static final int SLOTS_PER_VALUE = 8;

  private static final int FIRST_VALUES = 16;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** For each length, which bits of each word are text. */
  private static final long[] MASKS = new long[2 * (HEAD_BYTES + 2)];

  static {
    for (int length = 0; length <= HEAD_BYTES + 1; length++) {
      for (int at = 0; at < Math.min(length, HEAD_BYTES); at++) {
        MASKS[2 * length + at / Long.BYTES] |= 0xFFL << (Byte.SIZE * at);
      }
    }
  }

  private final ValueParser parser;
  private final ByteSink plain = new ByteSink(0);
  private final ByteSink tails = new ByteSink(0);

  /** The heads by number, which is one more than the id. Number 0 has a head that no text has. */
  private long[] heads = new long[2 * FIRST_VALUES];

  private int[] tailEnds = new int[FIRST_VALUES];
  private char[] slots = new char[SLOTS_PER_VALUE * FIRST_VALUES];
  private int size;

  ValueDictionary(ValueParser parser) {
    this.parser = parser;
    heads[0] = -1;
  }

  /** Puts the ids of the batch's first values into the array, from {@code at} on. */
  void findAll(FieldBatch fields, int count, int[] ids, int at) {
    if (lengthBoundOf(fields, count) < Long.BYTES) {
      guessShort(fields, count, ids, at);
    } else {
      guessAll(fields, count, ids, at);
    }

    for (int row = 0; row < count; row++) {
      if (ids[at + row] < 0) {
        ids[at + row] = find(fields.bytes, fields.starts[row], fields.ends[row]);
      }
    }
  }

  /** Tries one slot for each, without a branch, so that many loads overlap. A miss gets -1. */
  private void guessAll(FieldBatch fields, int count, int[] ids, int at) {
    byte[] text = fields.bytes;
    int[] starts = fields.starts;
    int[] ends = fields.ends;
    char[] numbers = slots;
    long[] known = heads;
    for (int row = 0; row < count; row++) {
      int length = Math.min(ends[row] - starts[row], HEAD_BYTES + 1);
      long first = firstWord(text, starts[row], length);
      long second = secondWord(text, starts[row], length);
      int number = numbers[hashOf(first, second) & (numbers.length - 1)];
      long difference =
          (known[2 * number] ^ first) | (known[2 * number + 1] ^ second) | (length & ~HEAD_BYTES);
      ids[at + row] = (number - 1) | (int) ((difference | -difference) >> 63);
    }
  }

  /** Returns a number that no value is longer than. */
  private static int lengthBoundOf(FieldBatch fields, int count) {
    int bits = 0;
    for (int row = 0; row < count; row++) {
      bits |= fields.ends[row] - fields.starts[row];
    }
    return bits;
  }

  /** Does what {@link #guessAll} does, for values of less than eight bytes. */
  private void guessShort(FieldBatch fields, int count, int[] ids, int at) {
    byte[] text = fields.bytes;
    int[] starts = fields.starts;
    int[] ends = fields.ends;
    char[] numbers = slots;
    long[] known = heads;
    for (int row = 0; row < count; row++) {
      int length = ends[row] - starts[row];
      long first = Swar.getLong(text, starts[row]) & ~(-1L << (Byte.SIZE * length));
      long second = (long) length << 56;
      int number = numbers[hashOf(first, second) & (numbers.length - 1)];
      long difference = (known[2 * number] ^ first) | (known[2 * number + 1] ^ second);
      ids[at + row] = (number - 1) | (int) ((difference | -difference) >> 63);
    }
  }

  private static long firstWord(byte[] text, int from, int length) {
    return Swar.getLong(text, from) & MASKS[2 * length];
  }

  private static long secondWord(byte[] text, int from, int length) {
    return (Swar.getLong(text, from + Long.BYTES) & MASKS[2 * length + 1]) | (long) length << 56;
  }

  private static int hashOf(long first, long second) {
    long sum = first + second * GOLDEN_RATIO;
    return (int) (((sum ^ sum >>> 29) * GOLDEN_RATIO) >>> 44);
  }

  private static int hashOf(long first, long second, byte[] tail, int from, int to) {
    long sum = second;
    for (int at = from; at < to; at += Long.BYTES) {
      sum = Long.rotateLeft(sum * GOLDEN_RATIO, Integer.SIZE) + Swar.word(tail, at, to);
    }
    return hashOf(first, sum);
  }

  private int find(byte[] text, int from, int to) {
    int length = Math.min(to - from, HEAD_BYTES + 1);
    long first = firstWord(text, from, length);
    long second = secondWord(text, from, length);
    int tail = Math.min(from + HEAD_BYTES, to);
    int mask = slots.length - 1;
    int slot = hashOf(first, second, text, tail, to) & mask;
    for (int number = slots[slot]; number != 0; number = slots[slot]) {
      if (heads[2 * number] == first
          && heads[2 * number + 1] == second
          && Arrays.equals(tails.bytes(), tailEnds[number - 1], tailEnds[number], text, tail, to)) {
        return number - 1;
      }
      slot = (slot + 1) & mask;
    }
    parser.parse(text, from, to, plain);
    tails.put(text, tail, to);
    slots[slot] = (char) ++size;
    heads[2 * size] = first;
    heads[2 * size + 1] = second;
    tailEnds[size] = tails.length();
    if (size + 1 == tailEnds.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    heads = Arrays.copyOf(heads, 2 * heads.length);
    tailEnds = Arrays.copyOf(tailEnds, 2 * tailEnds.length);
    slots = new char[2 * slots.length];
    int mask = slots.length - 1;
    for (int number = 1; number <= size; number++) {
      int slot =
          hashOf(
              heads[2 * number],
              heads[2 * number + 1],
              tails.bytes(),
              tailEnds[number - 1],
              tailEnds[number]);
      while (slots[slot & mask] != 0) {
        slot++;
      }
      slots[slot & mask] = (char) number;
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
    return (long) size * (2 * Long.BYTES + Integer.BYTES + SLOTS_PER_VALUE * Character.BYTES)
        + plain.length()
        + tails.length();
  }

  void clear() {
    Arrays.fill(slots, (char) 0);
    plain.clear();
    tails.clear();
    size = 0;
  }
}
