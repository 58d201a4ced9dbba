package io.tenon.cat;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.columns.Selection;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import java.util.function.Supplier;

/** Writes the rows of its split to one segment of the result. */
final class CatMapper extends InputMapper<Selection> {
  @Override
  protected void map(Selection selection, ChunkSplit split, Task task) throws IOException {
    SegmentWriter out = task.output().open(OutputId.MAIN, split.number());
    RowRequest request = new RowRequest(Key.NONE, KeyUse.ORDER, selection::writes, null);
    try (EncodedRows rows = task.input().rows(split, request)) {
      Supplier<Slice> selected = selection.over(rows, task.output().dialect());
      while (rows.nextBatch()) {
        rows.count(task.counts().of(0), RowCounter.USED, 0, rows.size());
        copy(rows, selected, out);
      }
    }
  }

  private static void copy(EncodedRows rows, Supplier<Slice> selected, SegmentWriter out)
      throws IOException {
    for (int row = 0, size = rows.size(); row < size; row++) {
      rows.moveTo(row);
      out.write(selected.get());
    }
  }
}
