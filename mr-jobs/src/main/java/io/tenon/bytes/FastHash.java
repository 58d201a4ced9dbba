package io.tenon.bytes;

/** A hash for buckets, tables and caches. Nothing that is stored depends on it. */
public final class FastHash {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private FastHash() {}

  public static int mix(Slice key) {
    byte[] bytes = key.bytes();
    long hash = key.length();
    int at = key.from();
    for (; at + Long.BYTES < key.to(); at += Long.BYTES) {
      hash = stir(hash ^ Swar.getLong(bytes, at));
    }
    return mix(hash ^ Swar.word(bytes, at, key.to()));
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
