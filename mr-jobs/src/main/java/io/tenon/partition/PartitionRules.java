package io.tenon.partition;

import io.tenon.columns.Selection;
import io.tenon.job.CountingPass;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.spec.PartitionMethod;
import java.io.IOException;

/**
 * What a partitioning means. Its counting pass and its job both read by it, and so agree on which
 * rows are bad.
 */
record PartitionRules(PartitionMethod method, Key by, Key sort, Selection selection)
    implements CountingPass.Counter {
  /** A row's {@link EncodedRows#values} choose its part. */
  RowRequest request() {
    ValueForm form = method == PartitionMethod.VALUE ? ValueForm.DISTINCT : ValueForm.HASHED;
    return new RowRequest(sort, KeyUse.ORDER, selection::writes, null, by, form);
  }

  @Override
  public String name() {
    return method == PartitionMethod.VALUE ? "find values" : "count rows";
  }

  @Override
  public void count(ChunkSplit split, Task task) throws IOException {
    EncodedRows rows =
        task.input().rows(task.input().chunksOf(split), request(), Accounting.EVIDENCE);
    if (method == PartitionMethod.VALUE) {
      task.report(new DistinctValues(task.input().get(0).input().name(), by)).addAll(rows);
    } else {
      rows.drain();
    }
  }
}
