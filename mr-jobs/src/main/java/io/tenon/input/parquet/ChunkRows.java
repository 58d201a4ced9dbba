package io.tenon.input.parquet;

import io.tenon.format.ColumnText;
import io.tenon.format.GridBuilder;
import io.tenon.format.RowGrid;
import io.tenon.input.Chunk;
import io.tenon.parquet.FileRanges;
import io.tenon.parquet.Footer;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.TenonException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import io.tenon.value.ValueType.Kind;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Makes rows of text from the columns of a chunk's row groups. */
final class ChunkRows implements Closeable {
  /** The streams of all columns share this budget. */
  private static final int READ_AHEAD_BYTES = 4 << 20;

  private final ParquetFile file;
  private final ReadSpec options;
  private final FileRanges ranges;
  private final Deque<RowGroup> groups = new ArrayDeque<>();
  private final long count;
  private final long rowsBefore;
  private final IntPredicate isWanted;
  private final @Nullable ColumnReader[] readers;
  private final @Nullable ColumnText[] texts;
  private final GridBuilder grids;
  private long nextRow;
  private long groupEnd;

  /**
   * A wanted column must be readable. One that is only shown is null where it cannot be read, and
   * any other is always null.
   */
  ChunkRows(
      ParquetTable table,
      Chunk chunk,
      IntPredicate isWanted,
      IntPredicate isShown,
      Configuration conf)
      throws IOException {
    file = ParquetTable.fileOf(chunk);
    options = table.options();
    this.isWanted = isWanted;
    count = file.rowsIn(chunk);
    rowsBefore = file.rowsBefore(chunk.startOffset());
    ranges = ParquetFile.open(file.stored(), conf);
    readers = new ColumnReader[file.columns().size()];
    texts = new ColumnText[readers.length + file.constants().size()];
    grids = new GridBuilder(texts.length);
    PageBuffers buffers = new PageBuffers(ranges, (int) Math.min(count, RowGrid.MAX_ROWS), conf);
    for (int place = 0; place < readers.length; place++) {
      FileColumn column = file.columns().get(place);
      Kind kind = column.type().kind();
      if (kind != Kind.NULL && kind != Kind.NESTED && isWanted.or(isShown).test(place)) {
        readers[place] = new ColumnReader(column, buffers, READ_AHEAD_BYTES / readers.length);
      }
    }
    for (int place = readers.length; place < texts.length; place++) {
      texts[place] =
          ColumnText.repeating(
              file.constants().get(place - readers.length), buffers.maxRows, buffers.fields);
    }
  }

  long count() {
    return count;
  }

  /** How many rows have been given or skipped. */
  long nextRow() {
    return nextRow;
  }

  /** At most so many rows, which are valid until the next call; null after the last. */
  @Nullable RowGrid next(int most) throws IOException {
    if (nextRow == count) {
      return null;
    }
    if (!grids.hasNext()) {
      enterGroupOf(nextRow);
      decode((int) Math.min(Math.min(most, RowGrid.MAX_ROWS), groupEnd - nextRow));
    }
    if (grids.nextLength() > options.maxRecordSize()) {
      throw file.errorAt(
          rowsBefore + nextRow + 1,
          options.advise(
              "the row is longer than %s; raise --max-record-size",
              Messages.size(options.maxRecordSize())));
    }
    RowGrid grid = grids.next(options.maxRecordBytes());
    nextRow += grid.size();
    return grid;
  }

  /** It passes over whole row groups and pages without reading them. */
  void skipTo(long row) throws IOException {
    nextRow += grids.dropRest();
    enterGroupOf(row);
    long skipped = row - nextRow;
    forEachReader((reader, place) -> reader.skip(skipped));
    nextRow = row;
  }

  private void enterGroupOf(long row) throws IOException {
    if (groupEnd == 0) {
      readFooter();
    }
    while (row >= groupEnd) {
      RowGroup group = groups.removeFirst();
      nextRow = groupEnd;
      groupEnd += group.num_rows;
      forEachReader((reader, place) -> reader.open(group));
    }
  }

  private void readFooter() throws IOException {
    AtomicLong row = new AtomicLong(-rowsBefore);
    Footer.read(
        ranges,
        group -> {
          long first = row.getAndAdd(Math.max(group.num_rows, 0));
          if (group.num_rows > 0 && first >= 0 && first < count) {
            groups.add(group);
          }
        });
    if (groups.stream().mapToLong(RowGroup::getNum_rows).sum() != count) {
      throw BadInputException.about(file.name(), "changed while it was being read");
    }
  }

  /** A batch ends where a page of any column does. */
  private void decode(int most) throws IOException {
    forEachReader((reader, place) -> reader.reachValues());
    int fewest = most;
    for (ColumnReader reader : readers) {
      fewest = reader == null ? fewest : Math.min(fewest, reader.rowsInPage());
    }
    int rows = fewest;
    forEachReader(
        (reader, place) -> {
          texts[place] = reader.read(rows);
          if (isWanted.test(place) && !reader.hasOnlyUtf8()) {
            String name = file.columns().get(place).name();
            // The last remedy is an argument, so that --select gets no prefix of an input.
            throw new BadInputException(
                file.name(),
                options.advise(
                    "%s, column %s: its bytes are not UTF-8 text; give --hex %s to read them as"
                        + " hexadecimal digits, or %s",
                    file.name(),
                    Messages.name(name),
                    Messages.shellWord(ListSyntax.quote(name)),
                    "leave it out with --select"));
          }
        });
    grids.start(texts, rows);
  }

  private void forEachReader(IOBiConsumer<ColumnReader, Integer> action) throws IOException {
    for (int place = 0; place < readers.length; place++) {
      ColumnReader reader = readers[place];
      try {
        if (reader != null) {
          action.accept(reader, place);
        }
      } catch (UncheckedIOException e) {
        throw e.getCause();
      } catch (RuntimeException e) {
        if (isWanted.test(place)) {
          throw e instanceof TenonException
              ? e
              : ranges.damaged(
                  "column "
                      + Messages.name(file.columns().get(place).name())
                      + " cannot be decoded");
        }
        readers[place] = null;
        texts[place] = null;
      }
    }
  }

  @Override
  public void close() throws IOException {
    ranges.close();
  }
}
