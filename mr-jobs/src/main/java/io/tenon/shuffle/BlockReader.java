package io.tenon.shuffle;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fetches one block at a time, into one buffer. */
public final class BlockReader {
  private final ByteSink buffer = new ByteSink();
  private final @Nullable BlockStore store;

  public BlockReader(@Nullable BlockStore store) {
    this.store = store;
  }

  /** The block's bytes, valid until the next call. */
  public Slice open(Block block) throws IOException {
    buffer.clear().extend(block.length());
    block.copyTo(buffer.bytes(), 0, store);
    return buffer.slice();
  }
}
