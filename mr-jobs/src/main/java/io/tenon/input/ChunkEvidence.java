package io.tenon.input;

import io.tenon.accounts.RowCounts;
import io.tenon.key.spelling.ColumnEvidence;
import java.io.Serializable;
import java.util.Map;

/**
 * What a reader saw in a chunk. It depends only on the chunk, so all attempts of a task agree on
 * it.
 *
 * @param ofFormat see {@link ChunkReader#evidence}
 */
public record ChunkEvidence(
    int rank, RowCounts counts, Map<Integer, ColumnEvidence> columns, Serializable ofFormat)
    implements Serializable {}
