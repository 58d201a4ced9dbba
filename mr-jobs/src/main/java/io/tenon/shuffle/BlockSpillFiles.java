package io.tenon.shuffle;

import static java.util.Objects.requireNonNullElseGet;

import io.tenon.bytes.Swar;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.codec.Zstandard;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that wait on disk. Those that are read at about the same time are a group and share a
 * file, which is deleted when all are read. Keys and positions make blocks larger than the input
 * that they came from, so as many are compressed as it takes to stay within that input's size.
 */
final class BlockSpillFiles implements Closeable {
  private static final int OFFSET_BITS = 40;

  /** This bit of an address marks a compressed block, which is stored after its length. */
  private static final long COMPRESSED = 1L << 62;

  private static final class BlockFile {
    final ScratchFile file;
    final int number;
    long storedBytes;
    int unreadBlocks;

    BlockFile(ScratchFile file, int number) {
      this.file = file;
      this.number = number;
    }
  }

  private final java.nio.file.Path folder;
  private final List<BlockFile> files = new ArrayList<>();
  private final @Nullable BlockFile[] current = new BlockFile[BlockStore.FILE_GROUPS];
  private final AtomicLong room = new AtomicLong();
  private final Queue<byte[]> buffers = new ConcurrentLinkedQueue<>();

  BlockSpillFiles(java.nio.file.Path folder) {
    this.folder = folder;
  }

  void allow(long bytes) {
    room.addAndGet(bytes);
  }

  long write(int group, byte[] bytes, int from, int length) throws IOException {
    if (length > BlockStore.PAGE_BYTES || room.get() > length || !Zstandard.isUsable()) {
      return append(group, bytes, from, length);
    }
    byte[] buffer = takeBuffer();
    int packed = Zstandard.compress(bytes, from, length, buffer, Integer.BYTES);
    Swar.putInt(buffer, 0, packed);
    long address = append(group, buffer, 0, Integer.BYTES + packed);
    buffers.add(buffer);
    return address | COMPRESSED;
  }

  /** A buffer holds a page, however badly that compresses. */
  private byte[] takeBuffer() {
    return requireNonNullElseGet(buffers.poll(), () -> new byte[2 * BlockStore.PAGE_BYTES]);
  }

  private long append(int group, byte[] bytes, int from, int length) throws IOException {
    BlockFile place = reserve(group, length);
    synchronized (place) {
      return (long) place.number << OFFSET_BITS | place.file.append(bytes, from, length);
    }
  }

  private synchronized BlockFile reserve(int group, int length) throws IOException {
    BlockFile place = current[group];
    if (place == null || place.unreadBlocks == 0) {
      place = new BlockFile(new ScratchFile(folder), files.size());
      files.add(place);
      current[group] = place;
    }
    place.unreadBlocks++;
    place.storedBytes += length;
    allow(-length);
    return place;
  }

  void take(long address, byte[] into, int at, int length) throws IOException {
    BlockFile place = fileOf(address);
    long offset = address & ((1L << OFFSET_BITS) - 1);
    if ((address & COMPRESSED) == 0) {
      place.file.read(offset, into, at, length);
    } else {
      byte[] buffer = takeBuffer();
      place.file.read(offset, buffer, 0, Integer.BYTES);
      int packed = Swar.getInt(buffer, 0);
      place.file.read(offset + Integer.BYTES, buffer, 0, packed);
      Zstandard.decompress(buffer, packed, into, at, length);
      buffers.add(buffer);
    }
    if (release(place)) {
      place.file.close();
      allow(place.storedBytes);
    }
  }

  private synchronized BlockFile fileOf(long address) {
    return files.get((int) ((address & ~COMPRESSED) >>> OFFSET_BITS));
  }

  private synchronized boolean release(BlockFile place) {
    return --place.unreadBlocks == 0;
  }

  @Override
  public synchronized void close() throws IOException {
    for (BlockFile place : files) {
      place.file.close();
    }
  }
}
