package io.tenon.key;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;

/** The hash that gives a key its part. Stored partitions depend on it. */
public final class PartitionHash {

  private PartitionHash() {}

  /**
   * The part of a key's {@link KeyEncoder#canonicalText canonical text}. This never changes between
   * releases.
   */
  public static int partOf(Slice canonicalText, int parts) {
    return (murmur3(canonicalText) & Integer.MAX_VALUE) % parts;
  }

  /** MurmurHash3, x86 32-bit, with seed 0. */
  static int murmur3(Slice key) {
    byte[] bytes = key.bytes();
    int hash = 0;
    int at = key.from();
    for (; at + Integer.BYTES <= key.to(); at += Integer.BYTES) {
      hash = Integer.rotateLeft(hash ^ scramble(Swar.getInt(bytes, at)), 13) * 5 + 0xE6546B64;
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
}
