package io.tenon.input.parquet;

import static java.util.Objects.requireNonNull;

import io.tenon.format.BadValueException;
import io.tenon.format.RowGrid;
import io.tenon.input.Chunk;
import io.tenon.input.TableSource;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads a few of a table's rows for the driver. A column that cannot be read is null, and the job
 * says why.
 */
record RowPicker(ParquetTable table, Configuration conf) {
  /** Reaching a row may cost a page of each column, so its neighbours come along. */
  private static final int RUN_ROWS = 8;

  private static final int FEW_RUNS = 1024;

  List<List<String>> firstRows(int count) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    long bytes = 0;
    for (ParquetFile file : table.files()) {
      if (rows.size() >= count || bytes >= table.options().maxRecordSize()) {
        break;
      }
      try (ChunkRows all =
          open(new Chunk(0, 0, file, 0, file.stored().length(), 0, 0), column -> true)) {
        while (rows.size() < count
            && bytes < table.options().maxRecordSize()
            && all.nextRow() < all.count()) {
          RowGrid grid = requireNonNull(all.next(count - rows.size()));
          for (int row = 0; row < grid.size(); row++) {
            rows.add(grid.row(row).values());
            bytes += grid.text(row).length();
          }
        }
      }
    }
    return rows;
  }

  private ChunkRows open(Chunk chunk, IntPredicate isShown) throws IOException {
    return new ChunkRows(table, chunk, column -> false, isShown, conf);
  }

  void spread(List<Chunk> chunks, int wanted, IntPredicate isShown, TableSource.Visitor visitor)
      throws IOException {
    long total = chunks.stream().mapToLong(chunk -> ParquetTable.fileOf(chunk).rowsIn(chunk)).sum();
    int run = Math.max(Math.min(wanted / FEW_RUNS, RUN_ROWS), 1);
    long stride = Math.max(total * run / wanted, run);
    long next = (stride - run) / 2;
    for (Chunk chunk : chunks) {
      long count = ParquetTable.fileOf(chunk).rowsIn(chunk);
      if (next < count) {
        try (ChunkRows rows = open(chunk, isShown)) {
          for (; next < count; next += stride) {
            rows.skipTo(next);
            visit(requireNonNull(rows.next(run)), chunk.position(next), visitor);
          }
        }
      }
      next -= count;
    }
  }

  private static void visit(RowGrid grid, long firstPosition, TableSource.Visitor visitor) {
    for (int row = 0; row < grid.size(); row++) {
      try {
        visitor.visit(grid.row(row), firstPosition + row);
      } catch (BadValueException e) {
        // A sample can do without the row, and the job reports it as bad.
      }
    }
  }

  List<List<String>> rowsAt(List<Chunk> chunks, Collection<Long> positions) throws IOException {
    List<List<String>> found = new ArrayList<>();
    Deque<Long> open = new ArrayDeque<>(new LinkedHashSet<>(positions));
    while (!open.isEmpty()) {
      Chunk chunk = chunks.get(Chunk.ordinalOf(open.getFirst()));
      try (ChunkRows rows = open(chunk, column -> true)) {
        while (!open.isEmpty() && Chunk.ordinalOf(open.getFirst()) == chunk.ordinal()) {
          rows.skipTo(open.removeFirst() - chunk.position(0));
          found.add(requireNonNull(rows.next(1)).row(0).values());
        }
      }
    }
    return found;
  }
}
