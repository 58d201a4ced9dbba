package io.tenon.input;

import io.tenon.key.spelling.ColumnEvidence;
import java.io.Serializable;
import java.util.Map;

/**
 * What a reader saw in a chunk. It depends on nothing else, so any attempt's is as good.
 *
 * @param textBytes the length of the chunk's own text
 * @param consumedBytes the length of the records that start in it
 * @param usedWidth how many columns have a value, if that is more than the input has
 * @param delimitedRows in an input of one column, the rows that hold one of the usual delimiters
 */
public record ChunkEvidence(
    int rank,
    RowCounts counts,
    long textBytes,
    long consumedBytes,
    OddRows oddRows,
    FooterRows footerRows,
    int usedWidth,
    long delimitedRows,
    Map<Integer, ColumnEvidence> columns)
    implements Serializable {

  /** With so many of its good rows left without a partner by a null in their key. */
  public ChunkEvidence withNullKeys(long rows) {
    return new ChunkEvidence(
        rank,
        counts.plus(new RowCounts(0, 0, 0, 0, 0, rows)),
        textBytes,
        consumedBytes,
        oddRows,
        footerRows,
        usedWidth,
        delimitedRows,
        columns);
  }
}
