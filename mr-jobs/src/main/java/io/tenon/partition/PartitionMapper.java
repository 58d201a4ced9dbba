package io.tenon.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowCounter;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Appends each row to a bucket of its part. */
public final class PartitionMapper extends InputMapper<BlockKey, Block> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionJob.Spec spec = task.spec(PartitionJob.Spec.class);
    PartLayout layout = spec.layout();

    byte[] separator = task.output().dialect().recordSeparator().getBytes(UTF_8);
    BlockWriter blocks = task.newBlockWriter(context, layout.buckets(), 0, split.firstChunk());
    ToIntFunction<Slice> partOf = spec.choice().startingAt(split.firstChunk());
    KeyEncoder keys = new KeyEncoder(spec.rules().by());
    long used = 0;
    try (EncodedRows rows =
        spec.rules().open(task.input().chunksOf(split), Accounting.FULL, keys, task)) {
      Supplier<Slice> selected = spec.rules().selection().over(rows, task.output().dialect());
      for (; rows.next(); used++) {
        int part = partOf.applyAsInt(keys.key());
        if (layout.sorts()) {
          int bucket =
              part * layout.rangesPerPart() + spec.ranges().rangeOf(rows.key(), rows.position());
          blocks.add(bucket, rows.key(), rows.position(), selected.get(), Entry.NO_TRAILER);
        } else {
          blocks.addText(part, selected.get(), separator);
        }
      }
    }
    blocks.finish();
    task.counters().add(split.input(), RowCounter.USED, used);
  }
}
