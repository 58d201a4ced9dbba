package io.tenon.shuffle;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Entries in memory, numbered in the order of their arrival. Its pages are reused after a clear.
 */
public final class EntryBuffer {
  /** An entry's address here, and its place in a sort or a hash table. */
  private static final int INDEX_BYTES_PER_ENTRY = 40;

  private static final int CACHE_LINE_BYTES = 64;
  private static final int FIRST_PAGE_BYTES = 32 << 10;
  private static final int MAX_PAGE_BYTES = 2 << 20;

  private byte[][] pages = {new byte[0]};
  private int page;
  private int pageFill;
  private long filledPageBytes;

  /** The page in the high half, and the offset in the low. */
  private long[] addresses = new long[64];

  private int size;
  private int touchedBytes = 1;

  /** The memory that a row of this size takes, all told. */
  public static long footprintOf(long keyAndRowBytes) {
    return keyAndRowBytes + Entry.HEADER_BYTES + INDEX_BYTES_PER_ENTRY;
  }

  public int size() {
    return size;
  }

  public long footprint() {
    return filledPageBytes + pageFill + (long) size * INDEX_BYTES_PER_ENTRY;
  }

  public void add(Slice key, long position, Slice row, int[] trailer) {
    int at = reserve(Entry.sizeOf(key, row, trailer), 1);
    Entry.write(pages[page], at, key, position, row, trailer);
    addresses[size++] = (long) page << 32 | at;
  }

  public void add(Entry entry) {
    add(entry.key(), entry.position(), entry.payload(), Entry.NO_TRAILER);
  }

  public void add(Block block) throws IOException {
    int at = reserve(block.length(), block.rows());
    byte[] bytes = pages[page];
    block.copyTo(bytes, at);
    for (int end = at + block.length(); at < end; at += Entry.sizeAt(bytes, at)) {
      addresses[size++] = (long) page << 32 | at;
    }
  }

  /** The entries of all, in order. It takes over their pages instead of copying them. */
  public static EntryBuffer concatenation(Collection<EntryBuffer> buffers) {
    EntryBuffer all = new EntryBuffer();
    all.addresses = new long[buffers.stream().mapToInt(EntryBuffer::size).sum()];
    List<byte[]> pages = new ArrayList<>(List.of(all.pages));
    for (EntryBuffer buffer : buffers) {
      long firstPage = (long) pages.size() << 32;
      for (int i = 0; i < buffer.size; i++) {
        all.addresses[all.size++] = buffer.addresses[i] + firstPage;
      }
      pages.addAll(Arrays.asList(buffer.pages).subList(0, buffer.page + 1));
      all.filledPageBytes += buffer.filledPageBytes + buffer.pageFill;
    }
    all.pages = pages.toArray(new byte[0][]);
    all.page = pages.size() - 1;
    all.pageFill = all.pages[all.page].length;
    all.filledPageBytes -= all.pageFill;
    return all;
  }

  private int reserve(int bytes, int entries) {
    if (size + entries > addresses.length) {
      addresses = Arrays.copyOf(addresses, Math.max(size + entries, size + (size >> 1)));
    }
    if (bytes > pages[page].length - pageFill) {
      turnPage(bytes);
    }
    pageFill += bytes;
    return pageFill - bytes;
  }

  private void turnPage(int bytes) {
    filledPageBytes += pages[page].length;
    pageFill = 0;
    if (++page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null || pages[page].length < bytes) {
      int usual = (int) Math.max(FIRST_PAGE_BYTES, Math.min(filledPageBytes, MAX_PAGE_BYTES));
      pages[page] = new byte[Math.max(bytes, usual)];
    }
  }

  public Entry get(int index, Entry into) {
    long address = addresses[index];
    return into.moveTo(pages[(int) (address >>> 32)], (int) address);
  }

  /**
   * Brings an entry's address into the cache. The caller must keep the result, or the compiler
   * drops the read.
   */
  public int touchAddress(int index) {
    return (int) addresses[index];
  }

  /**
   * Reads a byte of each cache line that a usual entry takes. The caller must keep the result, or
   * the compiler drops the reads.
   */
  public int touch(int index) {
    long address = addresses[index];
    byte[] bytes = pages[(int) (address >>> 32)];
    int at = (int) address;
    int last = Math.min(at + touchedBytes, bytes.length) - 1;
    return bytes[at] + bytes[(at + last) >>> 1] + bytes[last];
  }

  /** Has {@link #touch} go as far as the entries are long on average. */
  public void fitTouches() {
    touchedBytes =
        (int)
            Math.min(
                (filledPageBytes + pageFill) / Math.max(size, 1) + 1, 2 * CACHE_LINE_BYTES + 1);
  }

  int keyLength(int index) {
    long address = addresses[index];
    return Entry.keyLengthAt(pages[(int) (address >>> 32)], (int) address);
  }

  /** Eight bytes of a key, from {@code depth} on. */
  long keyPrefix(int index, int depth) {
    long address = addresses[index];
    byte[] bytes = pages[(int) (address >>> 32)];
    int keyAt = (int) address + Entry.HEADER_BYTES;
    return Swar.prefix(bytes, keyAt + depth, keyAt + Entry.keyLengthAt(bytes, (int) address));
  }

  public void clear() {
    // Pages that were made for huge rows would otherwise pile up.
    for (int i = 1; i <= page; i++) {
      pages[i] = pages[i].length > MAX_PAGE_BYTES ? pages[0] : pages[i];
    }
    size = 0;
    page = 0;
    pageFill = 0;
    filledPageBytes = 0;
  }
}
