package io.tenon.describe;

import java.io.Serializable;

/**
 * What is kept of each column. It rests on the number of columns alone, so that a result depends on
 * neither memory nor threads.
 *
 * @param exactValues how many distinct values are counted exactly
 * @param keptBytes how much of each counted value is kept
 * @param sketchBits the binary logarithm of a sketch's size in bytes
 * @param learnsShapes whether there is room for the tables that make a batch faster than its rows
 */
record Limits(int exactValues, int keptBytes, int sketchBits, boolean learnsShapes)
    implements Serializable {
  static final int USUAL_EXACT_VALUES = 10_000;

  /** Up to this many columns get the usual limits. More columns share the same memory. */
  static final int USUAL_COLUMNS = 200;

  /** A longer value is text, and only so much of it is compared and shown. */
  static final int MAX_VALUE_BYTES = 1000;

  private static final int VERY_WIDE_COLUMNS = 1000;
  private static final int TEXT_BYTES = 48_000_000;
  private static final int MAX_KEPT_BYTES = 100;

  static Limits of(int columns) {
    int shares = Math.max(columns, 1);
    int exact = Math.max(USUAL_EXACT_VALUES * USUAL_COLUMNS / Math.max(shares, USUAL_COLUMNS), 1);
    boolean isVeryWide = columns > VERY_WIDE_COLUMNS;
    return new Limits(
        exact,
        Math.min(TEXT_BYTES / shares / exact, MAX_KEPT_BYTES),
        isVeryWide ? 11 : 14,
        !isVeryWide);
  }

  /** Four standard errors of an estimate, as a share of it. */
  double estimateMargin() {
    return 4 * 0.782 / Math.sqrt(1 << sketchBits);
  }
}
