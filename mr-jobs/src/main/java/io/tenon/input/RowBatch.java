package io.tenon.input;

import io.tenon.format.BadValueException;
import io.tenon.format.Row;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows of a chunk, each with the columns of its file. A reader fills the same batch
 * again and again.
 */
public final class RowBatch {
  private final Row[] rows;
  private final long[] positions;
  private int size;
  private @Nullable BadValueException refusal;

  public RowBatch(int capacity) {
    rows = new Row[capacity];
    positions = new long[capacity];
  }

  public void clear() {
    size = 0;
    refusal = null;
  }

  public boolean isFull() {
    return size == rows.length || refusal != null;
  }

  public void add(Row row, long position) {
    rows[size] = row;
    positions[size++] = position;
  }

  /** A row that the format itself finds bad comes in a batch of its own. */
  public void addBad(Row row, long position, BadValueException why) {
    add(row, position);
    refusal = why;
  }

  public int size() {
    return size;
  }

  public Row row(int index) {
    return rows[index];
  }

  public long position(int index) {
    return positions[index];
  }

  @Nullable BadValueException refusal() {
    return refusal;
  }
}
