package io.tenon.diff;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;

/** Appends each row to the bucket of its key range, tagged with its side. */
final class DiffMapper extends InputMapper<DiffJob.Spec> {
  @Override
  protected void map(DiffJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    Side side = Side.of(split.input());
    Key keys = spec.keys().of(side);
    BlockWriter blocks = task.newBlockWriter(spec.ranges().count(), side.index(), split);
    CellPacker packer = new CellPacker(spec.compared(), keys, side);
    DiffRow row = new DiffRow(spec, side, task);
    Cells cells = new Cells(spec.compared(), keys, side, task.output().dialect());
    WholeRowKey wholeRow = spec.hasKeys() ? null : new WholeRowKey();
    RowRequest request = packer.request(keys, column -> spec.layout().writes(side, column));
    try (EncodedRows rows = task.input().rows(split, request)) {
      rows.forEach(
          () -> {
            boolean withRaw = !rows.isPlain();
            Slice packed = packer.pack(rows, withRaw);
            Slice key =
                wholeRow == null
                    ? rows.key()
                    : wholeRow.of(cells.moveTo(packed, withRaw, rows.text()));
            row.addTo(blocks, spec.ranges().rangeOf(key, 0), key, rows, packed, withRaw);
          });
    }
    blocks.finish();
  }
}
