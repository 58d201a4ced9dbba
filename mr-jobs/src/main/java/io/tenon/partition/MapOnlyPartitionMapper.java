package io.tenon.partition;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;

/** Writes each row straight to its own segment of the row's part, so that nothing is shuffled. */
public final class MapOnlyPartitionMapper extends InputMapper<NullWritable, NullWritable> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionJob.Spec spec = task.spec(PartitionJob.Spec.class);
    int number = task.input().get(split.input()).splitAt(split.firstChunk());
    @Nullable SegmentWriter[] parts = new SegmentWriter[spec.layout().parts()];
    ToIntFunction<Slice> partOf = spec.choice().startingAt(split.firstChunk());
    try (EncodedRows rows = task.input().rows(split, spec.rules().request())) {
      Supplier<Slice> selected = spec.rules().selection().over(rows, task.output().dialect());
      while (rows.next()) {
        task.counts().add(0, RowCounter.USED);
        int part = partOf.applyAsInt(rows.values());
        SegmentWriter out = parts[part];
        if (out == null) {
          out =
              task.output()
                  .open(new Segment(OutputId.MAIN, part * Segment.NUMBERS_PER_PART + number));
          parts[part] = out;
        }
        out.write(selected.get());
      }
    }
  }
}
