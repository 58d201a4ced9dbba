package io.tenon.input;

import io.tenon.format.BadValueException;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows of a chunk, each with the columns of its file. A reader fills the same batch
 * again and again.
 */
public final class RowBatch {
  public static final int MAX_ROWS = RowGrid.MAX_ROWS;

  private final Row[] rows;
  private final long[] positions;
  private @Nullable RowGrid grid;
  private long gridPosition;
  private int size;
  private @Nullable BadValueException refusal;

  public RowBatch(int capacity) {
    rows = new Row[capacity];
    positions = new long[capacity];
  }

  public void clear() {
    size = 0;
    grid = null;
    refusal = null;
  }

  public boolean isFull() {
    return size == rows.length || refusal != null;
  }

  public void add(Row row, long position) {
    if (rows[size] != row) {
      rows[size] = row;
    }
    positions[size++] = position;
  }

  /** A row that the format itself finds bad comes in a batch of its own. */
  public void addBad(Row row, long position, BadValueException why) {
    add(row, position);
    refusal = why;
  }

  /** Takes all the rows of a grid. A row's position is its offset plus {@code firstPosition}. */
  public void become(RowGrid good, long firstPosition) {
    grid = good;
    gridPosition = firstPosition;
    size = good.size();
  }

  /** Null if the rows came one by one. */
  public @Nullable RowGrid grid() {
    return grid;
  }

  public int size() {
    return size;
  }

  /** The rows of a grid share one object, so the next call may change the result. */
  public Row row(int index) {
    return grid != null ? grid.row(index) : rows[index];
  }

  public long position(int index) {
    return grid != null ? gridPosition + grid.offsetOf(index) : positions[index];
  }

  @Nullable BadValueException refusal() {
    return refusal;
  }
}
