package io.tenon.input;

import io.tenon.format.FieldValues;
import io.tenon.format.RowGrid;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.shaping.Batch;
import io.tenon.shaping.Shaper;
import io.tenon.shaping.Shaping;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a reader's current batch, each found when it is first asked for. What has been
 * learnt of their shapes lasts from chunk to chunk, so one task's readers of an input share it.
 */
public final class BatchColumns implements Batch {
  /** Columns beyond this many share one spare buffer, so a very wide table needs little memory. */
  private static final int MAX_KEPT = 256;

  final SpellingDetector detector = new SpellingDetector();

  private @Nullable ColumnValues[] columns = new ColumnValues[0];
  private final ColumnValues spare = new ColumnValues();
  private int kept;
  private final BitSet filled = new BitSet();
  private RowBatch batch = new RowBatch(0);

  private final Shaper shaper;

  public BatchColumns(Shaping shaping) {
    shaper = new Shaper(shaping, this);
  }

  /** The same batch, with its derived columns. */
  public Shaper shaped() {
    return shaper;
  }

  @Override
  public int size() {
    return batch.size();
  }

  @Override
  public FieldValues row(int row) {
    return batch.row(row);
  }

  void moveTo(RowBatch next) {
    batch = next;
    filled.clear();
  }

  @Override
  public ColumnValues column(int column) {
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
