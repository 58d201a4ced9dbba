package io.tenon.format;

import io.tenon.bytes.Swar;

/**
 * One bit for each byte of the scanner's buffer, set where the grammar might have to act. Marking
 * takes eight bytes at a time and has no branches; the scanner then visits only the marks. A mark
 * too many is harmless, since the scanner looks at the byte.
 */
final class StructuralIndex {
  private static final long LOW_BITS = ~Swar.HIGH_BITS;
  private static final long TO_OVERFLOW_ABOVE_CR = (0x80 - '\r' - 1) * Swar.LANES;
  private static final long GATHER_HIGH_BITS = 0x0002040810204081L;

  private byte[] bits = new byte[0];

  /**
   * Marks two ASCII bytes, the control characters up to CR, and {@code limit} itself, so that every
   * search ends. Returns whether all the bytes are ASCII.
   */
  boolean reset(byte[] buffer, int limit, byte first, byte second) {
    int words = (limit + 7) >>> 3;
    if (bits.length < words + 2 * Long.BYTES) {
      bits = new byte[(buffer.length >>> 3) + 2 * Long.BYTES];
    }
    byte[] marks = bits;
    long firsts = (first & 0x7F) * Swar.LANES;
    long seconds = (second & 0x7F) * Swar.LANES;
    long seen = 0;
    for (int i = 0; i < words; i++) {
      long word = Swar.getLong(buffer, i << 3);
      long low = word & LOW_BITS;
      // Adding 0x7F carries into a lane's high bit unless the lane is zero.
      long plain =
          ((low ^ firsts) + LOW_BITS) & ((low ^ seconds) + LOW_BITS) & (low + TO_OVERFLOW_ABOVE_CR);
      marks[i] = gather(~(plain | word));
      seen |= word;
    }
    marks[words] = 0;
    set(limit);
    return (seen & Swar.HIGH_BITS) == 0;
  }

  /** Also marks this byte, which may be any. */
  void add(byte[] buffer, int limit, byte target) {
    long targets = (target & 0xFF) * Swar.LANES;
    for (int i = 0; i < (limit + 7) >>> 3; i++) {
      long difference = Swar.getLong(buffer, i << 3) ^ targets;
      bits[i] |= gather(~(((difference & LOW_BITS) + LOW_BITS) | difference));
    }
  }

  private static byte gather(long lanes) {
    return (byte) (((lanes & Swar.HIGH_BITS) * GATHER_HIGH_BITS) >>> 56);
  }

  void set(int at) {
    bits[at >>> 3] |= (byte) (1 << (at & 7));
  }

  /** The marks of the 64 bytes from {@code base}, a multiple of 64. */
  long word(int base) {
    return Swar.getLong(bits, base >>> 3);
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
