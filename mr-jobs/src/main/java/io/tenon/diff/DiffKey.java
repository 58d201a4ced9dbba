package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.key.KeyEncoder;

/** What a diff sorts by. */
final class DiffKey {
  private DiffKey() {}

  /** A key that matches nothing is made unlike any other. */
  static Slice of(KeyEncoder keys, boolean nullsMatch, Side side, long position, ByteSink spare) {
    if (!keys.hasNull() || nullsMatch) {
      return keys.key();
    }
    spare.clear().put(keys.key());
    spare.put(side.index());
    spare.putBigEndian(position, Long.BYTES);
    return spare.slice();
  }
}
