package io.tenon.key.codec;

/**
 * Encodes the usual values of a column, many at a time, exactly as a {@link ValueCodec} would. Any
 * other value is left to that. It must always get the same {@link ColumnValues}.
 */
public interface ColumnCodec {
  /** The most bytes that it writes for a value of at most this length. */
  int maxBytes(int valueBytes);

  /** Appends each value to its row's key, or gives that key up. */
  void encodeAll(ColumnValues values, KeySlots keys);
}
