package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.PrefixSorter;
import java.util.stream.IntStream;

/**
 * The rows of a table in the order of their keys. Once built it is only read, so threads can share
 * it.
 */
public final class AsOfIndex {
  private final JoinTable table;
  private final int[] rows;

  /** The first two words of each key, so that a search seldom has to fetch one. */
  private final long[] words;

  /** It takes at most {@link PrefixSorter#MAX_ENTRIES} entries, which must be the table's. */
  public AsOfIndex(JoinTable table, EntryBuffer entries) {
    this.table = table;
    rows =
        IntStream.of(PrefixSorter.orderOf(entries))
            .filter(row -> table.firstOf(row) == row)
            .toArray();
    words = new long[2 * rows.length];
    Entry entry = new Entry();
    for (int place = 0; place < rows.length; place++) {
      Slice key = table.get(rows[place], entry).key();
      words[2 * place] = word(key, 0);
      words[2 * place + 1] = word(key, 1);
    }
  }

  /** The sign bit is flipped, so that words compare as their bytes do. */
  private static long word(Slice key, int index) {
    return Swar.prefix(key.bytes(), key.from() + index * Long.BYTES, key.to()) ^ Long.MIN_VALUE;
  }

  /** The first row of the key that serves this one, or {@link JoinTable#NONE}. */
  int rowFor(Slice key, AsOfKeys keys, Entry entry) {
    long first = word(key, 0);
    long second = word(key, 1);
    int low = 0;
    int high = rows.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order =
          words[2 * middle] != first
              ? Long.compare(words[2 * middle], first)
              : Long.compare(words[2 * middle + 1], second);
      if ((order != 0 ? order : table.get(rows[middle], entry).key().compare(key)) <= 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low > 0 && keys.serves(table.get(rows[low - 1], entry).key(), key)
        ? rows[low - 1]
        : JoinTable.NONE;
  }
}
