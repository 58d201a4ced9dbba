package io.tenon.join.rules;

import io.tenon.columns.Side;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableUtils;

/**
 * Which keys of a {@link JoinTable} were looked up and, for those that it has several rows of, how
 * often. A key goes by its first row. Each thread has its own, so it takes about a byte for a row.
 */
public final class MatchedKeys {
  private final int rows;
  private final long[] found;
  private byte[] lowCounts = new byte[0];
  private final Map<Integer, Long> highCounts = new HashMap<>();

  /** The keys that were looked up more than once; empty unless the table has the left rows. */
  private final long[] foundAgain;

  public MatchedKeys(int rows) {
    this(rows, Side.RIGHT);
  }

  /** In a table of left rows, a second lookup repeats a row in the result. */
  public MatchedKeys(int rows, Side tableSide) {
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
    return foundAgain.length > 0 && (foundAgain[key >>> 6] & 1L << key) != 0;
  }

  boolean hasSeveralOfAny() {
    return Arrays.stream(foundAgain).anyMatch(keys -> keys != 0);
  }

  int tableRows() {
    return rows;
  }

  /** How many keys were looked up. */
  long size() {
    return Arrays.stream(found).map(Long::bitCount).sum();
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

  /**
   * Encodes the lookups for {@link #add}. The size depends on how many keys were looked up, and not
   * on the table's size.
   */
  public byte[] encode() throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    for (int word = 0, last = 0; word < found.length; word++) {
      if (found[word] != 0) {
        WritableUtils.writeVInt(out, word - last);
        last = word;
        out.writeLong(found[word]);
        WritableUtils.writeVLong(out, foundAgain.length > 0 ? foundAgain[word] : 0);
        out.writeBoolean(lowCounts.length > 0);
        for (long keys = found[word]; lowCounts.length > 0 && keys != 0; keys &= keys - 1) {
          WritableUtils.writeVLong(out, countOf(word << 6 | Long.numberOfTrailingZeros(keys)));
        }
      }
    }
    return Arrays.copyOf(out.getData(), out.getLength());
  }

  /** Adds other lookups in the same table. */
  public void add(byte[] encoded) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(encoded, encoded.length);
    for (int word = 0; in.available() > 0; ) {
      word += WritableUtils.readVInt(in);
      long keys = in.readLong();
      mark(word, keys);
      long again = WritableUtils.readVLong(in);
      if (again != 0) {
        foundAgain[word] |= again;
      }
      for (keys = in.readBoolean() ? keys : 0; keys != 0; keys &= keys - 1) {
        count(word << 6 | Long.numberOfTrailingZeros(keys), WritableUtils.readVLong(in));
      }
    }
  }

  /** Its lookups of the keys that {@code others} has looked up too. */
  public MatchedKeys among(MatchedKeys others) {
    MatchedKeys common = new MatchedKeys(rows);
    for (int word = 0; word < found.length; word++) {
      common.found[word] = found[word] & others.found[word];
      for (long keys = common.found[word]; lowCounts.length > 0 && keys != 0; keys &= keys - 1) {
        int key = word << 6 | Long.numberOfTrailingZeros(keys);
        common.count(key, countOf(key));
      }
    }
    return common;
  }
}
