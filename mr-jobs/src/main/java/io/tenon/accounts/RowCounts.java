package io.tenon.accounts;

import java.io.Serializable;
import java.util.Arrays;

/** A number for each {@link RowCounter} of one input, or of a part of it. */
public final class RowCounts implements Serializable {
  private final long[] counts = new long[RowCounter.values().length];

  /** Counts one row. */
  public void add(RowCounter counter) {
    add(counter, 1);
  }

  @SuppressWarnings("EnumOrdinal") // It is called for every row, and the numbers are never stored.
  public RowCounts add(RowCounter counter, long rows) {
    counts[counter.ordinal()] += rows;
    return this;
  }

  public RowCounts add(RowCounts other) {
    Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
    return this;
  }

  @SuppressWarnings("EnumOrdinal")
  public long get(RowCounter counter) {
    return counts[counter.ordinal()];
  }

  /** The rows that are neither bad nor blank. */
  public long good() {
    return get(RowCounter.READ) - get(RowCounter.BAD) - get(RowCounter.BLANK);
  }
}
