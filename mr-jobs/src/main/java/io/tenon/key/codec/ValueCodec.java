package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;

/**
 * Turns the non-null values of one type into bytes that compare with memcmp. No encoding is a
 * prefix of another, so the parts of a key can stand side by side, and inverting reverses the
 * order. The first byte is never 0x00 or 0xFF, which are the two places of null.
 */
public interface ValueCodec {
  /** The first byte of text. Numbers and dates stay below it. */
  int TEXT_TAG = 0x80;

  /** Returns false, having written nothing, if the value is not of this type. */
  boolean encode(Slice value, ByteSink out);

  /** Like {@link #encode}, but writes the one text that all equal values share. */
  boolean writeCanonical(Slice value, ByteSink out);

  /** Writes the canonical text, and what else tells values apart but is not hashed. */
  default boolean writeDistinct(Slice value, ByteSink out) {
    return writeCanonical(value, out);
  }

  /** Why the last value was refused, to follow the value in a message. */
  default BadValueException refusal() {
    return new BadValueException("is refused");
  }
}
