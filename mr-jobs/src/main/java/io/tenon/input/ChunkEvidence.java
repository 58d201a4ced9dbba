package io.tenon.input;

import io.tenon.accounts.RowCounts;
import io.tenon.key.spelling.ColumnEvidence;
import java.io.Serializable;
import java.util.Map;

/**
 * What a reader saw in a chunk. It depends on nothing else, so any attempt's is as good.
 *
 * @param ofFormat see {@link ChunkReader#evidence}
 */
public record ChunkEvidence(
    int rank, RowCounts counts, Map<Integer, ColumnEvidence> columns, Serializable ofFormat)
    implements Serializable {}
