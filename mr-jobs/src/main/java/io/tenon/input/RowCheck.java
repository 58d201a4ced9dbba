package io.tenon.input;

import io.tenon.format.Row;

/** Work on a row that may find it bad, such as making its key. */
@FunctionalInterface
public interface RowCheck {
  RowCheck NONE = row -> {};

  /** Throws {@link BadValueException}. */
  void check(Row row);
}
