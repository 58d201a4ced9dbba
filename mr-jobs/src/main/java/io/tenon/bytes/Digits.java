package io.tenon.bytes;

/** Writes numbers in decimal, eight digits at a time. */
public final class Digits {
  /** No number is longer, with its sign, its point and the word that writing it may overwrite. */
  public static final int MAX_BYTES = 32;

  private static final int WORD_POWER = 100_000_000;
  private static final long ZEROS = '0' * Swar.LANES;

  private Digits() {}

  /** The value must not be negative. */
  public static void write(long value, ByteSink out) {
    int at = out.extend(MAX_BYTES);
    out.truncate(putDecimal(value, 0, out.bytes(), at));
  }

  /** Pads with zeros to {@code count} digits, which must be enough for the value. */
  public static void writePadded(long value, int count, ByteSink out) {
    if (count > Long.BYTES) {
      writePadded(value / WORD_POWER, count - Long.BYTES, out);
      writePadded(value % WORD_POWER, Long.BYTES, out);
    } else {
      int at = out.extend(count);
      putLast(count, spread(value), out.bytes(), at);
    }
  }

  /** Writes a number with up to 18 of its digits after the point, and returns where it ends. */
  public static int putDecimal(long unscaled, int scale, byte[] into, int at) {
    into[at] = '-';
    int start = at + (int) (unscaled >>> 63);
    long size = Math.abs(unscaled);
    return (size >>> 32) == 0 && size < WORD_POWER && scale < Long.BYTES
        ? putWord(spread(size), scale, scale + 1, into, start)
        : putWords(size, scale, into, start);
  }

  /** {@code size} counts as unsigned, so the least long can be written too. */
  private static int putWords(long size, int scale, byte[] into, int at) {
    // Halving first makes the division right for the top bit too.
    long high = (size >>> 1) / (WORD_POWER / 2);
    long low = spread(size - high * WORD_POWER);
    int end = putDecimal(high, Math.max(scale - Long.BYTES, 0), into, at);
    if (scale == Long.BYTES) {
      into[end++] = '.';
    }
    return putWord(low, scale < Long.BYTES ? scale : 0, Long.BYTES, into, end);
  }

  /** Leaves out leading zeros, as far as {@code least} digits remain. */
  private static int putWord(long digits, int scale, int least, byte[] into, int at) {
    int count = Math.max(Long.BYTES - (Long.numberOfTrailingZeros(digits) >>> 3), least);
    putLast(count, digits, into, at);
    if (scale == 0) {
      return at + count;
    }
    into[at + count - scale] = '.';
    putLast(scale, digits, into, at + count - scale + 1);
    return at + count + 1;
  }

  private static void putLast(int count, long digits, byte[] into, int at) {
    Swar.putLong(into, at, (digits | ZEROS) >>> (Byte.SIZE * (Long.BYTES - count)));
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
