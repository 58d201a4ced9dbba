package io.tenon.sort;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Counts the rows that a task drops, and writes them if that was asked for. */
final class DroppedRows {
  private final Task task;
  private final Segment segment;
  private final boolean written;
  private @Nullable SegmentWriter out;

  DroppedRows(Task task, int segmentNumber) {
    this.task = task;
    segment = new Segment(OutputId.DROPPED, segmentNumber);
    written = task.output().has(OutputId.DROPPED);
  }

  boolean areWritten() {
    return written;
  }

  void add(Slice row) throws IOException {
    task.counts().of(0).add(RowCounter.DROPPED);
    if (written) {
      out = out != null ? out : task.output().open(segment);
      out.write(row);
    }
  }
}
