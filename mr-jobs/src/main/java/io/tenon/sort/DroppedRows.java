package io.tenon.sort;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import java.io.IOException;

/** Counts the rows that a task drops, and writes them if that was asked for. */
final class DroppedRows {
  private final Task task;
  private final int segment;
  private final boolean written;

  DroppedRows(Task task, int segment) {
    this.task = task;
    this.segment = segment;
    written = task.output().has(OutputId.DROPPED);
  }

  boolean areWritten() {
    return written;
  }

  void add(Slice row) throws IOException {
    task.counts().of(0).add(RowCounter.DROPPED);
    if (written) {
      task.output().open(OutputId.DROPPED, segment).write(row);
    }
  }
}
