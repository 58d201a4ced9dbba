package io.tenon.shaping;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.BadValueException;
import io.tenon.format.RowGrid;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each row of a batch, the first reason why a value could not be read or made. */
final class Refusals {
  private final @Nullable BadValueException[] byRow = new BadValueException[RowGrid.MAX_ROWS];
  private boolean isEmpty = true;

  void clear() {
    if (!isEmpty) {
      Arrays.fill(byRow, null);
      isEmpty = true;
    }
  }

  boolean isEmpty() {
    return isEmpty;
  }

  void add(int row, BadValueException why) {
    isEmpty = false;
    byRow[row] = requireNonNullElse(byRow[row], why);
  }

  void addAll(Refusals others) {
    for (int row = 0; !others.isEmpty && row < byRow.length; row++) {
      BadValueException why = others.byRow[row];
      if (why != null) {
        add(row, why);
      }
    }
  }

  @Nullable BadValueException of(int row) {
    return byRow[row];
  }
}
