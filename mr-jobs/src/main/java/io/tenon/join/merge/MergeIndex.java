package io.tenon.join.merge;

import io.tenon.bytes.Slice;
import io.tenon.runtime.Totals;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/** The first key of each right chunk that has one. */
record MergeIndex(List<Start> starts) implements Serializable {
  record Start(int chunk, byte[] key) implements Serializable {}

  static MergeIndex of(Totals checked) {
    return new MergeIndex(
        checked.all(Start.class).stream().sorted(Comparator.comparingInt(Start::chunk)).toList());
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
