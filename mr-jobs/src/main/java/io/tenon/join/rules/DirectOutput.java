package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.job.TaskScope;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBuffer;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** Writes a task's rows to its segments as they come. */
public final class DirectOutput implements JoinOutput {
  /** Above the number of any task, so that such a segment comes after all others. */
  public static final int LAST_SEGMENTS = 1 << 28;

  private final TaskScope scope;
  private final int number;
  private final boolean rightOnlyLast;
  private final RowBuffer joined;
  private final Map<Lane, RowBuffer> others = new EnumMap<>(Lane.class);

  public DirectOutput(TaskScope scope, int number, boolean rightOnlyLast) {
    this.scope = scope;
    this.number = number;
    this.rightOnlyLast = rightOnlyLast;
    joined = scope.output(new Segment(OutputId.MAIN, number));
  }

  @Override
  public ByteSink begin(Lane lane) {
    return bufferOf(lane).text();
  }

  @Override
  public void end(Lane lane, long leftPosition, long rightPosition) throws IOException {
    bufferOf(lane).endRow();
  }

  private RowBuffer bufferOf(Lane lane) {
    if (lane == Lane.JOINED || (lane == Lane.RIGHT_ONLY && !rightOnlyLast)) {
      return joined;
    }
    RowBuffer buffer = others.get(lane);
    if (buffer == null) {
      buffer =
          scope.output(
              new Segment(lane.output, lane == Lane.RIGHT_ONLY ? LAST_SEGMENTS + number : number));
      others.put(lane, buffer);
    }
    return buffer;
  }

  /** A task's main segment exists even when empty, so that part N of a folder is reducer N's. */
  @Override
  public void finish() throws IOException {
    if (number < LAST_SEGMENTS || !joined.isUnused()) {
      joined.finish();
    }
    for (RowBuffer buffer : others.values()) {
      buffer.finish();
    }
  }
}
