package io.tenon.input.parquet;

import io.tenon.bytes.Swar;
import java.util.Objects;

/** A walk over values in Parquet's plain encoding: each of one width, or after its length. */
final class PlainValues {
  final int width;
  byte[] bytes = new byte[0];

  /** Where the current value starts and ends. */
  int from;

  int to;
  private int end;

  /** The width is 0 if values have a length. */
  PlainValues(int width) {
    this.width = width;
  }

  void start(byte[] page, int offset, int limit) {
    bytes = page;
    to = offset;
    end = limit;
  }

  void next() {
    from = width > 0 ? to : to + Integer.BYTES;
    int length = width > 0 ? width : Swar.getInt(bytes, to);
    to = Objects.checkFromIndexSize(from, length, end) + length;
  }

  void skip(int count) {
    if (width > 0) {
      int length = Math.multiplyExact(count, width);
      to = Objects.checkFromIndexSize(to, length, end) + length;
    }
    for (int i = 0; width == 0 && i < count; i++) {
      next();
    }
  }
}
