package io.tenon.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads and writes byte arrays eight bytes at a time: SIMD within a register (SWAR). */
public final class Swar {
  /** Times a byte, this repeats it in all eight lanes. */
  public static final long LANES = 0x0101010101010101L;

  public static final long HIGH_BITS = LANES << 7;
  public static final long LOW_BITS = ~HIGH_BITS;

  /** Up to this many bytes are faster to move as two words than by a call. */
  static final int SHORT_BYTES = 2 * Long.BYTES;

  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Swar() {}

  public static long getLong(byte[] bytes, int at) {
    return (long) LONG.get(bytes, at);
  }

  public static void putLong(byte[] bytes, int at, long value) {
    LONG.set(bytes, at, value);
  }

  public static int getInt(byte[] bytes, int at) {
    return (int) INT.get(bytes, at);
  }

  public static void putInt(byte[] bytes, int at, int value) {
    INT.set(bytes, at, value);
  }

  /** Up to eight bytes, the first in the lowest lane, and zeros from {@code to} on. */
  public static long word(byte[] bytes, int from, int to) {
    if (from > bytes.length - Long.BYTES) {
      return lastWord(bytes, from, to);
    }
    // It takes two shifts, since a shift by 64 would do nothing.
    int half = 4 * Math.max(Math.min(to - from, Long.BYTES), 0);
    return getLong(bytes, from) & ~(-1L << half << half);
  }

  private static long lastWord(byte[] bytes, int from, int to) {
    long word = 0;
    for (int at = to - 1; at >= from; at--) {
      word = word << 8 | (bytes[at] & 0xFF);
    }
    return word;
  }

  /** Up to eight bytes, padded with zeros, as an unsigned number that orders as they do. */
  public static long prefix(byte[] bytes, int from, int to) {
    return Long.reverseBytes(word(bytes, from, to));
  }

  /** The high bit of each lane that holds an ASCII byte in this range. */
  public static long lanesBetween(long word, char first, char last) {
    long low = word & LOW_BITS;
    return (low + (0x80 - first) * LANES) & ~(low + (0x7F - last) * LANES) & ~word & HIGH_BITS;
  }

  /** Copies bytes, and may overwrite those after them as far as {@code spareEnd}. */
  public static void copy(byte[] source, int from, int length, byte[] into, int at, int spareEnd) {
    if (length <= SHORT_BYTES
        && from <= source.length - SHORT_BYTES
        && at <= spareEnd - SHORT_BYTES) {
      long second = getLong(source, from + Long.BYTES);
      putLong(into, at, getLong(source, from));
      putLong(into, at + Long.BYTES, second);
    } else {
      System.arraycopy(source, from, into, at, length);
    }
  }

  /** Flips every bit of these bytes, and maybe of a word more. */
  public static void invert(byte[] bytes, int from, int to) {
    int at = from;
    do {
      putLong(bytes, at, ~getLong(bytes, at));
      at += Long.BYTES;
    } while (at < to);
  }

  public static int count(byte[] bytes, int from, int to, byte target) {
    long targets = (target & 0xFF) * LANES;
    int count = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long difference = word(bytes, at, to) ^ targets;
      count +=
          (int)
              (((~(((difference & LOW_BITS) + LOW_BITS) | difference) >>> 7 & LANES) * LANES)
                  >>> 56);
    }
    return target == 0 ? count - ((from - to) & 7) : count;
  }

  /** The index of the first byte that is not ASCII, or {@code to}. */
  public static int skipAscii(byte[] bytes, int from, int to) {
    int at = from;
    while (at + Long.BYTES <= to && (getLong(bytes, at) & HIGH_BITS) == 0) {
      at += Long.BYTES;
    }
    while (at < to && bytes[at] >= 0) {
      at++;
    }
    return at;
  }

  /** The index of the first such byte, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, byte target) {
    long targets = (target & 0xFF) * LANES;
    for (int at = from; at < to; at += Long.BYTES) {
      long difference = word(bytes, at, to) ^ targets;
      long found = (difference - LANES) & ~difference & HIGH_BITS;
      if (found != 0) {
        return Math.min(at + (Long.numberOfTrailingZeros(found) >>> 3), to);
      }
    }
    return to;
  }

  /**
   * Whether {@code token} stands at {@code at} and ends by {@code limit}. An empty one never does.
   */
  public static boolean startsWith(byte[] bytes, int at, int limit, byte[] token) {
    if (token.length == 0 || at + token.length > limit || bytes[at] != token[0]) {
      return false;
    }
    return token.length == 1 || Arrays.equals(bytes, at, at + token.length, token, 0, token.length);
  }
}
