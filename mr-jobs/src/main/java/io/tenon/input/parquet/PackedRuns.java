package io.tenon.input.parquet;

import io.tenon.bytes.Swar;
import java.util.Arrays;
import java.util.Objects;

/**
 * Decodes levels and dictionary ids, which come as runs of one number and runs of bit-packed ones.
 * It takes many at a time, and skips without unpacking, neither of which the library's decoder
 * does.
 */
final class PackedRuns {
  private byte[] bytes = new byte[0];
  private int nextRun;
  private int end;
  private int bits;
  private long remaining;
  private boolean isRepeated;
  private int repeated;
  private long nextBit;

  /** The array must have a word to spare after {@code to}. */
  void start(byte[] page, int from, int to, int bitsEach) {
    Objects.checkIndex(bitsEach, Integer.SIZE + 1);
    bytes = page;
    nextRun = from;
    end = to;
    bits = bitsEach;
    remaining = 0;
  }

  /** For bits that have no runs, as plain booleans do. */
  void startBare(byte[] page, int from, int to) {
    start(page, to, to, 1);
    isRepeated = false;
    nextBit = (long) Byte.SIZE * from;
    remaining = (long) Byte.SIZE * (to - from);
  }

  /** Takes so many numbers if one run shows that all are this one. */
  boolean takeIfAll(int number, int count) {
    reachRun();
    boolean areAll = isRepeated && repeated == number && remaining >= count;
    remaining -= areAll ? count : 0;
    return areAll;
  }

  void read(int[] into, int count) {
    for (int done = 0; done < count; ) {
      reachRun();
      int some = (int) Math.min(remaining, count - done);
      if (isRepeated) {
        Arrays.fill(into, done, done + some, repeated);
      } else {
        unpack(into, done, done + some);
      }
      remaining -= some;
      done += some;
    }
  }

  private void unpack(int[] into, int from, int to) {
    byte[] source = bytes;
    int width = bits;
    long mask = (1L << width) - 1;
    long bit = nextBit;
    for (int i = from; i < to; i++, bit += width) {
      into[i] = (int) (Swar.getLong(source, (int) (bit >>> 3)) >>> (bit & 7) & mask);
    }
    nextBit = bit;
  }

  void skip(int count) {
    for (long rest = count; rest > 0; ) {
      reachRun();
      long some = Math.min(remaining, rest);
      nextBit += some * bits;
      remaining -= some;
      rest -= some;
    }
  }

  private void reachRun() {
    while (remaining == 0) {
      long header = 0;
      for (int shift = 0, part = 0x80; part >= 0x80; shift += 7) {
        part = nextByte();
        header |= (long) (part & 0x7F) << Objects.checkIndex(shift, Integer.SIZE);
      }
      isRepeated = (header & 1) == 0;
      if (isRepeated) {
        remaining = header >>> 1;
        repeated = 0;
        for (int shift = 0; shift < bits; shift += Byte.SIZE) {
          repeated |= nextByte() << shift;
        }
      } else {
        // Some writers leave the padding of the last eight numbers out.
        long runBytes = Math.min((header >>> 1) * bits, end - nextRun);
        remaining = bits == 0 ? Byte.SIZE * (header >>> 1) : Byte.SIZE * runBytes / bits;
        nextBit = (long) Byte.SIZE * nextRun;
        nextRun += (int) runBytes;
      }
    }
  }

  private int nextByte() {
    return bytes[Objects.checkIndex(nextRun++, end)] & 0xFF;
  }
}
