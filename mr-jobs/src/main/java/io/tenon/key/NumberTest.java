package io.tenon.key;

import io.tenon.format.Slice;

/** Whether a value is a number in any style, even one that is too large to use. */
final class NumberTest {
  private final NumberParser withPoint = new NumberParser(NumberStyle.POINT);
  private final NumberParser withComma = new NumberParser(NumberStyle.COMMA);

  boolean isNumber(String value) {
    Slice text = Slice.of(value);
    return withPoint.parse(text) || withPoint.isOutOfRange() || withComma.parse(text);
  }
}
