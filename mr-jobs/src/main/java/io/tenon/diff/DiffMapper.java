package io.tenon.diff;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;

/** Appends each row to the bucket of its key range, tagged with its side. */
final class DiffMapper extends InputMapper<DiffJob.Spec> {
  @Override
  protected void map(DiffJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    Side side = Side.of(split.input());
    BlockWriter blocks = task.newBlockWriter(spec.ranges().count(), side.index(), split);
    KeyEncoder values = new KeyEncoder(spec.compared().of(side));
    DiffRow row = new DiffRow(spec, side, task);
    boolean typed = spec.compared().isTyped();

    RowRequest request =
        new RowRequest(
            spec.keys().of(side),
            KeyUse.MATCH,
            column -> spec.layout().writes(side, column),
            null,
            spec.compared().of(side),
            typed ? ValueForm.DISTINCT : ValueForm.NONE);
    try (EncodedRows rows = task.input().rows(split, request)) {
      rows.forEach(
          () -> {
            Slice key = rows.key();
            Slice carried =
                typed
                    ? rows.values()
                    : rows.isPlain() ? null : values.canonicalValues(rows.fields());
            row.addTo(blocks, spec.ranges().rangeOf(key, 0), key, rows, carried);
          });
    }
    blocks.finish();
  }
}
