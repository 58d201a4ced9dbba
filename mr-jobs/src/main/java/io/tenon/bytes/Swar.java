package io.tenon.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads and writes byte arrays several bytes at a time. */
public final class Swar {
  /** Times a byte, this repeats it in all eight lanes. */
  public static final long LANES = 0x0101010101010101L;

  public static final long HIGH_BITS = LANES << 7;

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

  /** Up to eight bytes, padded with zeros, as an unsigned number that orders as they do. */
  public static long prefix(byte[] bytes, int from, int to) {
    int length = to - from;
    if (length <= 0) {
      return 0;
    }
    if (from + Long.BYTES <= bytes.length) {
      long word = Long.reverseBytes(getLong(bytes, from));
      return length >= Long.BYTES ? word : word & ~(-1L >>> (length * 8));
    }
    long word = 0;
    for (int i = 0; i < length; i++) {
      word |= (bytes[from + i] & 0xFFL) << (56 - 8 * i);
    }
    return word;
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

  public static boolean contains(byte[] bytes, int length, byte target) {
    long targets = (target & 0xFF) * LANES;
    long found = 0;
    int at = 0;
    for (; at + Long.BYTES <= length; at += Long.BYTES) {
      long difference = getLong(bytes, at) ^ targets;
      found |= (difference - LANES) & ~difference;
    }
    for (; at < length; at++) {
      found |= bytes[at] == target ? HIGH_BITS : 0;
    }
    return (found & HIGH_BITS) != 0;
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
