package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.CutRow;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;

/** Appends each row to the bucket of its key range, tagged with its side. */
public final class DiffMapper extends InputMapper<BlockKey, Block> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    DiffJob.Spec spec = task.spec(DiffJob.Spec.class);
    Side side = Side.of(split.input());
    BlockWriter blocks =
        task.newBlockWriter(context, spec.ranges().count(), side.index(), split.firstChunk());
    KeyEncoder values = new KeyEncoder(spec.compared().of(side));
    CutRow row = spec.layout().newRow(side);
    ByteSink key = new ByteSink();
    try (EncodedRows rows = task.input().rows(split, spec.keys().of(side))) {
      rows.alsoConvert(values::canonicalValues);
      rows.writeOnly(column -> spec.layout().writes(side, column));
      while (rows.next()) {
        row.view(rows);
        int bucket =
            spec.ranges()
                .rangeOf(
                    DiffKey.start(rows.keys(), spec.nullsMatch(), side, row.position(), key), 0);
        blocks.add(
            bucket, DiffKey.finish(values.key(), key), row.position(), row.text(), row.cuts());
      }
    }
    blocks.finish();
  }
}
