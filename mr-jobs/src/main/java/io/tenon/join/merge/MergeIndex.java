package io.tenon.join.merge;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The first key of each right chunk that has one. */
record MergeIndex(List<Start> starts) implements Serializable {
  record Start(int chunk, byte[] key) implements Serializable {}

  public static MergeIndex of(SplitInput right, Map<Integer, ByteBuffer> firstKeys) {
    List<Start> starts = new ArrayList<>();
    for (Chunk chunk : right.chunks()) {
      byte[] key = requireNonNull(firstKeys.get(chunk.rank())).array();
      if (key.length > 0) {
        starts.add(new Start(chunk.ordinal(), key));
      }
    }
    return new MergeIndex(starts);
  }

  /** The last chunk that starts at or below this key; nothing before it can be above the key. */
  int chunkBefore(Slice key) {
    int chunk = 0;
    for (Start start : starts) {
      if (new Slice().set(start.key(), 0, start.key().length).compare(key) > 0) {
        break;
      }
      chunk = start.chunk();
    }
    return chunk;
  }
}
