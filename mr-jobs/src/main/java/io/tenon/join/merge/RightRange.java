package io.tenon.join.merge;

import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a sorted right input whose keys are above one key, up to and with another. A row with
 * no key belongs where the row before it does.
 */
final class RightRange implements EntryCursor, Closeable {

  private final JoinRows rows;

  private final @Nullable Slice upper;
  private final Entry entry = new Entry();
  private @Nullable Slice lower;

  /** A null bound leaves the range open at that end. */
  RightRange(MergeJoin.Spec spec, Task task, @Nullable Slice lower, @Nullable Slice upper) {
    this.lower = lower;
    this.upper = upper;
    List<Chunk> all = task.input().get(Side.RIGHT.index()).chunks();
    // Nothing before the last chunk that starts at or below a key can be above that key.
    Map.Entry<String, Integer> start =
        lower == null ? null : spec.starts().floorEntry(lower.toLatin1());
    int first = start == null ? 0 : start.getValue();
    rows =
        new JoinRows(
            spec.rules(), Side.RIGHT, all.subList(first, all.size()), Accounting.PREVIEW, task);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    while (rows.next()) {
      Slice key = rows.key();
      if (lower == null || key.compare(lower) > 0) {
        lower = null;
        ProjectedRow row = rows.row();
        return upper != null && key.compare(upper) > 0
            ? null
            : entry.become(key, row.position(), row.text(), row.trailer());
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
