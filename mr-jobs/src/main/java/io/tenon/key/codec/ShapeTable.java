package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;

/**
 * Numbers the shapes of values. Values have one shape if they differ only in their digits, and
 * either both or neither have zero as the first. A column has few, so a parser that is slow and
 * knows every rule need see only one value of each. One for each thread.
 */
public final class ShapeTable {
  /** Shapes are numbered from 1 to below this. */
  public static final int MAX_SHAPES = 1024;

  /** Stands for any shape that is first met when the table is full. */
  public static final int UNKNOWN = 0;

  private static final int SLOT_WORDS = 4;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** For each slot: two words of a shape, a hash of the rest, and its traits above its number. */
  private long[] slots = new long[SLOT_WORDS * 64];

  private int count;

  public int numberOf(Slice value) {
    return numberOf(value.bytes(), value.from(), value.to());
  }

  int numberOf(byte[] bytes, int from, int to) {
    long first = Swar.word(bytes, from, to);
    long second = Swar.word(bytes, from + Long.BYTES, to);
    long firstDigits = Swar.lanesBetween(first, '0', '9') >>> 7;
    long secondDigits = Swar.lanesBetween(second, '0', '9') >>> 7;
    long leading =
        firstDigits != 0
            ? first >>> Long.numberOfTrailingZeros(firstDigits)
            : second >>> Long.numberOfTrailingZeros(secondDigits);
    long traits = (to - from + 1L) << 1 | ((leading & 0x0F) - 1) >>> 63;
    long rest =
        to - from > 2 * Long.BYTES
            ? hashOfRest(bytes, from + 2 * Long.BYTES, to, (firstDigits | secondDigits) != 0)
            : 0;
    return find(first & ~(firstDigits * 0x0F), second & ~(secondDigits * 0x0F), rest, traits);
  }

  private int find(long first, long second, long rest, long traits) {
    long[] words = slots;
    int at = firstSlot(first, second, rest, traits);
    while (true) {
      at &= words.length - SLOT_WORDS;
      long last = words[at + 3];
      if (((words[at] ^ first)
              | (words[at + 1] ^ second)
              | (words[at + 2] ^ rest)
              | (last >>> 16 ^ traits))
          == 0) {
        return (char) last;
      }
      if (last == 0) {
        return add(first, second, rest, traits);
      }
      at += SLOT_WORDS;
    }
  }

  private static int firstSlot(long first, long second, long rest, long traits) {
    return (int) (((first + Long.rotateLeft(second + rest, 29) + traits) * MULTIPLIER) >>> 50);
  }

  private int add(long first, long second, long rest, long traits) {
    if (count + 1 == MAX_SHAPES) {
      return UNKNOWN;
    }
    if (++count > slots.length / SLOT_WORDS / 4) {
      long[] old = slots;
      slots = new long[4 * old.length];
      for (int at = 0; at < old.length; at += SLOT_WORDS) {
        if (old[at + 3] != 0) {
          put(old[at], old[at + 1], old[at + 2], old[at + 3]);
        }
      }
    }
    put(first, second, rest, traits << 16 | count);
    return count;
  }

  private void put(long first, long second, long rest, long last) {
    int at = firstSlot(first, second, rest, last >>> 16) & (slots.length - SLOT_WORDS);
    while (slots[at + 3] != 0) {
      at = (at + SLOT_WORDS) & (slots.length - SLOT_WORDS);
    }
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = rest;
    slots[at + 3] = last;
  }

  /**
   * Hashes the bytes after the first sixteen. If those had no digit, the digits here count as they
   * are, since a first zero belongs to the shape.
   */
  private static long hashOfRest(byte[] bytes, int from, int to, boolean ignoresDigits) {
    long hash = 0;
    int at = from;
    do {
      long word = Swar.word(bytes, at, to);
      long digits = ignoresDigits ? Swar.lanesBetween(word, '0', '9') >>> 7 : 0;
      hash = (hash ^ (word & ~(digits * 0x0F))) * MULTIPLIER;
      hash ^= hash >>> 32;
      at += Long.BYTES;
    } while (at < to);
    return hash;
  }
}
