package io.tenon.shaping;

import io.tenon.format.FieldValues;
import io.tenon.key.codec.ColumnValues;

/** Some rows, by the column and by the row. What it returns is valid until its next call. */
public interface Batch {
  int size();

  /** The same object for a column each time. */
  ColumnValues column(int column);

  FieldValues row(int row);
}
