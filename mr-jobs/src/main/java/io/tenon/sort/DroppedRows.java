package io.tenon.sort;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import java.io.IOException;

/** Counts the rows that a task drops, and writes them if that was asked for. */
record DroppedRows(Task task, int segment, boolean areWritten) {
  DroppedRows(Task task, int segment) {
    this(task, segment, task.output().has(OutputId.DROPPED));
  }

  void add(Slice row) throws IOException {
    count(1);
    if (areWritten) {
      write(row);
    }
  }

  void count(int rows) {
    task.counts().of(0).add(RowCounter.DROPPED, rows);
  }

  void write(Slice row) throws IOException {
    task.output().open(OutputId.DROPPED, segment).write(row);
  }
}
