package io.tenon.join.rules;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.job.task.TaskOutput;
import io.tenon.matching.JoinOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes a task's rows to its segments as they come. */
public final class SegmentOutput implements JoinOutput {
  private final TaskOutput segments;
  private final int number;
  private final boolean rightOnlyLast;
  private final @Nullable SegmentWriter pairs;
  private @Nullable SegmentWriter current;

  public SegmentOutput(TaskOutput segments, int number, boolean rightOnlyLast) throws IOException {
    this.segments = segments;
    this.number = number;
    this.rightOnlyLast = rightOnlyLast;
    // It exists even when empty, so that part N of a folder is reducer N's.
    pairs = number < Segment.LAST_NUMBERS ? segments.open(OutputId.MAIN, number) : null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A shortcut; an equal id only takes the longer way.
  public ByteSink begin(OutputId output, long leftPosition, long rightPosition) throws IOException {
    current = pairs;
    if (current == null || (leftPosition == ABSENT && rightOnlyLast) || output != OutputId.MAIN) {
      current = segmentOf(output, leftPosition);
    }
    return current.text();
  }

  private SegmentWriter segmentOf(OutputId output, long leftPosition) throws IOException {
    boolean last = rightOnlyLast && leftPosition == ABSENT && output.equals(OutputId.MAIN);
    return segments.open(output, last ? Segment.LAST_NUMBERS + number : number);
  }

  @Override
  public void end() throws IOException {
    requireNonNull(current).endRow();
  }
}
