package io.tenon.shuffle;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the entries of one block at a time, through one buffer. */
public final class BlockReader implements EntryCursor {
  private final ByteSink buffer = new ByteSink();
  private final Entry entry = new Entry();
  private final @Nullable BlockStore store;
  private int at;

  public BlockReader(@Nullable BlockStore store) {
    this.store = store;
  }

  /** Returns the block's bytes. */
  public Slice open(Block block) throws IOException {
    buffer.clear().extend(block.length());
    block.copyTo(buffer.bytes(), 0, store);
    at = 0;
    return buffer.slice();
  }

  @Override
  public @Nullable Entry next() {
    if (at == buffer.length()) {
      return null;
    }
    at += entry.moveTo(buffer.bytes(), at).size();
    return entry;
  }
}
