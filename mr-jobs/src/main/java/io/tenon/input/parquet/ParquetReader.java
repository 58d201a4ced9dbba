package io.tenon.input.parquet;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.format.RowGrid;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkReader;
import io.tenon.input.RowBatch;
import io.tenon.spec.BadInputException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import io.tenon.value.ValueType.Kind;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * Gives the rows of a chunk's row groups. A row's position counts the rows before it in the chunk.
 */
final class ParquetReader implements ChunkReader {
  private final Chunk chunk;
  private final ParquetFile file;
  private final ChunkRows rows;
  private final LongConsumer progress;
  private final RowBatch batch = new RowBatch(0);
  private final RowCounts counts = new RowCounts();
  private long reportedBytes;

  ParquetReader(ParquetTable table, Chunk chunk, Request request, Configuration conf)
      throws IOException {
    this.chunk = chunk;
    file = ParquetTable.fileOf(chunk);
    progress = request.progress();
    IntPredicate isWanted = request.wantedColumns()::get;
    refuseNested(table, isWanted);
    rows = new ChunkRows(table, chunk, isWanted, column -> request.showsWholeRows(), conf);
  }

  private void refuseNested(ParquetTable table, IntPredicate isWanted) {
    List<String> names = table.columns().names();
    IntPredicate isNested =
        column ->
            column < file.columns().size()
                && file.columns().get(column).type().kind() == Kind.NESTED;
    List<String> used =
        IntStream.range(0, names.size())
            .filter(isNested.and(isWanted))
            .mapToObj(names::get)
            .toList();
    if (used.isEmpty()) {
      return;
    }
    List<String> flat =
        IntStream.range(0, names.size())
            .filter(isNested.negate())
            .mapToObj(column -> ListSyntax.quote(names.get(column)))
            .toList();
    throw BadInputException.about(
        file.name(),
        "has lists, maps or structs in %s, and Tenon reads only flat columns%s"
            .formatted(
                Messages.names(used),
                flat.isEmpty()
                    ? ""
                    : adviceOnChoosing(flat, used, table.options().optionPrefix())));
  }

  /** {@code optionPrefix} names the input's side, if its command has two. */
  private static String adviceOnChoosing(
      List<String> flat, List<String> nested, String optionPrefix) {
    String alone = "--select " + Messages.shellWord(String.join(",", flat));
    String side = optionPrefix.replace('-', '.');
    return side.isEmpty()
        ? "; choose those with " + alone
        : ". Give a diff --ignore %s. Otherwise list the result's columns in --select: the keys by their bare names, so that every row has them, and others as %sNAME. For rejects, first copy the flat columns with tenon cat %s"
            .formatted(
                Messages.shellWord(
                    String.join(",", nested.stream().map(ListSyntax::quote).toList())),
                side,
                alone);
  }

  @Override
  public RowBatch next() throws IOException {
    batch.clear();
    long first = rows.nextRow();
    RowGrid grid = rows.next(RowBatch.MAX_ROWS);
    if (grid != null) {
      batch.become(grid, chunk.position(first));
      counts.add(RowCounter.READ, grid.size());
      long bytes =
          (long) ((double) chunk.textBytes() * (double) rows.nextRow() / (double) rows.count());
      progress.accept(bytes - reportedBytes);
      reportedBytes = bytes;
    }
    return batch;
  }

  @Override
  public void reject(int row, String reason) {
    counts.add(RowCounter.BAD);
  }

  @Override
  public long lineOf(int row) {
    return file.numberOf(chunk, batch.position(row));
  }

  @Override
  public RowCounts counts() {
    return counts;
  }

  @Override
  public Serializable evidence() {
    return rows.nextRow();
  }

  /** Nothing is left to verify, since each column was checked against its row group's count. */
  @Override
  public void verifyAlone() {}

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
