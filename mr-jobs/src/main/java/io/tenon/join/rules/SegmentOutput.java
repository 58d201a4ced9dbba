package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.job.task.TaskOutput;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentWriter;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a task's rows to its segments as they come. */
public final class SegmentOutput implements JoinOutput {

  private final TaskOutput output;
  private final int number;
  private final boolean rightOnlyLast;
  private final Map<Lane, SegmentWriter> others = new EnumMap<>(Lane.class);
  private @Nullable SegmentWriter joined;

  public SegmentOutput(TaskOutput output, int number, boolean rightOnlyLast) throws IOException {
    this.output = output;
    this.number = number;
    this.rightOnlyLast = rightOnlyLast;
    if (number < Segment.LAST_NUMBERS) {
      // It exists even when empty, so that part N of a folder is reducer N's.
      open(Lane.JOINED);
    }
  }

  @Override
  public ByteSink begin(Lane lane) throws IOException {
    return writerOf(lane).text();
  }

  @Override
  public void end(Lane lane, long leftPosition, long rightPosition) throws IOException {
    writerOf(lane).endRow();
  }

  private SegmentWriter writerOf(Lane lane) throws IOException {
    SegmentWriter writer = lane == Lane.JOINED ? joined : others.get(lane);
    return writer != null ? writer : open(lane);
  }

  private SegmentWriter open(Lane lane) throws IOException {
    boolean last = lane == Lane.RIGHT_ONLY && rightOnlyLast;
    SegmentWriter writer =
        output.open(new Segment(lane.output, last ? Segment.LAST_NUMBERS + number : number));
    if (lane == Lane.JOINED) {
      joined = writer;
    } else {
      others.put(lane, writer);
    }
    return writer;
  }
}
