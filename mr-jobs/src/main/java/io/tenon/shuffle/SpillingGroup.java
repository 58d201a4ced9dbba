package io.tenon.shuffle;

import io.tenon.bytes.ByteSink;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The entries of one key: in memory up to a budget, and on disk after that. */
public final class SpillingGroup implements EntryGroup, Closeable {
  private final Spills spills;
  private final ByteSink held = new ByteSink();

  private final Entry entry = new Entry();
  private @Nullable SpillFile file;
  private SpillFile.@Nullable Cursor spilled;

  private int readAt;

  public SpillingGroup(Spills spills) {
    this.spills = spills;
  }

  /** All entries must be added before any is read. */
  public void add(Entry next) throws IOException {
    if (file == null
        && (held.length() == 0 || held.length() + (long) next.size() <= spills.budgetBytes())) {

      next.appendTo(held);
      return;
    }
    if (file == null) {
      file = new SpillFile(spills);
    }
    file.add(next);
  }

  @Override
  public Entry first() throws IOException {
    if (spilled != null) {
      spilled.rewind();
    } else if (file != null) {
      spilled = file.read(file.endRun());
    }
    readAt = entry.moveTo(held.bytes(), 0).size();
    return entry;
  }

  @Override
  public @Nullable Entry next() throws IOException {
    if (readAt < held.length()) {
      readAt += entry.moveTo(held.bytes(), readAt).size();
      return entry;
    }
    return spilled == null ? null : spilled.next();
  }

  /** Empties it for the next key. */
  public void clear() throws IOException {
    held.clear();
    if (file != null) {
      file.close();
      file = null;
      spilled = null;
    }
  }

  @Override
  public void close() throws IOException {
    clear();
  }
}
