package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;

/**
 * The key of a row in a diff that has none. Equal rows share it, and others seldom do. It starts
 * with the row's first values, so that a row stands near what it was before a change.
 */
final class WholeRowKey {
  private static final int LEADING_BYTES = 19;

  private final ByteSink key = new ByteSink();

  /** The slice is shared. */
  Slice of(Cells row) {
    Slice values = row.allCompared();
    key.clear()
        .put(values.bytes(), values.from(), Math.min(values.to(), values.from() + LEADING_BYTES));
    key.putBigEndian(FastHash.mix(values), Integer.BYTES);
    return key.slice();
  }
}
