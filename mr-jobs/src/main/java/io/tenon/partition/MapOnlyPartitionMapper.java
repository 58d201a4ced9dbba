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
import org.jspecify.annotations.Nullable;

/** Writes each row straight to its own segment of the row's part, so that nothing is shuffled. */
final class MapOnlyPartitionMapper extends InputMapper<PartitionJob.Spec> {
  @Override
  protected void map(PartitionJob.Spec spec, ChunkSplit split, Task task) throws IOException {

    @Nullable SegmentWriter[] parts = new SegmentWriter[spec.layout().parts()];
    ToIntFunction<Slice> partOf = spec.choice().startingAt(split.number());
    try (EncodedRows rows = task.input().rows(split, spec.rules().request())) {
      Supplier<Slice> selected = spec.rules().selection().over(rows, task.output().dialect());
      rows.forEach(
          () -> {
            rows.count(task.counts().of(0), RowCounter.USED);
            int part = partOf.applyAsInt(rows.values());
            SegmentWriter out = parts[part];
            if (out == null) {
              int number = part * Segment.NUMBERS_PER_PART + split.number();
              out = task.output().open(OutputId.MAIN, number);
              parts[part] = out;
            }
            out.write(selected.get());
          });
    }
  }
}
