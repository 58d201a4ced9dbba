package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.format.RowGrid;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One column's values in a batch of rows, trimmed. Those who gather evidence and those who make
 * keys share it, so each value is found and has its shape told only once. Shapes keep their numbers
 * from batch to batch.
 */
public final class ColumnValues {
  final int[] starts = new int[RowGrid.MAX_ROWS];
  final int[] ends = new int[starts.length];
  byte[] bytes = new byte[0];
  int size;

  private final ByteSink copies = new ByteSink(0);
  private final ShapeTable table;
  private final int[] shapes = new int[starts.length];
  private final boolean[] padded = new boolean[starts.length];
  private final Slice value = new Slice();
  private boolean hasShapes;
  private int longest;

  private @Nullable ColumnValues selection;

  public ColumnValues() {
    this(new ShapeTable());
  }

  private ColumnValues(ShapeTable table) {
    this.table = table;
  }

  /**
   * The values of the first {@code count} of these rows. Shapes keep their numbers in the result,
   * which the next call overwrites.
   */
  public ColumnValues select(int[] rows, int count) {
    return select(rows, 0, count);
  }

  /** The values of {@code rows[from]} up to {@code rows[to]}, which is left out. */
  public ColumnValues select(int[] rows, int from, int to) {
    int count = to - from;
    ColumnValues chosen = selection != null ? selection : new ColumnValues(table);
    selection = chosen;
    chosen.bytes = bytes;
    chosen.size = count;
    chosen.longest = longest;
    chosen.hasShapes = hasShapes;
    for (int i = 0; i < count; i++) {
      chosen.starts[i] = starts[rows[from + i]];
      chosen.ends[i] = ends[rows[from + i]];
      chosen.shapes[i] = shapes[rows[from + i]];
      chosen.padded[i] = padded[rows[from + i]];
    }
    return chosen;
  }

  /** Looks at a field of each row, where it lies if it can. */
  public void fill(RowGrid grid, int field) {
    if (grid.findValues(field, starts, ends)) {
      trim(grid.bytes(), grid.size());
    } else {
      fill(grid::row, grid.size(), field);
    }
  }

  /** Copies a field of so many rows. */
  public void fill(IntFunction<? extends FieldValues> rows, int count, int field) {
    fill(count, (out, row) -> out.put(rows.apply(row).value(field)));
  }

  /** Has {@code value} write each row's value. */
  public void fill(int count, ObjIntConsumer<ByteSink> value) {
    copies.clear();
    for (int row = 0; row < count; row++) {
      starts[row] = copies.length();
      value.accept(copies, row);
      ends[row] = copies.length();
    }
    trim(copies.bytes(), count);
  }

  private void trim(byte[] text, int count) {
    bytes = text;
    size = count;
    hasShapes = false;
    Arrays.fill(padded, 0, count, false);
    int most = 0;
    for (int row = 0; row < count; row++) {
      int length = ends[row] - starts[row];
      if (length > 0 && (text[starts[row]] <= ' ' || text[ends[row] - 1] <= ' ')) {
        get(row).trim();
        padded[row] = value.length() < length;
        starts[row] = value.from();
        ends[row] = value.to();
      }
      most |= length;
    }
    longest = most;
  }

  public int size() {
    return size;
  }

  /** An upper bound on the bytes of any value, which need not be reached. */
  public int maxLength() {
    return longest;
  }

  /** A row's value, in a slice that the next call moves. */
  public Slice get(int row) {
    return value.set(bytes, starts[row], ends[row]);
  }

  public byte[] bytes() {
    return bytes;
  }

  public int start(int row) {
    return starts[row];
  }

  public int end(int row) {
    return ends[row];
  }

  /** Whether something has been trimmed off it. */
  public boolean wasPadded(int row) {
    return padded[row];
  }

  /** For each row, the number of its {@link ShapeTable shape}. */
  public int[] shapes() {
    if (!hasShapes) {
      hasShapes = true;
      for (int row = 0; row < size; row++) {
        shapes[row] = table.numberOf(bytes, starts[row], ends[row]);
      }
    }
    return shapes;
  }
}
