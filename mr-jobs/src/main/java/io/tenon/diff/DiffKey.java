package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.Side;
import io.tenon.key.KeyEncoder;

/**
 * What a diff sorts by: a row's key, its compared values, and the length of the former. Rows that
 * are the same have the same bytes.
 */
final class DiffKey {
  private DiffKey() {}

  /** Starts one, with the key alone. A key that matches nothing is made unlike any other. */
  static Slice start(KeyEncoder keys, boolean nullsMatch, Side side, long position, ByteSink out) {
    out.clear().put(keys.key());
    if (keys.hasNull() && !nullsMatch) {
      out.put(side.index());
      out.putBigEndian(position, Long.BYTES);
    }
    return out.slice();
  }

  static Slice finish(Slice values, ByteSink started) {
    int keyLength = started.length();
    started.put(values);
    started.putBigEndian(Integer.reverseBytes(keyLength), Integer.BYTES);
    return started.slice();
  }

  static Slice keyIn(Slice whole, Slice into) {
    return into.set(whole.bytes(), whole.from(), endOfKey(whole));
  }

  static Slice valuesIn(Slice whole, Slice into) {
    return into.set(whole.bytes(), endOfKey(whole), whole.to() - Integer.BYTES);
  }

  private static int endOfKey(Slice whole) {
    return whole.from() + Swar.getInt(whole.bytes(), whole.to() - Integer.BYTES);
  }
}
