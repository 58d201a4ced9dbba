package io.tenon.key;

import io.tenon.format.Slice;
import io.tenon.format.Words;

/** The hashes of keys. */
public final class KeyHash {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private KeyHash() {}

  /** The part of a key's {@link KeyEncoder#spell spelling}. This never changes between releases. */
  public static int partOf(Slice spelling, int parts) {
    return (murmur3(spelling) & Integer.MAX_VALUE) % parts;
  }

  /** MurmurHash3, x86 32-bit, with seed 0. */
  static int murmur3(Slice key) {
    byte[] bytes = key.bytes();
    int hash = 0;
    int at = key.from();
    for (; at + Integer.BYTES <= key.to(); at += Integer.BYTES) {
      hash = Integer.rotateLeft(hash ^ scramble(Words.getInt(bytes, at)), 13) * 5 + 0xE6546B64;
    }
    int tail = 0;
    for (int i = key.to() - 1; i >= at; i--) {
      tail = tail << 8 | (bytes[i] & 0xFF);
    }
    hash ^= scramble(tail) ^ key.length();
    hash = (hash ^ hash >>> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
    return hash ^ hash >>> 16;
  }

  private static int scramble(int block) {
    return Integer.rotateLeft(block * 0xCC9E2D51, 15) * 0x1B873593;
  }

  /** A faster hash for buckets and tables, which nothing stored depends on. */
  public static int mix(Slice key) {
    byte[] bytes = key.bytes();
    long hash = key.length();
    int at = key.from();
    for (; at + Long.BYTES < key.to(); at += Long.BYTES) {
      hash = stir(hash ^ Words.getLong(bytes, at));
    }
    return mix(hash ^ Words.prefix(bytes, at, key.to()));
  }

  public static int mix(long value) {
    return (int) (stir(stir(value ^ value >>> 29)) >>> 32);
  }

  private static long stir(long value) {
    long product = value * GOLDEN_RATIO;
    return product ^ product >>> 32;
  }

  /** Maps a hash to [0, count) by its high bits, which leaves the low ones for a table. */
  public static int scale(int hash, int count) {
    return (int) (((hash & 0xFFFFFFFFL) * count) >>> 32);
  }
}
