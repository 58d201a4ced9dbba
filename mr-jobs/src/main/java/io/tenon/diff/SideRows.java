package io.tenon.diff;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.input.RowBatch;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A mapper's rows of one side, on their way to the buckets of their key ranges. */
final class SideRows implements Closeable {
  private static final Slice NO_PAYLOAD = new Slice();

  private final EncodedRows rows;
  private final KeyRanges ranges;
  private final BlockWriter blocks;
  private final RowCounts counts;
  private final CellPacker packer;
  private final DiffRow row;
  private final Cells cells;
  private final @Nullable WholeRowKey wholeRow;

  /** What has been made of the current row so far. */
  private @Nullable Slice packed;

  private @Nullable Slice wholeRowKey;
  private int lastRange;

  SideRows(DiffJob.Spec spec, Side side, ChunkSplit split, Task task) {
    Key keys = spec.keys().of(side);
    ranges = spec.ranges();
    blocks = task.newBlockWriter(ranges.count(), side.index(), split);
    counts = task.counts().of(side.index());
    packer = new CellPacker(spec.compared(), keys, side);
    row = new DiffRow(spec, side, task);
    cells = new Cells(spec.compared(), keys, side, task.output().dialect());
    wholeRow = spec.hasKeys() ? null : new WholeRowKey();
    rows =
        task.input()
            .rows(
                task.input().get(side.index()).chunksOf(split.number()),
                packer.request(keys, column -> spec.layout().writes(side, column)),
                Accounting.FULL);
  }

  boolean next() throws IOException {
    packed = null;
    wholeRowKey = null;
    return rows.next();
  }

  Slice key() {
    if (wholeRow == null) {
      return rows.key();
    }
    if (wholeRowKey == null) {
      wholeRowKey = wholeRow.of(cells());
    }
    return wholeRowKey;
  }

  /** Whether only a reducer can tell what its key means. */
  boolean hasDoubtfulKey() {
    return wholeRow == null && (rows.hasNullKey() || KeyEncoder.holdsPlaceholder(rows.key()));
  }

  /** Whether both have their values in the same text. */
  boolean hasTextOf(SideRows other) {
    return rows.text().contentEquals(other.rows.text()) && rows.isPlain() && other.rows.isPlain();
  }

  Cells cells() {
    return cells.moveTo(packed(), !rows.isPlain(), rows.text());
  }

  private Slice packed() {
    if (packed == null) {
      packed = packer.pack(rows, !rows.isPlain());
    }
    return packed;
  }

  int rangeOf(Slice key) {
    lastRange = ranges.rangeNear(lastRange, key);
    return lastRange;
  }

  void shuffle() throws IOException {
    Slice key = key();
    row.addTo(blocks, rangeOf(key), key, rows, packed(), !rows.isPlain());
  }

  /**
   * For a row that has met its equal here. The reducer needs only its key, to see whether that
   * repeats.
   */
  void cancel(Slice key, int range) throws IOException {
    rows.count(counts, RowCounter.USED);
    blocks.add(range, key, rows.position(), NO_PAYLOAD, Entry.NO_TRAILER);
  }

  /** Shuffles all rows after the current one. */
  void finish() throws IOException {
    while (shuffleSome()) {
      // A small loop is compiled sooner.
    }
    blocks.finish();
  }

  private boolean shuffleSome() throws IOException {
    for (int count = 0; count < RowBatch.MAX_ROWS; count++) {
      if (!next()) {
        return false;
      }
      shuffle();
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
