package io.tenon.sort;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.input.RowBatch;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.Task;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.util.function.Supplier;

/** Appends each row to the bucket of its key range. */
final class SortMapper extends InputMapper<SortJob.Spec> {
  @Override
  protected void map(SortJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    BlockWriter blocks = task.newBlockWriter(spec.ranges().count(), 0, split);
    RowRequest request = new RowRequest(spec.key(), KeyUse.ORDER, spec.selection()::writes, null);
    try (EncodedRows rows = task.input().rows(split, request)) {
      Supplier<Slice> selected = spec.selection().over(rows, task.output().dialect());
      int[] buckets = new int[RowBatch.MAX_ROWS];
      while (rows.nextBatch()) {
        rows.count(task.counts().of(0), RowCounter.USED, 0, rows.size());
        findBuckets(rows, spec.ranges(), buckets);
        append(rows, selected, buckets, blocks);
      }
    }
    blocks.finish();
  }

  /** In a loop of their own, the searches of several rows overlap. */
  private static void findBuckets(EncodedRows rows, KeyRanges ranges, int[] buckets) {
    for (int row = 0; row < rows.size(); row++) {
      rows.moveTo(row);
      buckets[row] = ranges.rangeOf(rows.key(), rows.position());
    }
  }

  private static void append(
      EncodedRows rows, Supplier<Slice> selected, int[] buckets, BlockWriter blocks)
      throws IOException {
    for (int row = 0; row < rows.size(); row++) {
      rows.moveTo(row);
      blocks.add(buckets[row], rows.key(), rows.position(), selected.get(), Entry.NO_TRAILER);
    }
  }
}
