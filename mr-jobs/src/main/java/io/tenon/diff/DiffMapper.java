package io.tenon.diff;

import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import java.io.IOException;

/** Appends each row to the bucket of its key range, tagged with its side. */
final class DiffMapper extends InputMapper<DiffJob.Spec> {
  @Override
  protected void map(DiffJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    try (SideRows rows = new SideRows(spec, Side.of(split.input()), split, task)) {
      rows.finish();
    }
  }
}
