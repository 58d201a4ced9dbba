package io.tenon.sort;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import java.io.IOException;

/** Counts the rows that a task drops, and writes them if that was asked for. */
record DroppedRows(Task task, int segment, boolean areWritten) {
  DroppedRows(Task task, int segment) {
    this(task, segment, task.output().has(OutputId.DROPPED));
  }

  void add(Candidate row) throws IOException {
    task.counts().of(0).add(RowCounter.DROPPED, row.amounts());
    if (areWritten) {
      write(row.whole());
    }
  }

  void count(EncodedRows batch, int from, int to) {
    batch.count(task.counts().of(0), RowCounter.DROPPED, from, to);
  }

  Amounts newAmounts() {
    return task.input().newAmounts(0);
  }

  void write(Slice row) throws IOException {
    task.output().open(OutputId.DROPPED, segment).write(row);
  }
}
