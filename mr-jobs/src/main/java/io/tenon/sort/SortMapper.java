package io.tenon.sort;

import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.InputMapper;
import io.tenon.job.RowPreparer;
import io.tenon.job.TaskScope;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Appends each row to the bucket of its key range. */
public final class SortMapper extends InputMapper<BlockKey, Block> {
  record Task(Key key, KeyRanges ranges) implements Serializable {}

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    if (chunks.isEmpty()) {
      return;
    }
    Task task = Parcels.receive(scope.conf(), Task.class);
    KeyEncoder keys = new KeyEncoder(task.key());
    BlockWriter blocks =
        scope.blockWriter(context, task.ranges().count(), 0, chunks.get(0).ordinal());
    for (Chunk chunk : chunks) {
      RowPreparer row = new RowPreparer(keys, chunk, scope.dialect());
      scope.account(
          chunk, row, rows -> scope.countPassedOn(deal(rows, row, task.ranges(), blocks)));
    }
    blocks.finish();
  }

  private static long deal(RowReader rows, RowPreparer row, KeyRanges ranges, BlockWriter blocks)
      throws IOException {
    long count = 0;
    for (; rows.next(); count++) {
      Slice key = row.keys().key();
      long position = rows.position();
      blocks.add(ranges.rangeOf(key, position), key, position, row.text().text(), Entry.NO_TRAILER);
    }
    return count;
  }
}
