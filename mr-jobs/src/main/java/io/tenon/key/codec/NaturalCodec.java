package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;

/** Text whose runs of digits compare by value: {@code r2} before {@code r10}. */
public final class NaturalCodec extends TextCodec {
  public NaturalCodec(Form form) {
    super(form);
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    Slice normal = normal(value);
    byte[] bytes = normal.bytes();
    out.put(TEXT_TAG);
    for (int at = normal.from(); at < normal.to(); ) {
      if (NumberParser.isDigit(bytes[at])) {
        at = putNumber(bytes, at, normal.to(), out);
      } else {
        out.put(bytes[at++] + 1);
      }
    }
    out.put(0);
    // Keeps r01 and r1 apart, so that equal keys are equal text.
    putTerminated(normal, out);
    return true;
  }

  /** A number stands where a digit would, and the longer one is the greater. */
  private static int putNumber(byte[] bytes, int from, int limit, ByteSink out) {
    int start = from;
    while (start < limit && bytes[start] == '0') {
      start++;
    }
    int end = start;
    while (end < limit && NumberParser.isDigit(bytes[end])) {
      end++;
    }
    out.put('0' + 1);
    out.put(Math.min(end - start, 0xFF));
    if (end - start >= 0xFF) {
      out.putBigEndian(end - start, Integer.BYTES);
    }
    out.put(bytes, start, end);
    return end;
  }
}
