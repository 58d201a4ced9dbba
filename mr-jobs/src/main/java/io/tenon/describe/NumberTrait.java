package io.tenon.describe;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.spelling.SpellingDetector;
import java.util.Set;

/** What a number's text says about its type. All values of one shape have the same traits. */
enum NumberTrait {
  /**
   * It starts as {@code 007} or a telephone's {@code +4930123456} does, which a number would lose.
   */
  CODE,
  /** It has more than a sign and digits. */
  MARKED,
  EXPONENT;

  private static final int LEAST_TELEPHONE_DIGITS = 8;

  /** Adds the traits of a value, which must not be empty. A word has none. */
  static void addAll(Slice value, Set<NumberTrait> traits) {
    byte[] bytes = value.bytes();
    int start = value.from() + (bytes[value.from()] == '-' || bytes[value.from()] == '+' ? 1 : 0);
    int firstDigit = -1;
    int digits = 0;
    for (int at = start; at < value.to(); at++) {
      if (NumberParser.isDigit(bytes[at])) {
        firstDigit = digits++ == 0 ? at : firstDigit;
      } else if (digits > 0
          && (bytes[at] | 0x20) == 'e'
          && startsPower(bytes, at + 1, value.to())) {
        traits.add(EXPONENT);
      }
    }
    if (digits == 0 || SpellingDetector.isWord(value)) {
      return;
    }
    boolean isPlain = digits == value.to() - start;
    if (!isPlain) {
      traits.add(MARKED);
    }
    // A spreadsheet guards a code as ="007", and the zeros of .007 are decimals.
    boolean leads =
        firstDigit == start || bytes[firstDigit - 1] == '"' || bytes[firstDigit - 1] == '\'';
    boolean isPadded =
        leads
            && bytes[firstDigit] == '0'
            && digits > 1
            && NumberParser.isDigit(bytes[firstDigit + 1]);
    if (isPadded || (isPlain && bytes[value.from()] == '+' && digits >= LEAST_TELEPHONE_DIGITS)) {
      traits.add(CODE);
    }
  }

  private static boolean startsPower(byte[] bytes, int at, int end) {
    return at < end && (NumberParser.isDigit(bytes[at]) || bytes[at] == '-' || bytes[at] == '+');
  }
}
