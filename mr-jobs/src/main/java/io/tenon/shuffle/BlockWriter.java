package io.tenon.shuffle;

import io.tenon.bytes.Slice;
import java.io.IOException;
import java.util.function.LongSupplier;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects a task's rows by bucket, and emits each bucket's buffer as a block whenever it is full.
 */
public final class BlockWriter {

  private static final int MIN_BLOCK_BYTES = 2 << 10;

  private final IOBiConsumer<BlockKey, Block> emitter;
  private final @Nullable BlockStore store;
  private final LongSupplier inputBytesRead;
  private final int tag;
  private final int blockBytes;

  /** One array for all buckets. With one each, a row would also miss the cache on its length. */
  private final byte[] buffer;

  private final int[] lengths;
  private final int[] rows;
  private final Block block = new Block();
  private long order;
  private long grantedBytes;

  /**
   * @param bufferBytes the memory for all buckets together, so more buckets make smaller blocks
   * @param taskRank orders this task's blocks among those of others
   * @param emitter takes a block, which is valid only during the call
   */
  public BlockWriter(
      int buckets,
      long bufferBytes,
      int tag,
      int taskRank,
      @Nullable BlockStore store,
      LongSupplier inputBytesRead,
      IOBiConsumer<BlockKey, Block> emitter) {
    this.inputBytesRead = inputBytesRead;
    this.emitter = emitter;
    this.store = store;
    this.tag = tag;
    order = (long) taskRank << 32;
    blockBytes =
        (int) Math.max(MIN_BLOCK_BYTES, Math.min(bufferBytes / buckets, BlockStore.PAGE_BYTES));
    buffer = new byte[buckets * blockBytes];
    lengths = new int[buckets];
    rows = new int[buckets];
  }

  /** Adds an {@link Entry}. */
  public void add(int bucket, Slice key, long position, Slice row, int[] trailer)
      throws IOException {
    int size = Entry.sizeOf(key, row, trailer);
    if (size <= blockBytes) {
      Entry.write(buffer, reserve(bucket, size), key, position, row, trailer);
    } else {
      byte[] own = new byte[size];
      Entry.write(own, 0, key, position, row, trailer);
      emitAlone(bucket, own);
    }
  }

  /** Adds an {@link Entry} that has {@code head} before the row in its payload. */
  public void add(int bucket, Slice key, long position, Slice head, Slice row, int[] trailer)
      throws IOException {
    int size = Entry.sizeOf(key, row, trailer) + head.length();
    byte[] into = size <= blockBytes ? buffer : new byte[size];
    Entry.write(
        into, size <= blockBytes ? reserve(bucket, size) : 0, key, position, head, row, trailer);
    if (size > blockBytes) {
      emitAlone(bucket, into);
    }
  }

  /** Adds finished text, for blocks that go to the output as they are. */
  public void addText(int bucket, Slice row, byte[] separator) throws IOException {
    int size = row.length() + separator.length;
    byte[] into = size <= blockBytes ? buffer : new byte[size];
    int at = size <= blockBytes ? reserve(bucket, size) : 0;
    System.arraycopy(row.bytes(), row.from(), into, at, row.length());
    for (int i = 0; i < separator.length; i++) {
      into[at + row.length() + i] = separator[i];
    }
    if (size > blockBytes) {
      emitAlone(bucket, into);
    }
  }

  private int reserve(int bucket, int size) throws IOException {
    if (size > blockBytes - lengths[bucket]) {
      flush(bucket);
    }
    int at = lengths[bucket];
    lengths[bucket] = at + size;
    rows[bucket]++;
    return bucket * blockBytes + at;
  }

  /** A row that is larger than a block is one of its own. */
  private void emitAlone(int bucket, byte[] row) throws IOException {
    flush(bucket);
    emit(bucket, row, 0, row.length, 1);
  }

  private void flush(int bucket) throws IOException {
    if (lengths[bucket] > 0) {
      emit(bucket, buffer, bucket * blockBytes, lengths[bucket], rows[bucket]);
      lengths[bucket] = 0;
      rows[bucket] = 0;
    }
  }

  private void emit(int bucket, byte[] bytes, int from, int length, int rowCount)
      throws IOException {
    grantScratch(buffer.length);
    if (store == null) {
      block.carry(bytes, from, length, rowCount);
    } else {
      int group = (int) ((long) bucket * BlockStore.FILE_GROUPS / lengths.length);
      block.pointTo(store.write(group, bytes, from, length), length, rowCount);
    }
    emitter.accept(new BlockKey(bucket, tag, order++), block);
  }

  /** Blocks may take as much disk as the input that they came from, less what still waits here. */
  private void grantScratch(long waitingBytes) {
    long more = inputBytesRead.getAsLong() - waitingBytes - grantedBytes;
    if (store != null && more > 0) {
      store.allowScratch(more);
      grantedBytes += more;
    }
  }

  public void finish() throws IOException {
    grantScratch(0);
    for (int bucket = 0; bucket < lengths.length; bucket++) {
      flush(bucket);
    }
  }
}
