package io.tenon.join.replicated;

import io.tenon.accounts.RowCounter;
import io.tenon.columns.Side;
import io.tenon.input.ChunkEvidence;
import io.tenon.job.task.Task;
import java.io.Serializable;
import java.util.List;

/**
 * What a mapper tells the reducer of their table. That may spare a reducer in another process
 * loading it.
 *
 * @param isPlain whether it has neither repeated keys nor bad rows
 * @param hasUnmatchedLeft whether the mapper has found a left row that has no partner
 */
record TableSummary(
    int rows, List<ChunkEvidence> evidence, boolean isPlain, boolean hasUnmatchedLeft)
    implements Serializable {
  static TableSummary of(ReplicatedTable table, Task task) {
    boolean isPlain = !table.rows().hasRepeats() && !table.hasBadRows();
    long unmatched = task.counts().of(Side.LEFT.index()).get(RowCounter.UNMATCHED);
    return new TableSummary(table.rows().size(), table.evidence(), isPlain, unmatched > 0);
  }
}
