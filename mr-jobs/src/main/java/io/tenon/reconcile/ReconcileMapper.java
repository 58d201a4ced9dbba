package io.tenon.reconcile;

import io.tenon.columns.CarriedText;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import java.io.IOException;

/** Appends each row to its bucket of the first rule, with what later rules need of it. */
final class ReconcileMapper extends InputMapper<PassSpec> {

  @Override
  protected void map(PassSpec spec, ChunkSplit split, Task task) throws IOException {
    Side side = Side.of(split.input());
    CarriedText carried = spec.carried(side, task);
    PartFinder finder = new PartFinder(spec, side);
    OpenRowWriter writer =
        new OpenRowWriter(
            spec.pass(),
            finder.parts,
            spec.ranges(),
            task.newBlockWriter(spec.ranges().count(), PassSpec.tagOf(side), split));
    ProjectedRow row = carried.newRow();
    long count = 0;
    try (EncodedRows rows = task.input().rows(split, finder.request(carried))) {
      for (; rows.nextBatch(); count += rows.size()) {
        addBatch(rows, row, side == Side.LEFT ? count : -1, finder, writer);
      }
    }
    writer.finish();
    if (side == Side.LEFT) {
      RowNumbers.announce(split, count, spec, task);
    }
  }

  /** {@code earlierRows} is negative where rows are not numbered. */
  private static void addBatch(
      EncodedRows rows, ProjectedRow row, long earlierRows, PartFinder finder, OpenRowWriter writer)
      throws IOException {

    for (int index = 0; index < rows.size(); index++) {
      rows.moveTo(index);
      finder.find(rows, row.view(rows).text());
      writer.add(
          earlierRows < 0 ? 0 : earlierRows + index + 1, row.position(), row.text(), row.trailer());
    }
  }
}
