package io.tenon.diff;

import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import java.io.IOException;

/** Reads a left split beside the right split of the same number; see {@link Lockstep}. */
final class LockstepMapper extends InputMapper<DiffJob.Spec> {
  @Override
  protected void map(DiffJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    try (SideRows lefts = new SideRows(spec, Side.LEFT, split, task);
        SideRows rights = new SideRows(spec, Side.RIGHT, split, task)) {
      new Lockstep(spec, lefts, rights).run();
      lefts.finish();
      rights.finish();
    }
  }
}
