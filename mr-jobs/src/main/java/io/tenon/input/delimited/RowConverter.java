package io.tenon.input.delimited;

import io.tenon.format.BadValueException;
import io.tenon.format.Row;

/**
 * Makes what the reader's caller needs of a row, such as its key, while it can still be a bad row.
 */
@FunctionalInterface
public interface RowConverter {
  RowConverter NONE = row -> {};

  /** Throws {@link BadValueException} to refuse the row. */
  void convert(Row row);
}
