package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Which keys of a {@link JoinTable} were looked up and, for those that it has several rows of, how
 * often. A key goes by its first row. Each thread has its own, so it takes about a byte for a row.
 */
public final class Hits {
  private final int rows;
  private final long[] found;
  private byte[] lowCounts = new byte[0];
  private final Map<Integer, Long> highCounts = new HashMap<>();

  public Hits(int rows) {
    this.rows = rows;
    found = new long[(rows + 63) >>> 6];
  }

  void mark(int key) {
    found[key >>> 6] |= 1L << key;
  }

  boolean has(int key) {
    return (found[key >>> 6] & 1L << key) != 0;
  }

  void count(int key, long more) {
    if (lowCounts.length == 0) {
      lowCounts = new byte[rows];
    }
    long sum = (lowCounts[key] & 0xFF) + more;
    lowCounts[key] = (byte) sum;
    if (sum > 0xFF) {
      highCounts.merge(key, sum & ~0xFFL, Long::sum);
    }
  }

  long countOf(int key) {
    return lowCounts.length == 0
        ? 0
        : (lowCounts[key] & 0xFF) + (highCounts.isEmpty() ? 0 : highCounts.getOrDefault(key, 0L));
  }

  public long keyCount() {
    return Arrays.stream(found).map(Long::bitCount).sum();
  }

  /** As {@link #add} takes it. */
  public ByteSink encode() {
    ByteSink out = new ByteSink();
    for (long word : found) {
      out.putBigEndian(word, Long.BYTES);
    }
    for (int key = 0; key < lowCounts.length; key++) {
      if (has(key) && countOf(key) > 0) {
        out.putBigEndian(key, Integer.BYTES);
        out.putBigEndian(countOf(key), Long.BYTES);
      }
    }
    return out;
  }

  /** Adds other lookups in the same table. */
  public void add(ByteBuffer encoded) {
    for (int word = 0; word < found.length; word++) {
      found[word] |= encoded.getLong();
    }
    while (encoded.hasRemaining()) {
      count(encoded.getInt(), encoded.getLong());
    }
  }
}
