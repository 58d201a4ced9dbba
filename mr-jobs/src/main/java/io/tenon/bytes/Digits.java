package io.tenon.bytes;

/** Writes whole numbers in decimal, eight digits at a time. */
public final class Digits {
  private static final int WORD_POWER = 100_000_000;
  private static final long ZEROS = '0' * Swar.LANES;

  private Digits() {}

  /** The value must not be negative. */
  public static void write(long value, ByteSink out) {
    if (value >= WORD_POWER) {
      write(value / WORD_POWER, out);
      writePadded(value % WORD_POWER, Long.BYTES, out);
      return;
    }
    long digits = spread(value);
    int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
    put(digits, Long.BYTES - zeros, out);
  }

  /** Exactly so many digits, which must be enough. */
  public static void writePadded(long value, int count, ByteSink out) {
    if (count > Long.BYTES) {
      writePadded(value / WORD_POWER, count - Long.BYTES, out);
      put(spread(value % WORD_POWER), Long.BYTES, out);
    } else {
      put(spread(value), count, out);
    }
  }

  private static void put(long digits, int count, ByteSink out) {
    int at = out.extend(count);
    Swar.putLong(out.bytes(), at, (digits | ZEROS) >>> (Byte.SIZE * (Long.BYTES - count)));
  }

  /** A digit in each lane, the first in the lowest. The products divide all lanes by 100 and 10. */
  private static long spread(long value) {
    long high = value / 10_000;
    long fours = high | (value - 10_000 * high) << 32;
    long hundreds = (fours * 10_486) >>> 20 & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - 100 * hundreds) << 16;
    long tens = (pairs * 103) >>> 10 & 0x000F000F000F000FL;
    return tens | (pairs - 10 * tens) << 8;
  }
}
