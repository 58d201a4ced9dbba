package io.tenon.shuffle;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where blocks wait between the tasks of one process: in memory as far as that goes, and then in
 * scratch files. Hadoop's shuffle routes and orders only their addresses. A block is written once
 * and read once, which frees its place.
 */
public final class BlockStore implements Closeable {
  /** The usual size of a block. */
  public static final int PAGE_BYTES = 128 << 10;

  /** How many scratch files are being filled at a time. */
  static final int FILE_GROUPS = 32;

  private final BlockSpillFiles files;
  private final List<byte @Nullable []> pages = new ArrayList<>();
  private final Deque<byte[]> freePages = new ArrayDeque<>();

  private long maxMemoryBytes;
  private long memoryBytes;

  public BlockStore(java.nio.file.Path folder) {
    files = new BlockSpillFiles(folder);
  }

  public synchronized void limitMemory(long bytes) {
    maxMemoryBytes = bytes;
  }

  /** Scratch files may take so much more before their blocks are compressed. */
  void allowScratch(long bytes) {
    files.allow(bytes);
  }

  /** Returns the block's address, which is negative in memory. */
  public long write(int group, byte[] bytes, int from, int length) throws IOException {
    long address = writeInMemory(bytes, from, length);
    return address < 0 ? address : files.write(group, bytes, from, length);
  }

  /** Returns the block's negative address, or 0 if memory has no room for it. */
  public long writeInMemory(byte[] bytes, int from, int length) {
    byte[] page = newPage(length);
    if (page == null) {
      return 0;
    }
    System.arraycopy(bytes, from, page, 0, length);
    return keep(page);
  }

  private byte @Nullable [] newPage(int length) {
    int size = length <= PAGE_BYTES && length > PAGE_BYTES - PAGE_BYTES / 16 ? PAGE_BYTES : length;
    synchronized (this) {
      if (size == PAGE_BYTES && !freePages.isEmpty()) {
        return freePages.pop();
      }
      if (memoryBytes + size > maxMemoryBytes) {
        return null;
      }
      memoryBytes += size;
    }
    return new byte[size];
  }

  private synchronized long keep(byte[] page) {
    pages.add(page);
    return -1L - pages.size();
  }

  public void take(long address, byte[] into, int at, int length) throws IOException {
    if (address < 0) {
      byte[] page = removePage(address);
      System.arraycopy(page, 0, into, at, length);
      free(page);
    } else {
      files.take(address, into, at, length);
    }
  }

  private synchronized byte[] removePage(long address) {
    return requireNonNull(pages.set((int) (-2L - address), null));
  }

  private synchronized void free(byte[] page) {
    if (page.length == PAGE_BYTES) {
      freePages.push(page);
    } else {
      memoryBytes -= page.length;
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
