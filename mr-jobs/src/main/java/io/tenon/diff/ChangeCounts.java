package io.tenon.diff;

import io.tenon.runtime.Tally;
import java.util.Arrays;

/** How many pairs differ: in each compared column, and lastly in any. */
record ChangeCounts(long[] rows) implements Tally<ChangeCounts> {
  long inAnyColumn() {
    return rows[rows.length - 1];
  }

  @Override
  public void add(ChangeCounts other) {
    Arrays.setAll(rows, column -> rows[column] + other.rows[column]);
  }
}
