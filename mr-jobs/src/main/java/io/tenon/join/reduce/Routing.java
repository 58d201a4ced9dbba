package io.tenon.join.reduce;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Probe;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which bucket a key belongs to. Each reducer has a run of buckets.
 *
 * @param buckets a multiple of {@code reducers}
 * @param hotKeys keys whose left rows are spread over all reducers
 * @param partitioner the user's class, if it chooses the reducer
 */
public record Routing(int buckets, int reducers, List<byte[]> hotKeys, @Nullable String partitioner)
    implements Serializable {

  int homeOf(Slice key) {
    return FastHash.scale(FastHash.mix(key), buckets);
  }

  /** Depends only on the position, so that a retried task makes the same choice. */
  static int scatter(long position, int choices) {
    return FastHash.scale(FastHash.mix(position), choices);
  }

  /** The n-th of a hot key's buckets. Each is on another reducer, and the 0th is the key's home. */
  int shardOf(int home, int n) {
    return (home + n * (buckets / reducers)) % buckets;
  }

  /** The key's bucket among those of a reducer that the user's partitioner has chosen. */
  int homeIn(int reducer, Slice key) {
    int run = buckets / reducers;
    return reducer * run + homeOf(key) % run;
  }

  /** Finds the hot keys; null if there are none. */
  @Nullable Probe newHotKeyProbe() {
    EntryBuffer hot = new EntryBuffer();
    for (byte[] key : hotKeys) {
      hot.add(Slice.of(key), 0, new Slice(), Entry.NO_TRAILER);
    }
    return hotKeys.isEmpty() ? null : new Probe(new JoinTable().index(hot));
  }
}
