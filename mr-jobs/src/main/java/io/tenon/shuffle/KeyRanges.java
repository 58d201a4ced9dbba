package io.tenon.shuffle;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Cuts the order of (key, position) into ranges of about equal size. The position is part of it so
 * that rows with one key can fill many ranges and still keep their input order.
 */
public final class KeyRanges implements Serializable {
  /** Collects sampled keys. */
  public static final class Sample {
    /** Longer keys are cut. A bound need not be a real key, and the sample's size stays bounded. */
    private static final int MAX_KEY_BYTES = 512;

    private final List<Bound> bounds = new ArrayList<>();

    public void add(Slice key, long position) {
      int length = Math.min(key.length(), MAX_KEY_BYTES);
      bounds.add(
          new Bound(Arrays.copyOfRange(key.bytes(), key.from(), key.from() + length), position));
    }

    public KeyRanges cut(int count) {
      Collections.sort(bounds);
      Bound[] chosen = new Bound[bounds.isEmpty() ? 0 : count - 1];
      for (int i = 0; i < chosen.length; i++) {
        chosen[i] = bounds.get((int) ((i + 1L) * bounds.size() / count));
      }
      return new KeyRanges(count, chosen);
    }
  }

  /** The first (key, position) of a range. */
  private record Bound(byte[] key, long position) implements Comparable<Bound>, Serializable {

    int compareTo(byte[] bytes, int from, int to, long otherPosition) {
      int order = Arrays.compareUnsigned(key, 0, key.length, bytes, from, to);
      return order != 0 ? order : Long.compare(position, otherPosition);
    }

    @Override
    public int compareTo(Bound other) {
      return compareTo(other.key, 0, other.key.length, other.position);
    }
  }

  /** A prefix has 63 bits, and so only seven whole bytes. The next one starts after those. */
  private static final int WORD_STEP = 7;

  private final int count;
  private final Bound[] bounds;

  /** The bytes that all bounds start with. */
  private final byte[] common;

  /**
   * The 63 bits that follow the common bytes in each bound, padded with the greatest value for a
   * search to run into.
   */
  private final long[] prefixes;

  /** Each bound's 63 bits from one {@link #WORD_STEP} further on. The thirds start two steps on. */
  private final long[] seconds;

  private final long[] thirds;

  /** For each bound, where those with its prefix end. */
  private final int[] tieEnds;

  private KeyRanges(int count, Bound[] bounds) {
    this.count = count;
    this.bounds = bounds;
    byte[] first = bounds.length == 0 ? new byte[0] : bounds[0].key;
    int mismatch = bounds.length == 0 ? 0 : Arrays.mismatch(first, bounds[bounds.length - 1].key);
    int commonLength = mismatch < 0 ? first.length : mismatch;
    // A short common start costs less as part of the prefix than as a comparison of its own.
    common = Arrays.copyOf(first, commonLength > 2 ? commonLength : 0);
    prefixes = new long[2 * bounds.length + 2];
    Arrays.fill(prefixes, Long.MAX_VALUE);
    seconds = new long[bounds.length];
    thirds = new long[bounds.length];
    tieEnds = new int[bounds.length + 1];
    tieEnds[bounds.length] = bounds.length;
    for (int i = bounds.length - 1; i >= 0; i--) {
      byte[] key = bounds[i].key;
      prefixes[i] = Swar.prefix(key, common.length, key.length) >>> 1;
      seconds[i] = Swar.prefix(key, common.length + WORD_STEP, key.length) >>> 1;
      thirds[i] = Swar.prefix(key, common.length + 2 * WORD_STEP, key.length) >>> 1;
      tieEnds[i] = prefixes[i + 1] == prefixes[i] ? tieEnds[i + 1] : i + 1;
    }
  }

  public int count() {
    return count;
  }

  /** As {@link #rangeOf} at position 0, and quicker if the answer is the {@code likely} one. */
  public int rangeNear(int likely, Slice key) {
    if (likely > 0
        && likely < bounds.length
        && (common.length == 0 || Swar.startsWith(key.bytes(), key.from(), key.to(), common))) {
      long prefix = Swar.prefix(key.bytes(), key.from() + common.length, key.to()) >>> 1;
      if (prefixes[likely - 1] < prefix && prefix < prefixes[likely]) {
        return likely;
      }
    }
    return rangeOf(key, 0);
  }

  /** The number of bounds at or below this row. */
  public int rangeOf(Slice key, long position) {
    if (common.length > 0) {
      int end = Math.min(key.to(), key.from() + common.length);
      int order = Arrays.compareUnsigned(key.bytes(), key.from(), end, common, 0, common.length);
      if (order != 0) {
        return order < 0 ? 0 : bounds.length;
      }
    }
    long prefix = Swar.prefix(key.bytes(), key.from() + common.length, key.to()) >>> 1;
    int below = 0;
    // Arithmetic in place of a branch that would be mispredicted half of the time.
    for (int step = Integer.highestOneBit(bounds.length); step > 0; step >>= 1) {
      below += step & (int) ((prefixes[below + step - 1] - prefix) >> 63);
    }
    return prefixes[below] == prefix ? amongTies(below, key, position) : below;
  }

  private int amongTies(int firstTie, Slice key, long position) {
    int low = firstTie;
    int high = tieEnds[firstTie];
    long second = Swar.prefix(key.bytes(), key.from() + common.length + WORD_STEP, key.to()) >>> 1;
    long third =
        Swar.prefix(key.bytes(), key.from() + common.length + 2 * WORD_STEP, key.to()) >>> 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      long order = seconds[middle] != second ? seconds[middle] - second : thirds[middle] - third;
      if (order == 0) {
        order = bounds[middle].compareTo(key.bytes(), key.from(), key.to(), position) <= 0 ? -1 : 1;
      }
      int below = (int) (order >> 63);
      low += (middle + 1 - low) & below;
      high += (middle - high) & ~below;
    }
    return low;
  }
}
