package io.tenon.input;

import io.tenon.format.RowGrid;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.spelling.SpellingDetector;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a reader's current batch, each found when it is first asked for. What has been
 * learnt of their shapes lasts from chunk to chunk, so one task's readers of an input share it.
 */
public final class BatchColumns {
  /** Any further columns take turns in one more, so that a very wide table needs little memory. */
  private static final int MAX_KEPT = 256;

  final SpellingDetector detector = new SpellingDetector();

  private @Nullable ColumnValues[] columns = new ColumnValues[0];
  private final ColumnValues spare = new ColumnValues();
  private int kept;
  private final BitSet filled = new BitSet();
  private RowBatch batch = new RowBatch(0);

  void moveTo(RowBatch next) {
    batch = next;
    filled.clear();
  }

  /** The same object for a column each time. It is valid until another column is asked for. */
  public ColumnValues get(int column) {
    if (column >= columns.length) {
      columns = Arrays.copyOf(columns, 2 * column + 1);
    }
    ColumnValues values = columns[column];
    if (values == null) {
      values = kept++ < MAX_KEPT ? new ColumnValues() : spare;
      columns[column] = values;
    }
    if (!filled.get(column)) {
      filled.set(column, values != spare);
      RowGrid grid = batch.grid();
      if (grid != null) {
        values.fill(grid, column);
      } else {
        values.fill(batch::row, batch.size(), column);
      }
    }
    return values;
  }
}
