package io.tenon.shuffle;

import io.tenon.storage.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Where blocks wait between the map and reduce tasks of one process. Hadoop's shuffle then routes
 * and orders only their addresses, and a row is written once and read once.
 */
public final class BlockStore implements Closeable {
  private static final int OFFSET_BITS = 48;

  private final java.nio.file.Path folder;
  private final List<ScratchFile> files = new CopyOnWriteArrayList<>();
  private final Deque<Integer> idleFiles = new ArrayDeque<>();

  public BlockStore(java.nio.file.Path folder) {
    this.folder = folder;
  }

  /** Returns the block's address. */
  long write(byte[] bytes, int from, int length) throws IOException {
    int file = borrowFile();
    try {
      return (long) file << OFFSET_BITS | files.get(file).append(bytes, from, length);
    } finally {
      giveBack(file);
    }
  }

  /**
   * File systems let one thread at a time extend a file, so there are as many as there are writers.
   */
  private synchronized int borrowFile() throws IOException {
    if (idleFiles.isEmpty()) {
      files.add(new ScratchFile(folder));
      return files.size() - 1;
    }
    return idleFiles.remove();
  }

  private synchronized void giveBack(int file) {
    idleFiles.add(file);
  }

  void read(long address, byte[] into, int at, int length) throws IOException {
    files
        .get((int) (address >>> OFFSET_BITS))
        .read(address & ((1L << OFFSET_BITS) - 1), into, at, length);
  }

  @Override
  public void close() throws IOException {
    for (ScratchFile file : files) {
      file.close();
    }
  }
}
