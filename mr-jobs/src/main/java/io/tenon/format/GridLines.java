package io.tenon.format;

/** Fills a grid with what a {@link LineCutter} makes, and knows the line behind each row. */
final class GridLines {
  /** The bounds of so many fields stay in the processor's cache. */
  private static final int MAX_FIELDS = 16 << 10;

  private final LineCutter cutter;
  private final long[] offsets = new long[RowGrid.MAX_ROWS];
  private final int[] starts = new int[RowGrid.MAX_ROWS];
  private final int[] ends = new int[RowGrid.MAX_ROWS];
  private byte[] buffer = new byte[0];
  private int mostRows = RowGrid.MAX_ROWS;
  private int filledRows;

  GridLines(LineCutter cutter) {
    this.cutter = cutter;
  }

  /** Takes the scanner's next lines, as far as they are in its buffer and have the grid's width. */
  boolean fill(RowGrid grid, RecordScanner scanner) {
    // Lines past a rewind are cut again, so a file with many odd lines gets small grids.
    int expected = grid.size < filledRows ? grid.size + 1 : mostRows;
    mostRows = Math.min(2 * expected, RowGrid.MAX_ROWS);
    cutter.clear();
    Row row = scanner.row();
    int count = 0;
    while (count < mostRows && cutter.lastBound < MAX_FIELDS && scanner.nextInBuffer()) {
      byte[] line = row.line;
      if (line == null || row.size != grid.width) {
        scanner.rewindTo(scanner.recordOffset());
        break;
      }
      if (count == 0) {
        buffer = line;
      }
      grid.firstBounds[count] = cutter.lastBound - grid.width;
      offsets[count] = scanner.recordOffset();
      starts[count] = row.lineStart;
      ends[count++] = row.lineEnd;
    }
    grid.bytes = cutter.records;
    grid.bounds = cutter.bounds;
    grid.quoting = cutter.hasQuotes ? LineCutter.QUOTED : RowGrid.Quoting.NONE;
    grid.size = count;
    filledRows = count;
    return count > 0;
  }

  /** Where in the stream a row's line starts. */
  long offsetOf(int index) {
    return offsets[index];
  }

  void giveLine(int index, Row row) {
    row.cutFrom(buffer, starts[index], ends[index]);
  }
}
