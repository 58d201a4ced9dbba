package io.tenon.job.task;

import io.tenon.bytes.ByteSink;
import io.tenon.shuffle.BlockStore;
import io.tenon.storage.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * What a task has written of one file before its turn. It waits in memory as far as that goes, and
 * then beside the file, whose disk has to hold it anyway.
 */
final class WaitingBytes implements Closeable {
  /** Each scratch file is freed once it is read, so little lies on the disk twice. */
  private static final long MIN_SCRATCH_BYTES = 4 << 20;

  private static final int SCRATCH_SHARE = 8;

  /** A page without a file lies in the block store. */
  private record Page(@Nullable ScratchFile file, long address, int length) {}

  private final BlockStore store;
  private final java.nio.file.Path folder;
  private final Deque<Page> pages = new ArrayDeque<>();

  /** Compressors write a few bytes at a time, and those are gathered into pages. */
  private final ByteSink tail = new ByteSink(0);

  private @Nullable ScratchFile scratch;
  private long spilledBytes;

  WaitingBytes(BlockStore store, java.nio.file.Path folder) {
    this.store = store;
    this.folder = folder;
  }

  void add(byte[] bytes, int from, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, BlockStore.PAGE_BYTES - tail.length());
      if (tail.length() == 0 && count > BlockStore.PAGE_BYTES / 2) {
        addPage(bytes, from + done, count);
      } else {
        tail.put(bytes, from + done, from + done + count);
      }
      if (tail.length() == BlockStore.PAGE_BYTES) {
        addPage(tail.bytes(), 0, tail.length());
        tail.clear();
      }
      done += count;
    }
  }

  private void addPage(byte[] bytes, int from, int length) throws IOException {
    long address = store.writeInMemory(bytes, from, length);
    if (address < 0) {
      pages.add(new Page(null, address, length));
      return;
    }
    if (scratch == null
        || scratch.length() > Math.max(MIN_SCRATCH_BYTES, spilledBytes / SCRATCH_SHARE)) {
      scratch = new ScratchFile(Files.createDirectories(folder));
    }
    spilledBytes += length;
    pages.add(new Page(scratch, scratch.append(bytes, from, length), length));
  }

  /** Frees each page as it is written, so this can be called only once. */
  void writeTo(OutputStream out) throws IOException {
    byte[] buffer = new byte[pages.isEmpty() ? 0 : BlockStore.PAGE_BYTES];
    for (Page page = pages.peek(); page != null; page = pages.peek()) {
      ScratchFile file = page.file();
      if (file == null) {
        store.take(page.address(), buffer, 0, page.length());
      } else {
        file.read(page.address(), buffer, 0, page.length());
        if (page.address() + page.length() == file.length()) {
          file.close();
        }
      }
      pages.remove();
      out.write(buffer, 0, page.length());
    }
    out.write(tail.bytes(), 0, tail.length());
  }

  @Override
  public void close() throws IOException {
    for (Page page : pages) {
      if (page.file() != null) {
        page.file().close();
      }
    }
  }
}
