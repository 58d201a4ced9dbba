package io.tenon.join.reduce;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.join.rules.AsOfKeys;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Gives the key that serves each left key of a sorted bucket, by walking the right's beside them.
 */
final class AsOfWalk implements Closeable {
  private final AsOfKeys keys;
  private final BucketSorter rightKeys;
  private final ByteSink latest = new ByteSink();
  private final Slice none = new Slice();
  private final EntryCursor cursor;
  private @Nullable Entry next;

  /** It copies the keys, since the join itself reads the right rows at another pace. */
  AsOfWalk(AsOfKeys keys, EntryCursor rights, Spills spills) throws IOException {
    this.keys = keys;
    rightKeys = new BucketSorter(spills);
    Entry noRow = new Entry().become(none, 0, none, Entry.NO_TRAILER);
    for (Entry right = rights.next(); right != null; right = rights.next()) {
      rightKeys.add(right.key(), noRow);
    }
    cursor = rightKeys.sorted();
    next = cursor.next();
  }

  /** The right key that serves this left one; empty if none does. Left keys must not decrease. */
  Slice keyFor(Slice left) throws IOException {
    while (next != null && next.key().compare(left) <= 0) {
      latest.clear().put(next.key());
      next = cursor.next();
    }
    return keys.serves(latest.slice(), left) ? latest.slice() : none;
  }

  @Override
  public void close() throws IOException {
    rightKeys.close();
  }
}
