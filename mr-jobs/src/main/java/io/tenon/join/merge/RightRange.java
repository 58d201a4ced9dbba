package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRow;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Side;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a sorted right input whose keys are in a range, both ends included. The rows at the
 * upper end belong to the next range. A row with no key belongs where the row before it does.
 */
final class RightRange implements EntryCursor, Closeable {

  private final JoinRows rows;

  private final @Nullable Slice upper;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();
  private @Nullable Slice lower;

  private boolean atUpper;

  /** A missing end is the input's own. */
  RightRange(MergeJoin.Spec spec, Task task, @Nullable Slice lower, @Nullable Slice upper) {
    this.lower = lower;
    this.upper = upper;
    List<Chunk> all = task.input().get(Side.RIGHT.index()).chunks();
    int first = lower == null ? 0 : spec.index().chunkBefore(lower);
    rows =
        new JoinRows(
            spec.rules(), Side.RIGHT, all.subList(first, all.size()), Accounting.PREVIEW, task);
  }

  boolean owns(Slice key) {
    return upper == null || !key.contentEquals(upper);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    while (rows.next()) {
      Slice key = rows.key();
      if (lower != null && key.compare(lower) < 0) {
        continue;
      }
      lower = null;
      int toUpper = upper == null ? -1 : key.compare(upper);
      if (toUpper > 0) {
        return null;
      }
      atUpper |= toUpper == 0;
      if (!atUpper || !key.isEmpty()) {
        JoinRow row = rows.row();
        bytes.clear().extend(Entry.sizeOf(key, row.text(), row.cuts()));
        Entry.write(bytes.bytes(), 0, key, row.position(), row.text(), row.cuts());
        return entry.moveTo(bytes.bytes(), 0);
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
