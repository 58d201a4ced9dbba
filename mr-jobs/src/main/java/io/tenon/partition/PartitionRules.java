package io.tenon.partition;

import io.tenon.columns.Selection;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.spec.PartitionMethod;
import java.io.Serializable;
import java.util.List;

/** What a partitioning means. All its jobs read by it, and so agree on which rows are bad. */
record PartitionRules(PartitionMethod method, Key by, Key sort, Selection selection)
    implements Serializable {
  /** After each row, {@code byKeys} has what chooses its part. */
  EncodedRows open(List<Chunk> chunks, Accounting accounting, KeyEncoder byKeys, Task task) {
    EncodedRows rows = task.input().rows(chunks, sort, accounting);
    rows.alsoConvert(
        method == PartitionMethod.VALUE ? byKeys::canonicalValues : byKeys::canonicalText);
    rows.writeOnly(selection::writes);
    return rows;
  }
}
