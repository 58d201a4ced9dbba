package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.RowPreparer;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinRow;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.storage.Parcels;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a sorted right input whose keys are in a range, both ends included. The rows at the
 * upper end belong to the next range. A row with no key belongs where the row before it does.
 */
final class RightRange implements EntryCursor, Closeable {
  private final TaskScope scope;
  private final SideReader reader;
  private final Iterator<Chunk> chunks;
  private final @Nullable Slice upper;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();
  private @Nullable Slice lower;
  private @Nullable Open open;
  private boolean atUpper;

  private record Open(RowReader rows, RowPreparer prepared) {}

  /** A missing end is the input's own. */
  RightRange(JoinRules rules, TaskScope scope, @Nullable Slice lower, @Nullable Slice upper)
      throws IOException {
    this.scope = scope;
    this.lower = lower;
    this.upper = upper;
    reader = new SideReader(rules, Side.RIGHT, scope);
    int first =
        lower == null ? 0 : Parcels.receive(scope.conf(), MergeIndex.class).chunkBefore(lower);
    chunks = scope.input(Side.RIGHT.index()).chunks().listIterator(first);
  }

  boolean owns(Slice key) {
    return upper == null || !key.contentEquals(upper);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    for (Open at = nextRow(); at != null; at = nextRow()) {
      Slice key = reader.key();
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
        JoinRow row = reader.row(at.prepared(), at.rows());
        bytes.clear().extend(Entry.sizeOf(key, row.text(), row.cuts()));
        Entry.write(bytes.bytes(), 0, key, row.position(), row.text(), row.cuts());
        return entry.moveTo(bytes.bytes(), 0);
      }
    }
    return null;
  }

  private @Nullable Open nextRow() throws IOException {
    while (open == null || !open.rows().next()) {
      close();
      if (!chunks.hasNext()) {
        return null;
      }
      Chunk chunk = chunks.next();
      RowPreparer prepared = reader.prepare(chunk);
      open = new Open(scope.peek(chunk, prepared), prepared);
    }
    return open;
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.rows().close();
      open = null;
    }
  }
}
