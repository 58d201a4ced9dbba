package io.tenon.shuffle;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts entries by key, stably, without moving them. Each entry becomes one long: the first bits in
 * which the keys differ, above the entry's number. Those are radix sorted, and any run that is
 * still tied is sorted again in the same way by the bits that follow.
 */
public final class PrefixSorter implements EntryCursor {
  /** Leaves at least five bytes of key in each long. */
  public static final int MAX_ENTRIES = 1 << 24;

  private static final int DIGIT_BITS = 11;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
  private static final int HIGH_SHIFT = Long.SIZE - DIGIT_BITS;
  private static final int LOW_SHIFT = HIGH_SHIFT - DIGIT_BITS;
  private static final int MIN_RADIX_ITEMS = 256;
  private static final int MAX_INSERTION_ITEMS = 24;
  private static final int READ_AHEAD = 32;

  private final int[] lowCounts = new int[DIGIT_MASK + 1];
  private final int[] highCounts = new int[DIGIT_MASK + 1];
  private long[] items = new long[0];
  private long[] spare = new long[0];
  private int indexBits;
  private long indexMask;

  /** Tied runs that wait their turn: from, to, and the depth to which their keys are equal. */
  private int[] pending = new int[96];

  private int pendingLength;

  private final Entry entry = new Entry();
  private final Entry previous = new Entry();
  private EntryBuffer entries = new EntryBuffer();
  private int rank;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private int touched;

  /** Valid until the entries change, or others are sorted. */
  public EntryCursor sorted(EntryBuffer unsorted) {
    entries = unsorted;
    rank = 0;
    unsorted.fitTouches();
    sort();
    return this;
  }

  /** Starts again at the first of the entries that were sorted last. */
  EntryCursor rewound() {
    rank = 0;
    return this;
  }

  /** The numbers of the entries, in the order of their keys. */
  public static int[] orderOf(EntryBuffer unsorted) {
    PrefixSorter sorter = new PrefixSorter();
    sorter.sorted(unsorted);
    return IntStream.range(0, unsorted.size()).map(sorter::indexAt).toArray();
  }

  @Override
  public @Nullable Entry next() {
    if (rank % READ_AHEAD == 0) {
      // Sorted entries lie all over memory. Asked for together, their cache misses overlap.
      for (int ahead = rank; ahead < Math.min(rank + READ_AHEAD, entries.size()); ahead++) {
        touched += entries.touch(indexAt(ahead));
      }
    }
    return rank < entries.size() ? entries.get(indexAt(rank++), entry) : null;
  }

  private void sort() {
    int size = entries.size();
    if (items.length < size) {
      items = new long[size + (size >> 3)];
      spare = new long[items.length];
    }
    indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(size);
    indexMask = (1L << indexBits) - 1;
    for (int i = 0; i < size; i++) {
      items[i] = i;
    }
    if (!areInOrder()) {
      postpone(0, size, 0);
    }
    while (pendingLength > 0) {
      pendingLength -= 3;
      sortRun(pending[pendingLength], pending[pendingLength + 1], pending[pendingLength + 2]);
    }
  }

  /** Whether no key is less than the one before it, as in an export that came sorted. */
  private boolean areInOrder() {
    for (int index = 1; index < entries.size(); index++) {
      if (entries.get(index - 1, previous).key().compare(entries.get(index, entry).key()) > 0) {
        return false;
      }
    }
    return true;
  }

  /** The number of the entry at this place in the order. */
  private int indexAt(int place) {
    return (int) (items[place] & indexMask);
  }

  private void postpone(int from, int to, int depth) {
    if (to - from > 1) {
      if (pendingLength == pending.length) {
        pending = Arrays.copyOf(pending, 2 * pendingLength);
      }
      pending[pendingLength++] = from;
      pending[pendingLength++] = to;
      pending[pendingLength++] = depth;
    }
  }

  private void sortRun(int from, int to, int depth) {
    int commonBits = Long.numberOfLeadingZeros(loadPrefixes(from, to, depth));
    if (commonBits == Long.SIZE) {
      // No key is a prefix of another, so if one ends here they are all equal.
      if (entries.keyLength(indexAt(from)) > depth + Long.BYTES) {
        postpone(from, to, depth + Long.BYTES);
      }
    } else if (commonBits >= 2 * Byte.SIZE && to - from >= MIN_RADIX_ITEMS) {
      postpone(from, to, depth + commonBits / Byte.SIZE);
    } else {
      pack(from, to, commonBits);
      sortItems(from, to);
      int sortedBits = Math.min(commonBits + Long.SIZE - indexBits, Long.SIZE);
      postponeTies(from, to, depth + sortedBits / Byte.SIZE);
    }
  }

  /** Returns the bits in which the prefixes are not all the same. */
  private long loadPrefixes(int from, int to, int depth) {
    long first = entries.keyPrefix(indexAt(from), depth);
    long differences = 0;
    for (int i = from; i < to; i++) {
      long prefix = entries.keyPrefix(indexAt(i), depth);
      spare[i] = prefix;
      differences |= prefix ^ first;
    }
    return differences;
  }

  /** Flipping the top bit makes signed order the keys' order. */
  private void pack(int from, int to, int commonBits) {
    for (int i = from; i < to; i++) {
      items[i] = ((spare[i] << commonBits ^ Long.MIN_VALUE) & ~indexMask) | (items[i] & indexMask);
    }
  }

  private void sortItems(int from, int to) {
    if (to - from < MIN_RADIX_ITEMS) {
      sortByComparing(from, to);
      return;
    }
    countDigits(from, to);
    scatter(items, spare, from, to, LOW_SHIFT, lowCounts);
    scatter(spare, items, from, to, HIGH_SHIFT, highCounts);
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || (items[i] ^ items[start]) >>> LOW_SHIFT != 0) {
        sortByComparing(start, i);
        start = i;
      }
    }
  }

  private static int digit(long item, int shift) {
    return (int) ((item ^ Long.MIN_VALUE) >>> shift) & DIGIT_MASK;
  }

  /** Leaves in each count the place where the items with that digit start. */
  private void countDigits(int from, int to) {
    Arrays.fill(lowCounts, 0);
    Arrays.fill(highCounts, 0);
    for (int i = from; i < to; i++) {
      lowCounts[digit(items[i], LOW_SHIFT)]++;
      highCounts[digit(items[i], HIGH_SHIFT)]++;
    }
    int lowEnd = to;
    int highEnd = to;
    for (int digit = DIGIT_MASK; digit >= 0; digit--) {
      lowEnd -= lowCounts[digit];
      lowCounts[digit] = lowEnd;
      highEnd -= highCounts[digit];
      highCounts[digit] = highEnd;
    }
  }

  private static void scatter(
      long[] source, long[] target, int from, int to, int shift, int[] starts) {
    for (int i = from; i < to; i++) {
      target[starts[digit(source[i], shift)]++] = source[i];
    }
  }

  private void sortByComparing(int from, int to) {
    if (to - from > MAX_INSERTION_ITEMS) {
      Arrays.sort(items, from, to);
      return;
    }
    for (int i = from + 1; i < to; i++) {
      long item = items[i];
      int at = i;
      for (; at > from && items[at - 1] > item; at--) {
        items[at] = items[at - 1];
      }
      items[at] = item;
    }
  }

  private void postponeTies(int from, int to, int depth) {
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || (items[i] ^ items[start]) >>> indexBits != 0) {
        postpone(start, i, depth);
        start = i;
      }
    }
  }
}
