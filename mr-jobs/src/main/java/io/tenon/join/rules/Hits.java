package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.Side;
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

  /** The keys that were looked up more than once; empty if nobody asks. */
  private final long[] foundAgain;

  public Hits(int rows) {
    this(rows, Side.RIGHT);
  }

  /** In a table of left rows, a second lookup repeats a row in the result. */
  public Hits(int rows, Side tableSide) {
    this.rows = rows;
    found = new long[(rows + 63) >>> 6];
    foundAgain = new long[tableSide == Side.LEFT ? found.length : 0];
  }

  void mark(int key) {
    mark(key >>> 6, 1L << key);
  }

  private void mark(int word, long keys) {
    if (foundAgain.length > 0) {
      foundAgain[word] |= found[word] & keys;
    }
    found[word] |= keys;
  }

  boolean hasSeveral(int key) {
    return (foundAgain[key >>> 6] & 1L << key) != 0;
  }

  boolean hasSeveralOfAny() {
    return Arrays.stream(foundAgain).anyMatch(word -> word != 0);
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
    for (long word : foundAgain) {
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
      mark(word, encoded.getLong());
    }
    for (int word = 0; word < foundAgain.length; word++) {
      foundAgain[word] |= encoded.getLong();
    }
    while (encoded.hasRemaining()) {
      count(encoded.getInt(), encoded.getLong());
    }
  }
}
