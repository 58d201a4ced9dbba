package io.tenon.shuffle;

import io.tenon.bytes.Slice;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects a task's rows by bucket, and emits each bucket's buffer as a block whenever it is full.
 */
public final class BlockWriter {
  /** Takes a block, which is valid only during the call. */
  @FunctionalInterface
  public interface Emitter {
    void emit(BlockKey key, Block block) throws IOException;
  }

  private static final int MIN_BLOCK_BYTES = 2 << 10;
  private static final int MAX_BLOCK_BYTES = 128 << 10;
  private static final byte[] UNUSED = new byte[0];

  private final Emitter emitter;
  private final @Nullable BlockStore store;
  private final int tag;
  private final int blockBytes;
  private final byte[][] buffers;
  private final int[] lengths;
  private final int[] rows;
  private final Block block = new Block();
  private long order;

  /**
   * @param bufferBytes the memory for all buckets together, so more buckets make smaller blocks
   * @param taskRank orders this task's blocks among those of others
   */
  public BlockWriter(
      int buckets,
      long bufferBytes,
      int tag,
      int taskRank,
      @Nullable BlockStore store,
      Emitter emitter) {
    this.emitter = emitter;
    this.store = store;
    this.tag = tag;
    order = (long) taskRank << 32;
    blockBytes = (int) Math.max(MIN_BLOCK_BYTES, Math.min(bufferBytes / buckets, MAX_BLOCK_BYTES));
    buffers = new byte[buckets][];
    Arrays.fill(buffers, UNUSED);
    lengths = new int[buckets];
    rows = new int[buckets];
  }

  /** Adds an {@link Entry}. */
  public void add(int bucket, Slice key, long position, Slice row, int[] trailer)
      throws IOException {
    int at = reserve(bucket, Entry.sizeOf(key, row, trailer));
    Entry.write(buffers[bucket], at, key, position, row, trailer);
    releaseIfOversized(bucket);
  }

  /** Adds finished text, for blocks that go to the output as they are. */
  public void addText(int bucket, Slice row, byte[] separator) throws IOException {
    int at = reserve(bucket, row.length() + separator.length);
    byte[] buffer = buffers[bucket];
    System.arraycopy(row.bytes(), row.from(), buffer, at, row.length());
    for (int i = 0; i < separator.length; i++) {
      buffer[at + row.length() + i] = separator[i];
    }
    releaseIfOversized(bucket);
  }

  private int reserve(int bucket, int size) throws IOException {
    if (size > buffers[bucket].length - lengths[bucket]) {
      makeRoom(bucket, size);
    }
    int at = lengths[bucket];
    lengths[bucket] = at + size;
    rows[bucket]++;
    return at;
  }

  private void makeRoom(int bucket, int size) throws IOException {
    flush(bucket);
    if (size > buffers[bucket].length) {
      buffers[bucket] = new byte[Math.max(size, blockBytes)];
    }
  }

  /** A huge row must not leave a huge buffer behind in every bucket. */
  private void releaseIfOversized(int bucket) throws IOException {
    if (lengths[bucket] > blockBytes) {
      flush(bucket);
      buffers[bucket] = UNUSED;
    }
  }

  private void flush(int bucket) throws IOException {
    int length = lengths[bucket];
    if (length > 0) {
      emitter.emit(
          new BlockKey(bucket, tag, order++),
          store == null
              ? block.carry(buffers[bucket], length, rows[bucket])
              : block.pointTo(store.write(buffers[bucket], length), length, rows[bucket]));
      lengths[bucket] = 0;
      rows[bucket] = 0;
    }
  }

  public void finish() throws IOException {
    for (int bucket = 0; bucket < buffers.length; bucket++) {
      flush(bucket);
    }
  }
}
