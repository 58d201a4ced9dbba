package io.tenon.reconcile;

import io.tenon.bytes.Slice;
import io.tenon.columns.CarriedText;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import java.io.IOException;
import java.util.function.IntFunction;

/** Encodes the keys of all rules, and appends each row to its bucket of the first. */
final class ReconcileMapper extends InputMapper<PassSpec> {

  @Override
  protected void map(PassSpec spec, ChunkSplit split, Task task) throws IOException {
    Side side = Side.of(split.input());
    CarriedText carried = spec.carried(side, task);
    RowRequest request =
        new RowRequest(
            Key.NONE,
            RowRequest.KeyUse.MATCH,
            carried.writtenColumns(),
            carried.asideDialect(),
            spec.keys().parts().of(side),
            RowRequest.ValueForm.KEYS);
    OpenRowWriter writer =
        new OpenRowWriter(
            spec.pass(),
            spec.ranges(),
            task.newBlockWriter(spec.ranges().count(), PassSpec.tagOf(side), split));
    ProjectedRow row = carried.newRow();
    long count = 0;
    try (EncodedRows rows = task.input().rows(split, request)) {
      for (; rows.nextBatch(); count += rows.size()) {
        addBatch(rows, row, side == Side.LEFT ? count : -1, writer);
      }
    }
    writer.finish();
    if (side == Side.LEFT) {
      RowNumbers.announce(split, count, spec, task);
    }
  }

  /** {@code earlierRows} is negative where rows are not numbered. */
  private static void addBatch(
      EncodedRows rows, ProjectedRow row, long earlierRows, OpenRowWriter writer)
      throws IOException {
    IntFunction<Slice> parts = rows::part;
    for (int index = 0; index < rows.size(); index++) {
      rows.moveTo(index);
      row.view(rows);
      writer.add(
          parts,
          earlierRows < 0 ? 0 : earlierRows + index + 1,
          row.position(),
          row.text(),
          row.trailer());
    }
  }
}
