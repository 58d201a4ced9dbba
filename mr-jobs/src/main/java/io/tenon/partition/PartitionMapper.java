package io.tenon.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Appends each row to a bucket of its part. */
final class PartitionMapper extends InputMapper<PartitionJob.Spec> {
  @Override
  protected void map(PartitionJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    PartLayout layout = spec.layout();

    byte[] separator = task.output().dialect().recordSeparator().getBytes(UTF_8);
    BlockWriter blocks = task.newBlockWriter(layout.buckets(), 0, split);
    ToIntFunction<Slice> partOf = spec.choice().startingAt(split.number());
    try (EncodedRows rows = task.input().rows(split, spec.rules().request())) {
      Supplier<Slice> selected = spec.rules().selection().over(rows, task.output().dialect());
      rows.forEach(
          () -> {
            rows.count(task.counts().of(0), RowCounter.USED);
            int part = partOf.applyAsInt(rows.values());
            if (layout.sorts()) {
              int bucket =
                  part * layout.rangesPerPart()
                      + spec.ranges().rangeOf(rows.key(), rows.position());
              blocks.add(bucket, rows.key(), rows.position(), selected.get(), Entry.NO_TRAILER);
            } else {
              blocks.addText(part, selected.get(), separator);
            }
          });
    }
    blocks.finish();
  }
}
