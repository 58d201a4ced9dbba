package io.tenon.sort;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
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
    KeyRanges ranges = spec.ranges();
    BlockWriter blocks = task.newBlockWriter(ranges.count(), 0, split);
    RowRequest request = new RowRequest(spec.key(), KeyUse.ORDER, spec.selection()::writes, null);
    try (EncodedRows rows = task.input().rows(split, request)) {
      Supplier<Slice> selected = spec.selection().over(rows, task.output().dialect());
      while (rows.next()) {
        task.counts().of(0).add(RowCounter.USED);
        Slice key = rows.key();
        long position = rows.position();
        blocks.add(ranges.rangeOf(key, position), key, position, selected.get(), Entry.NO_TRAILER);
      }
    }
    blocks.finish();
  }
}
