package io.tenon.output.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import org.jspecify.annotations.Nullable;

/** One column's values in some rows, without their quotes. */
final class FieldBatch {
  final int[] starts = new int[RowGrid.MAX_ROWS];
  final int[] ends = new int[RowGrid.MAX_ROWS];

  /** Two words can be read from the start of any value. */
  byte[] bytes = new byte[0];

  int size;
  private final ByteSink copies = new ByteSink();
  private @Nullable RowGrid grid;
  private int field;
  private boolean isRowQuoted;

  FieldBatch fill(RowGrid rows, int column) {
    grid = rows;
    field = column;
    size = rows.size();
    bytes = rows.bytes();
    if (!rows.findValues(column, starts, ends)) {
      copies.clear();
      for (int row = 0; row < size; row++) {
        copy(rows.row(row).value(column), row);
      }
    }
    return this;
  }

  FieldBatch fill(Row row, int column) {
    grid = null;
    size = 1;
    isRowQuoted = row.isQuoted(column);
    copies.clear();
    copy(row.value(column), 0);
    return this;
  }

  private void copy(Slice value, int row) {
    starts[row] = copies.length();
    copies.put(value);
    ends[row] = copies.length();
    bytes = copies.bytes();
  }

  boolean isQuoted(int row) {
    return grid != null ? grid.isQuoted(row, field) : isRowQuoted;
  }
}
