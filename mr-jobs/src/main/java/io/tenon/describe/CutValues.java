package io.tenon.describe;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;

/** Shortens long values between two characters, and marks them with three dots. */
final class CutValues {
  private static final Slice MARK = Slice.of("...");

  private CutValues() {}

  /** Appends the value, or at most {@code maxBytes} of it and the three dots. */
  static ByteSink put(Slice value, int maxBytes, ByteSink out) {
    if (value.length() <= maxBytes) {
      out.put(value);
      return out;
    }
    int end = value.from() + maxBytes;
    while (end > value.from() && (value.bytes()[end] & 0xC0) == 0x80) {
      end--;
    }
    out.put(value.bytes(), value.from(), end);
    out.put(MARK);
    return out;
  }
}
