package io.tenon.shuffle;

import io.tenon.bytes.ByteSink;
import io.tenon.storage.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Entries on local disk. Whatever outgrows its memory, in any job, ends up in one of these. */
final class SpillFile implements Closeable {
  static final int BUFFER_BYTES = 64 << 10;

  /** A stretch of the file that holds whole entries. */
  record SortedRun(long startOffset, long endOffset) {}

  private final ScratchFile file;
  private final Spills spills;
  private final ByteSink unwritten = new ByteSink();

  SpillFile(Spills spills) throws IOException {
    this.spills = spills;
    file = new ScratchFile(spills.folder());
  }

  private void flush() throws IOException {
    file.append(unwritten.bytes(), 0, unwritten.length());
    unwritten.clear();
    spills.onProgress().run();
  }

  SortedRun write(EntryCursor sorted) throws IOException {
    long start = file.length();
    for (Entry entry = sorted.next(); entry != null; entry = sorted.next()) {
      Entry.append(entry.key(), entry.position(), entry.payload(), Entry.NO_TRAILER, unwritten);
      if (unwritten.length() >= BUFFER_BYTES) {
        flush();
      }
    }
    flush();
    spills.onSpill().run();
    return new SortedRun(start, file.length());
  }

  EntryCursor read(SortedRun run) {
    return new Cursor(run);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private final class Cursor implements EntryCursor {
    private final long endOffset;
    private final Entry entry = new Entry();
    private byte[] buffer;
    private long offset;
    private int at;
    private int limit;

    private Cursor(SortedRun run) {
      offset = run.startOffset();
      endOffset = run.endOffset();
      buffer = new byte[(int) Math.min(BUFFER_BYTES, endOffset - offset)];
    }

    @Override
    public @Nullable Entry next() throws IOException {
      if (at == limit && offset == endOffset) {
        return null;
      }
      require(Entry.HEADER_BYTES);
      require(Entry.sizeAt(buffer, at));
      at += entry.moveTo(buffer, at).size();
      return entry;
    }

    private void require(int bytes) throws IOException {
      if (limit - at < bytes) {
        byte[] target = bytes > buffer.length ? new byte[bytes] : buffer;
        System.arraycopy(buffer, at, target, 0, limit - at);
        buffer = target;
        limit -= at;
        at = 0;
        int count = (int) Math.min(buffer.length - limit, endOffset - offset);
        file.read(offset, buffer, limit, count);
        offset += count;
        limit += count;
      }
    }
  }
}
