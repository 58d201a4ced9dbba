package io.tenon.output.parquet;

import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import io.tenon.output.sink.TableSink;
import java.io.ByteArrayInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Takes whole rows of text, and writes them as row groups. */
final class RowGroupStream extends FilterOutputStream implements TableSink.Indexed {
  /** A segment's row groups. */
  record Index(List<RowGroup> groups) implements Serializable {}

  /** A row group is one reader's work, so a file of a few million rows still has many. */
  private static final int MAX_GROUP_ROWS = 1 << 18;

  private static final long MAX_GROUP_BYTES = 64 << 20;
  private static final int SCANNED_BYTES = 128 << 10;

  private final ParquetSink sink;
  private final boolean endsFile;
  private final RecordScanner scanner;
  private final @Nullable RowGrid grid;
  private final FieldBatch fields = new FieldBatch();
  private final List<ColumnWriter> columns = new ArrayList<>();
  private final List<RowGroup> groups = new ArrayList<>();
  private final long maxBytes;
  private int rows;

  /** After a failed write the columns may differ in length, so closing must write nothing more. */
  private boolean isClosedOrFailed;

  RowGroupStream(ParquetSink sink, OutputStream file, boolean endsFile) {
    super(file);
    this.sink = sink;
    this.endsFile = endsFile;
    maxBytes = Math.min(sink.bufferBytes() / 2, MAX_GROUP_BYTES);
    scanner =
        new RecordScanner(
            InputStream.nullInputStream(), sink.rowDialect().forReading(), 1 << 30, SCANNED_BYTES);
    grid = scanner.newGrid(sink.columns().size());
    PageWriter pages = new PageWriter();
    long bytesEach = maxBytes / 2 / Math.max(sink.columns().size(), 1);
    sink.columns().forEach(column -> columns.add(new ColumnWriter(column, pages, bytesEach)));
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    isClosedOrFailed = true;
    scanner.continueWith(new ByteArrayInputStream(bytes, offset, length));
    while (true) {
      if (grid != null && scanner.next(grid)) {
        add(grid);
      } else if (scanner.next()) {
        add(scanner.row());
      } else {
        break;
      }
    }
    if (rows >= MAX_GROUP_ROWS
        || columns.stream().mapToLong(ColumnWriter::packedBytes).sum() >= maxBytes) {
      endGroup();
    }
    isClosedOrFailed = false;
  }

  private void add(RowGrid some) throws IOException {
    for (int field = 0; field < columns.size(); field++) {
      columns.get(field).add(fields.fill(some, field));
    }
    rows += some.size();
  }

  private void add(Row row) throws IOException {
    if (row.size() != columns.size()) {
      throw new IllegalStateException("A row must have the output's columns");
    }
    for (int field = 0; field < columns.size(); field++) {
      columns.get(field).add(fields.fill(row, field));
    }
    rows++;
  }

  private void endGroup() throws IOException {
    RowGroup group = new RowGroup(new ArrayList<>(), 0, rows);
    for (ColumnWriter column : columns) {
      ColumnMetaData chunk = column.endChunk(out);
      group.addToColumns(new ColumnChunk(0).setMeta_data(chunk));
      group.setTotal_byte_size(group.total_byte_size + chunk.total_uncompressed_size);
      group.setTotal_compressed_size(group.total_compressed_size + chunk.total_compressed_size);
    }
    groups.add(group);
    rows = 0;
  }

  @Override
  public void close() throws IOException {
    try (OutputStream file = out) {
      boolean finishes = !isClosedOrFailed;
      isClosedOrFailed = true;
      if (finishes && rows > 0) {
        endGroup();
      }
      if (finishes && endsFile) {
        sink.writeFooter(groups, file);
        groups.clear();
      }
    }
  }

  @Override
  public Serializable index() {
    return new Index(groups);
  }
}
