package io.tenon.shuffle;

import static java.util.Objects.requireNonNull;

import io.tenon.storage.ScratchFile;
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

  /**
   * Blocks that are read at about the same time share a shelf, and so a file, which goes when all
   * are read.
   */
  public static final int SHELVES = 32;

  private static final int OFFSET_BITS = 40;

  private static final class Shelf {
    final ScratchFile file;
    final int number;
    long unreadBytes;

    Shelf(ScratchFile file, int number) {
      this.file = file;
      this.number = number;
    }
  }

  private final java.nio.file.Path folder;
  private final List<byte @Nullable []> pages = new ArrayList<>();
  private final Deque<byte[]> freePages = new ArrayDeque<>();
  private final List<Shelf> files = new ArrayList<>();
  private final @Nullable Shelf[] current = new Shelf[SHELVES];
  private long maxMemoryBytes;
  private long memoryBytes;

  public BlockStore(java.nio.file.Path folder) {
    this.folder = folder;
  }

  public synchronized void limitMemory(long bytes) {
    maxMemoryBytes = bytes;
  }

  /** Returns the block's address, which is negative in memory. */
  public long write(int shelf, byte[] bytes, int from, int length) throws IOException {
    byte[] page = newPage(length);
    if (page != null) {
      System.arraycopy(bytes, from, page, 0, length);
      return keep(page);
    }
    Shelf place = reserve(shelf, length);
    synchronized (place) {
      return (long) place.number << OFFSET_BITS | place.file.append(bytes, from, length);
    }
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

  private synchronized Shelf reserve(int shelf, int length) throws IOException {
    Shelf place = current[shelf];
    if (place == null || place.unreadBytes == 0) {
      place = new Shelf(new ScratchFile(folder), files.size());
      files.add(place);
      current[shelf] = place;
    }
    place.unreadBytes += length;
    return place;
  }

  public void take(long address, byte[] into, int at, int length) throws IOException {
    if (address < 0) {
      byte[] page = removePage(address);
      System.arraycopy(page, 0, into, at, length);
      free(page);
    } else {
      Shelf place = shelfOf(address);
      place.file.read(address & ((1L << OFFSET_BITS) - 1), into, at, length);
      if (release(place, length)) {
        place.file.close();
      }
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

  private synchronized Shelf shelfOf(long address) {
    return files.get((int) (address >>> OFFSET_BITS));
  }

  private synchronized boolean release(Shelf place, int length) {
    place.unreadBytes -= length;
    return place.unreadBytes == 0;
  }

  @Override
  public synchronized void close() throws IOException {
    for (Shelf place : files) {
      place.file.close();
    }
  }
}
