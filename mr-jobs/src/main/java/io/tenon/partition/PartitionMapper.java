package io.tenon.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.input.Chunk;
import io.tenon.input.delimited.RowConverter;
import io.tenon.job.InputMapper;
import io.tenon.job.RowPreparer;
import io.tenon.job.TaskScope;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.PartitionHash;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Appends each row to a bucket of its part. */
public final class PartitionMapper extends InputMapper<BlockKey, Block> {
  /**
   * {@code firstParts} has the part of each chunk's first row, if round-robin has several tasks.
   */
  record Task(
      Key hashKey, Key sortKey, KeyRanges ranges, PartLayout layout, List<Integer> firstParts)
      implements Serializable {}

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    if (chunks.isEmpty()) {
      return;
    }
    Task task = Parcels.receive(scope.conf(), Task.class);
    int first = chunks.get(0).ordinal();
    BlockWriter blocks = scope.blockWriter(context, task.layout().buckets(), 0, first);
    Dealer dealer =
        new Dealer(
            task,
            task.firstParts().isEmpty() ? 0 : task.firstParts().get(first),
            scope.dialect(),
            blocks);
    for (Chunk chunk : chunks) {
      dealer.deal(chunk, scope);
    }
    blocks.finish();
  }

  private static final class Dealer {
    private final Task task;
    private final OutputDialect dialect;
    private final BlockWriter blocks;
    private final KeyEncoder hashKeys;
    private final KeyEncoder sortKeys;
    private final byte[] separator;
    private final int parts;
    private final boolean roundRobin;
    private int nextPart;

    Dealer(Task task, int firstPart, OutputDialect dialect, BlockWriter blocks) {
      this.task = task;
      this.dialect = dialect;
      this.blocks = blocks;
      hashKeys = new KeyEncoder(task.hashKey());
      sortKeys = new KeyEncoder(task.sortKey());
      separator = dialect.recordSeparator().getBytes(UTF_8);
      parts = task.layout().parts();
      roundRobin = task.hashKey().parts().isEmpty();
      nextPart = firstPart;
    }

    void deal(Chunk chunk, TaskScope scope) throws IOException {
      RowPreparer prepared = new RowPreparer(sortKeys, chunk, dialect);
      RowConverter check =
          row -> {
            hashKeys.canonicalText(row);
            prepared.convert(row);
          };
      scope.account(
          chunk,
          check,
          rows -> {
            long count = 0;
            for (; rows.next(); count++) {
              add(prepared.text().text(), rows.position());
            }
            scope.countPassedOn(count);
          });
    }

    private void add(Slice text, long position) throws IOException {
      int part = roundRobin ? nextPart : PartitionHash.partOf(hashKeys.key(), parts);
      nextPart = nextPart + 1 == parts ? 0 : nextPart + 1;
      if (task.layout().sorts()) {
        Slice key = sortKeys.key();
        int bucket = part * task.layout().rangesPerPart() + task.ranges().rangeOf(key, position);
        blocks.add(bucket, key, position, text, Entry.NO_TRAILER);
      } else {
        blocks.addText(part, text, separator);
      }
    }
  }
}
