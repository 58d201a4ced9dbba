package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.job.task.TaskOutput;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a task's rows to its segments as they come. */
public final class SegmentOutput implements JoinOutput {

  private final TaskOutput output;
  private final int number;
  private final boolean rightOnlyLast;
  private final Map<OutputKind, SegmentWriter> others = new EnumMap<>(OutputKind.class);
  private @Nullable SegmentWriter joined;

  public SegmentOutput(TaskOutput output, int number, boolean rightOnlyLast) throws IOException {
    this.output = output;
    this.number = number;
    this.rightOnlyLast = rightOnlyLast;
    if (number < Segment.LAST_NUMBERS) {
      // It exists even when empty, so that part N of a folder is reducer N's.
      open(OutputKind.JOINED);
    }
  }

  @Override
  public ByteSink begin(OutputKind kind) throws IOException {
    return writerOf(kind).text();
  }

  @Override
  public void end(OutputKind kind, long leftPosition, long rightPosition) throws IOException {
    writerOf(kind).endRow();
  }

  private SegmentWriter writerOf(OutputKind kind) throws IOException {
    SegmentWriter writer = kind == OutputKind.JOINED ? joined : others.get(kind);
    return writer != null ? writer : open(kind);
  }

  private SegmentWriter open(OutputKind kind) throws IOException {
    boolean last = kind == OutputKind.RIGHT_ONLY && rightOnlyLast;
    SegmentWriter writer =
        output.open(new Segment(kind.output, last ? Segment.LAST_NUMBERS + number : number));
    if (kind == OutputKind.JOINED) {
      joined = writer;
    } else {
      others.put(kind, writer);
    }
    return writer;
  }
}
