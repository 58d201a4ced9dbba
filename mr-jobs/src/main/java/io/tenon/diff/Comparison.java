package io.tenon.diff;

import io.tenon.bytes.Slice;
import io.tenon.key.Nearness;
import io.tenon.spec.ValueTolerance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares two rows cell by cell, and remembers the cells that differ. Each thread needs its own.
 */
final class Comparison {
  /** For each compared column; null without a tolerance. */
  private final @Nullable Nearness[] nearness;

  private final boolean copiesAreSame;

  private final int[] columns;
  private final boolean[] tolerated;
  private int count;
  private Status status = Status.SAME;

  Comparison(DiffJob.Spec spec) {
    List<ComparedColumn> compared = spec.compared().all();
    nearness = new Nearness[compared.size()];
    for (int column = 0; column < nearness.length; column++) {
      ValueTolerance tolerance = compared.get(column).tolerance();
      nearness[column] =
          tolerance == null ? null : new Nearness(compared.get(column).left().format(), tolerance);
    }
    copiesAreSame = spec.areSidesReadAlike();
    columns = new int[nearness.length];
    tolerated = new boolean[nearness.length];
  }

  boolean areSame(DiffRow left, DiffRow right) {
    return (copiesAreSame && left.isCopyOf(right))
        || compare(left.cells(), right.cells()) == Status.SAME;
  }

  /** Stops at the first difference, and remembers nothing. */
  boolean areSame(Cells left, Cells right) {
    int column = 0;
    while (column < nearness.length
        && left.compared(column).contentEquals(right.compared(column))) {
      column++;
    }
    return column == nearness.length;
  }

  Status compare(Cells left, Cells right) {
    count = 0;
    boolean isChanged = false;
    for (int column = 0; column < nearness.length; column++) {
      Slice ofLeft = left.compared(column);
      Slice ofRight = right.compared(column);
      if (!ofLeft.contentEquals(ofRight)) {
        tolerated[count] = areNear(nearness[column], ofLeft, ofRight);
        isChanged |= !tolerated[count];
        columns[count++] = column;
      }
    }
    status = isChanged ? Status.CHANGED : count > 0 ? Status.TOLERATED : Status.SAME;
    return status;
  }

  private static boolean areNear(@Nullable Nearness near, Slice left, Slice right) {
    return near != null
        && !left.isEmpty()
        && !right.isEmpty()
        && near.compare(
                near.valueAt(left.bytes(), left.from()), near.valueAt(right.bytes(), right.from()))
            == 0;
  }

  /** What {@link #compare} has found for the last pair. */
  Status status() {
    return status;
  }

  /** How many cells of the last pair differ, within tolerance or beyond it. */
  int cellCount() {
    return count;
  }

  int columnOf(int cell) {
    return columns[cell];
  }

  Status statusOf(int cell) {
    return tolerated[cell] ? Status.TOLERATED : Status.CHANGED;
  }
}
