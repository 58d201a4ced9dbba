package io.tenon.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowCounter;
import io.tenon.job.task.Task;
import io.tenon.key.PartitionHash;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;

/** Appends each row to a bucket of its part. */
public final class PartitionMapper extends InputMapper<BlockKey, Block> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionJob.Spec spec = task.spec(PartitionJob.Spec.class);
    PartLayout layout = spec.layout();
    boolean roundRobin = spec.hashKey().parts().isEmpty();
    byte[] separator = task.output().dialect().recordSeparator().getBytes(UTF_8);
    BlockWriter blocks = task.newBlockWriter(context, layout.buckets(), 0, split.firstChunk());
    int turn = spec.firstParts().isEmpty() ? 0 : spec.firstParts().get(split.firstChunk());
    long used = 0;
    try (EncodedRows rows = task.input().rows(split, spec.sortKey()).hashing(spec.hashKey())) {
      for (; rows.next(); used++) {
        int part = roundRobin ? turn : PartitionHash.partOf(rows.hashText(), layout.parts());
        turn = turn + 1 == layout.parts() ? 0 : turn + 1;
        if (layout.sorts()) {
          int bucket =
              part * layout.rangesPerPart() + spec.ranges().rangeOf(rows.key(), rows.position());
          blocks.add(bucket, rows.key(), rows.position(), rows.text(), Entry.NO_TRAILER);
        } else {
          blocks.addText(part, rows.text(), separator);
        }
      }
    }
    blocks.finish();
    task.counters().add(split.input(), RowCounter.USED, used);
  }
}
