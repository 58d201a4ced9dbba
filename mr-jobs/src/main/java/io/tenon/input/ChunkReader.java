package io.tenon.input;

import io.tenon.accounts.RowCounts;
import io.tenon.format.Row;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;

/**
 * What a format reads a chunk with. It counts every row as read, and also the records that are no
 * rows, such as blank lines.
 */
public interface ChunkReader extends Closeable {
  /**
   * What a reader is told before its first row.
   *
   * @param wantedColumns those whose values are used. A format need not find or decode the others
   * @param showsWholeRows whether rows are shown whole, as bad ones and a diff's samples are, and
   *     so need all the values that can be read
   * @param stopsIfWider whether a value in a column that the first rows hid ends the reading
   * @param progress hears how many more bytes of text have been read
   */
  record Request(
      BitSet wantedColumns, boolean showsWholeRows, boolean stopsIfWider, LongConsumer progress) {}

  /**
   * The next rows, which are valid until the next call. The batch is empty after the chunk's last.
   */
  RowBatch next() throws IOException;

  /**
   * Counts a row of the current batch as bad. Throws if the rows around it cannot be read either.
   */
  void reject(int row, String reason) throws IOException;

  /**
   * The number by which a message names a row of the current batch. Rows must be asked for in
   * order.
   */
  long lineOf(int row) throws IOException;

  /**
   * The options that may read a bad row which ends the job. It may read on to see what the row is
   * part of, so the reader is of no use afterwards.
   */
  default List<Answer> answersTo(int row, Predicate<Row> isGood) throws IOException {
    return List.of();
  }

  /** The counts are complete only once all rows are read. */
  RowCounts counts();

  /** Once all rows are read: what {@link TableSource#verify} needs of this chunk. */
  Serializable evidence();

  /**
   * Once all rows are read, where no driver will verify all chunks: throws if this one leaves a
   * doubt.
   */
  void verifyAlone() throws IOException;
}
