package io.tenon.diff;

import io.tenon.runtime.Tally;
import java.util.Arrays;

/**
 * How many pairs differ, beyond tolerance and within it: in each compared column, and lastly as a
 * whole.
 */
record ChangeCounts(long[] changed, long[] tolerated) implements Tally<ChangeCounts> {
  ChangeCounts(int columns) {
    this(new long[columns + 1], new long[columns + 1]);
  }

  void count(Comparison pair) {
    countsOf(pair.status())[changed.length - 1]++;
    for (int cell = 0; cell < pair.cellCount(); cell++) {
      countsOf(pair.statusOf(cell))[pair.columnOf(cell)]++;
    }
  }

  private long[] countsOf(Status status) {
    return status == Status.CHANGED ? changed : tolerated;
  }

  long rows(Status status) {
    return countsOf(status)[changed.length - 1];
  }

  @Override
  public void add(ChangeCounts other) {
    Arrays.setAll(changed, column -> changed[column] + other.changed[column]);
    Arrays.setAll(tolerated, column -> tolerated[column] + other.tolerated[column]);
  }
}
