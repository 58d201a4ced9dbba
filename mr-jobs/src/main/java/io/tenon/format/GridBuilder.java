package io.tenon.format;

import io.tenon.bytes.Swar;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts columns together as rows of CSV, which then need no scanning. */
public final class GridBuilder {
  /** So much text stays in the processor's cache while column after column is copied into it. */
  private static final int GRID_BYTES = 48 << 10;

  /** A field is copied in whole words, so each row has room after it. */
  private static final int GAP_BYTES = ColumnText.SPARE_BYTES;

  private static final long COMMAS = ',' * Swar.LANES;

  private final int width;
  private final RowGrid grid;
  private final int[] lengths = new int[RowGrid.MAX_ROWS];
  private @Nullable ColumnText[] columns = new ColumnText[0];
  private int size;
  private int next;

  public GridBuilder(int width) {
    this.width = width;
    grid = new RowGrid(width, (byte) ',', new Unquoter(Dialect.CSV));
    grid.isNumbered = true;
  }

  /** Starts on a batch of rows. A null among the columns stands for one that has only nulls. */
  public void start(@Nullable ColumnText[] texts, int rows) {
    columns = texts;
    size = rows;
    next = 0;
    int absent = 0;
    boolean hasQuotes = false;
    boolean doublesQuotes = false;
    boolean quotesLineBreaks = false;
    for (ColumnText column : texts) {
      absent += column == null ? 1 : 0;
    }
    Arrays.fill(lengths, 0, rows, absent);
    for (ColumnText column : texts) {
      if (column != null) {
        column.finish(addLengths(column.starts, column.ends));
        hasQuotes |= column.hasQuotes;
        doublesQuotes |= column.doublesQuotes;
        quotesLineBreaks |= column.quotesLineBreaks;
      }
    }
    grid.quoting = new RowGrid.Quoting(hasQuotes, doublesQuotes, quotesLineBreaks);
  }

  /** Returns a number that no field is longer than. */
  private int addLengths(int[] starts, int[] ends) {
    int[] sums = lengths;
    int bits = 0;
    for (int row = 0, rows = size; row < rows; row++) {
      int length = ends[row] - starts[row];
      sums[row] += length;
      bits |= length - 1;
    }
    return bits + 1;
  }

  public boolean hasNext() {
    return next < size;
  }

  /** Returns how many rows had not been taken. */
  public int dropRest() {
    int rest = size - next;
    next = size;
    return rest;
  }

  /** The bytes of the next row, which is alone in its grid if it is long. */
  public int nextLength() {
    return lengths[next] - 1;
  }

  /**
   * The next rows, up to one that is longer than the limit. The grid is shared, and its offsets
   * count the rows from 0.
   */
  public RowGrid next(int maxRowBytes) {
    layOut(maxRowBytes);
    for (int field = 0; field < width; ) {
      ColumnText column = columns[field];
      if (column != null) {
        copy(column, field++);
      } else {
        int count = 1;
        while (count < Long.BYTES && field + count < width && columns[field + count] == null) {
          count++;
        }
        putNulls(field, count);
        field += count;
      }
    }
    endLines();
    next += grid.size;
    return grid;
  }

  private void layOut(int maxRowBytes) {
    int count = 0;
    int at = 1;
    do {
      if (grid.bounds.length < (count + 1) * (width + 1)) {
        grid.bounds = Arrays.copyOf(grid.bounds, 2 * (count + 1) * (width + 1));
      }
      grid.firstBounds[count] = count * (width + 1);
      grid.bounds[count * (width + 1)] = at - 1;
      at += lengths[next + count++] + GAP_BYTES;
    } while (next + count < size && at < GRID_BYTES && lengths[next + count] <= maxRowBytes);
    grid.size = count;
    if (grid.bytes.length < at) {
      grid.bytes = new byte[at + at / 2];
    }
  }

  /** Short and long fields have loops of their own, so that no row branches on its length. */
  private void copy(ColumnText column, int field) {
    byte[] source = column.text().bytes();
    if (column.maxLength <= 2 * Long.BYTES) {
      copyShort(source, column.starts, column.ends, field);
    } else {
      copyLong(source, column.starts, column.ends, field, column.maxLength <= GAP_BYTES);
    }
  }

  private void copyShort(byte[] source, int[] starts, int[] ends, int field) {
    byte[] text = grid.bytes;
    int[] bounds = grid.bounds;
    int stride = width + 1;
    for (int row = next, end = next + grid.size, bound = field; row < end; row++, bound += stride) {
      int before = bounds[bound];
      int start = starts[row];
      bounds[bound + 1] = before + ends[row] - start;
      copyTwoWords(source, start, text, before + 1);
    }
  }

  private void copyLong(byte[] source, int[] starts, int[] ends, int field, boolean fitsGap) {
    byte[] text = grid.bytes;
    int[] bounds = grid.bounds;
    int stride = width + 1;
    for (int row = next, end = next + grid.size, bound = field; row < end; row++, bound += stride) {
      int before = bounds[bound];
      int start = starts[row];
      bounds[bound + 1] = before + ends[row] - start;
      if (fitsGap) {
        copyTwoWords(source, start, text, before + 1);
        copyTwoWords(source, start + 2 * Long.BYTES, text, before + 1 + 2 * Long.BYTES);
      } else {
        System.arraycopy(source, start, text, before + 1, ends[row] - start);
      }
    }
  }

  private static void copyTwoWords(byte[] source, int from, byte[] into, int at) {
    long first = Swar.getLong(source, from);
    long second = Swar.getLong(source, from + Long.BYTES);
    Swar.putLong(into, at, first);
    Swar.putLong(into, at + Long.BYTES, second);
  }

  private void putNulls(int field, int count) {
    int[] bounds = grid.bounds;
    for (int row = 0, bound = field; row < grid.size; row++, bound += width + 1) {
      int before = bounds[bound];
      Swar.putLong(grid.bytes, before + 1, COMMAS);
      for (int i = 1; i <= count; i++) {
        bounds[bound + i] = before + i;
      }
    }
  }

  private void endLines() {
    for (int row = 0; row < grid.size; row++) {
      grid.bytes[grid.bounds[grid.firstBounds[row] + width]] = '\n';
    }
  }
}
