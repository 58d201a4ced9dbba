package io.tenon.job;

import io.tenon.input.Chunk;
import io.tenon.output.SegmentOutputFormat;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/** The base of all mappers that read an input. A subclass gets its task's chunks all at once. */
public abstract class InputMapper<K, V> extends Mapper<NullWritable, Chunk, K, V> {
  private SegmentOutputFormat.@Nullable SegmentWriter sideOutput;

  /** The chunks are consecutive and from one input. There are none only if the inputs are empty. */
  protected abstract void map(List<Chunk> chunks, TaskScope scope, Context context)
      throws IOException;

  @Override
  public final void run(Context context) throws IOException, InterruptedException {
    List<Chunk> chunks = new ArrayList<>();
    while (context.nextKeyValue()) {
      chunks.add(context.getCurrentValue());
    }
    TaskScope scope =
        new TaskScope(context, (segment, batch) -> writeRows(segment, batch, context));
    try {
      scope.guard(() -> map(chunks, scope, context));
    } finally {
      if (sideOutput != null) {
        sideOutput.close(context);
      }
    }
  }

  /** A mapper's own output goes to the shuffle, so finished rows go to files beside it. */
  protected void writeRows(Segment segment, RowBatch batch, Context context) throws IOException {
    if (sideOutput == null) {
      sideOutput = new SegmentOutputFormat().getRecordWriter(context);
    }
    sideOutput.write(segment, batch);
  }
}
