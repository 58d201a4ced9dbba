package io.tenon.partition;

import io.tenon.bytes.Slice;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowCounter;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentWriter;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;

/** Writes each row straight to its own segment of the row's part, so that nothing is shuffled. */
public final class DealingMapper extends InputMapper<NullWritable, NullWritable> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionJob.Spec spec = task.spec(PartitionJob.Spec.class);
    int number = task.input().get(split.input()).splitAt(split.firstChunk());
    @Nullable SegmentWriter[] parts = new SegmentWriter[spec.layout().parts()];
    ToIntFunction<Slice> partOf = spec.choice().startingAt(split.firstChunk());
    KeyEncoder keys = new KeyEncoder(spec.rules().by());
    long used = 0;
    try (EncodedRows rows =
        spec.rules().open(task.input().chunksOf(split), Accounting.FULL, keys, task)) {
      Supplier<Slice> selected = spec.rules().selection().over(rows, task.output().dialect());
      for (; rows.next(); used++) {
        int part = partOf.applyAsInt(keys.key());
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
    task.counters().add(split.input(), RowCounter.USED, used);
  }
}
