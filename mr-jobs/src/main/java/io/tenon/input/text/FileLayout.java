package io.tenon.input.text;

import io.tenon.accounts.RowCounts;
import io.tenon.format.Dialect;
import io.tenon.input.Answer;
import io.tenon.input.ColumnUnion;
import io.tenon.spec.ReadSpec;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;

/**
 * All that it takes to read a file's text as rows.
 *
 * @param trailingFields how many empty fields a row may have after its last column
 * @param unnamedColumns how many of those become columns if a row has a value there
 * @param usuallyTrails whether most rows have them, so that one with none lacks a value
 * @param fieldOrder for each column, the file's field or {@link ColumnUnion#LACKING}; empty when it
 *     has all in order
 */
public record FileLayout(
    Dialect dialect,
    HeaderBlock headerBlock,
    int trailingFields,
    int unnamedColumns,
    boolean usuallyTrails,
    List<Integer> fieldOrder)
    implements Serializable {
  /**
   * What comes before the data.
   *
   * @param header as {@code --header} would say it
   * @param skip as {@code --skip} would say it
   * @param preambleBytes the length of the text above the header
   * @param dataOffset where the data starts in the text
   * @param counts its blank and skipped records
   * @param names the header's values; none if there is no header
   * @param rawNames the same fields as the file spells them
   * @param titles some of the skipped records, which come again where files were joined
   */
  public record HeaderBlock(
      long header,
      long skip,
      long preambleBytes,
      long dataOffset,
      RowCounts counts,
      List<String> names,
      List<String> rawNames,
      List<String> titles)
      implements Serializable {
    /**
     * Below a title, or for lines like rows, {@code --skip} alone could be meant to count from the
     * top.
     */
    Answer skipping(long records, boolean areLikeRows, String effect, ReadSpec options) {
      Answer answer = Answer.of(Answer.Setting.SKIP, records, effect);
      return (header > (areLikeRows ? 0 : 1) && options.header() == null)
          ? answer.and(Answer.Setting.HEADER, header)
          : answer;
    }
  }

  public long dataOffset() {
    return headerBlock.dataOffset();
  }

  /** The file's field for a column, or {@link ColumnUnion#LACKING}. */
  int fieldOf(int column) {
    return column < fieldOrder.size() ? fieldOrder.get(column) : column;
  }

  boolean lacks(int column) {
    return fieldOf(column) == ColumnUnion.LACKING;
  }

  int lackingColumns() {
    return Collections.frequency(fieldOrder, ColumnUnion.LACKING);
  }

  public FileLayout inOrder(List<Integer> order) {
    return new FileLayout(
        dialect, headerBlock, trailingFields, unnamedColumns, usuallyTrails, order);
  }
}
