package io.tenon.format;

import io.tenon.bytes.Swar;

/**
 * One bit for each byte of the scanner's buffer, set where the grammar might have to act. Marking
 * takes eight bytes at a time and has no branches; the scanner then visits only the marks. A mark
 * too many is harmless, since the scanner looks at the byte.
 */
final class StructuralIndex {
  /** A buffer must have so many bytes past its limit. */
  static final int PADDING_BYTES = Long.SIZE;

  /**
   * With this bit flipped, the double quote and the control characters are all that is below '!'.
   */
  static final int QUOTE_FLIP = '"' ^ ' ';

  private static final long TO_OVERFLOW_ABOVE_SPACE = (0x80 - '!') * Swar.LANES;

  private long[] bits = new long[0];

  /** What comes before this byte is not marked. */
  private int first;

  /**
   * From a byte on, marks one ASCII byte, the double quote, the control characters, and {@code
   * limit} itself, so that every search ends. Returns whether all the bytes are ASCII.
   */
  boolean reset(byte[] buffer, int from, int limit, byte delimiter) {
    first = from & -Long.SIZE;
    if (bits.length <= limit >>> 6) {
      bits = new long[(buffer.length >>> 6) + 1];
    }
    long delimiters = (delimiter & 0x7F) * Swar.LANES;
    long seen = 0;
    for (int base = first; base <= limit; base += Long.SIZE) {
      long unmarked = -1;
      for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
        long word = Swar.getLong(buffer, base + at);
        long low = word & Swar.LOW_BITS;
        long plain = unlike(low, delimiters) & ordinary(low);
        unmarked = Long.rotateRight(unmarked, 1) & (plain | word | Swar.LOW_BITS);
        seen |= word;
      }
      bits[base >>> 6] = transpose(~unmarked);
    }
    set(limit);
    return (seen & Swar.HIGH_BITS) == 0;
  }

  /** Of lanes with seven bits, sets the high bit of those that differ from the other word's. */
  static long unlike(long low, long other) {
    return (low ^ other) + Swar.LOW_BITS;
  }

  /**
   * Of lanes with seven bits, sets the high bit of those that are neither a control character nor a
   * double quote.
   */
  static long ordinary(long low) {
    return (low ^ QUOTE_FLIP * Swar.LANES) + TO_OVERFLOW_ABOVE_SPACE;
  }

  /** Also marks this byte, which may be any. */
  void add(byte[] buffer, int limit, byte target) {
    for (int base = first; base <= limit; base += Long.SIZE) {
      bits[base >>> 6] |= marksOf(buffer, base, target);
    }
  }

  /** One bit for each of the 64 bytes from {@code base}, set where it is this one. */
  static long marksOf(byte[] buffer, int base, byte target) {
    long targets = (target & 0xFF) * Swar.LANES;
    long unmarked = -1;
    for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
      long difference = Swar.getLong(buffer, base + at) ^ targets;
      unmarked =
          Long.rotateRight(unmarked, 1)
              & (((difference & Swar.LOW_BITS) + Swar.LOW_BITS) | difference | Swar.LOW_BITS);
    }
    return transpose(~unmarked);
  }

  /**
   * Transposes a matrix of 8 by 8 bits. Eight words leave their marks in its columns, and belong in
   * its rows.
   */
  static long transpose(long matrix) {
    return swap(
        swap(swap(matrix, 7, 0x00AA00AA00AA00AAL), 14, 0x0000CCCC0000CCCCL), 28, 0xF0F0F0F0L);
  }

  private static long swap(long bits, int distance, long lowerOnes) {
    long differences = (bits ^ bits >>> distance) & lowerOnes;
    return bits ^ differences ^ differences << distance;
  }

  void set(int at) {
    bits[at >>> 6] |= 1L << at;
  }

  /** The marks of the 64 bytes from {@code base}, a multiple of 64. */
  long word(int base) {
    return bits[base >>> 6];
  }

  /** The first mark at or after {@code from}. */
  int next(int from) {
    int base = from & -64;
    long word = word(base) & (-1L << from);
    while (word == 0) {
      base += 64;
      word = word(base);
    }
    return base + Long.numberOfTrailingZeros(word);
  }
}
