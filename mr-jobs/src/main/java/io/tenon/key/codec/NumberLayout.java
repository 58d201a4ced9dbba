package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import org.jspecify.annotations.Nullable;

/**
 * Where the numbers of one {@link ShapeTable shape} have their digits, and what the {@link
 * NumberParser} has made of all that is around them.
 */
final class NumberLayout {
  /** So many digits fit in a long, four bits each. */
  static final int MAX_DIGITS = 16;

  private static final int MAX_RUNS = 4;

  /** All bits are set for negative numbers, and else none. */
  final int negation;

  /** The power of ten, if the first digit is not zero. */
  final int exponent;

  /** The place of its currency's sign among those that the key knows. */
  final int sign;

  /** For each run of digits, its bits among those of all bytes, and how far they move up. */
  private final long[] masks = new long[MAX_RUNS];

  private final int[] shifts = new int[MAX_RUNS];

  private int digitCount;

  private NumberLayout(boolean negative, int exponent, int sign) {
    negation = negative ? -1 : 0;
    this.exponent = exponent;
    this.sign = sign;
  }

  /**
   * The layout of the value that has just been parsed. Null if that is zero, is too long, or has an
   * exponent or too many runs of digits.
   */
  static @Nullable NumberLayout of(Slice value, NumberParser parsed, int sign) {
    if (value.length() > MAX_DIGITS || parsed.digitCount() == 0 || parsed.hasExponent()) {
      return null;
    }
    int zeros = 0;
    for (int at = value.from();
        value.bytes()[at] == '0' || !NumberParser.isDigit(value.bytes()[at]);
        at++) {
      zeros += value.bytes()[at] == '0' ? 1 : 0;
    }
    NumberLayout layout = new NumberLayout(parsed.isNegative(), parsed.exponent() + zeros, sign);
    int run = -1;
    int others = 0;
    for (int i = 0; i < value.length(); i++) {
      if (!NumberParser.isDigit(value.bytes()[value.from() + i])) {
        others++;
        continue;
      }
      if ((run < 0 || layout.shifts[run] != 4 * others) && ++run == MAX_RUNS) {
        return null;
      }
      layout.shifts[run] = 4 * others;
      layout.digitCount++;
      layout.masks[run] |= 0xFL << 60 >>> (4 * i);
    }
    return layout;
  }

  /** The number's digits, four bits each, with the first at the top. */
  long digitsOf(byte[] text, int from, int to) {
    long all =
        lowHalves(Swar.prefix(text, from, to)) << 32
            | lowHalves(Swar.prefix(text, from + Long.BYTES, to));
    long digits = 0;
    for (int run = 0; run < MAX_RUNS; run++) {
      digits |= (all & masks[run]) << shifts[run];
    }
    return digits;
  }

  /** The number as {@link Decimals} packs it. */
  long decimalOf(byte[] text, int from, int to) {
    long sums = digitsOf(text, from, to) >>> (4 * (MAX_DIGITS - digitCount));
    sums = (sums >>> 4 & 0x0F * Swar.LANES) * 10 + (sums & 0x0F * Swar.LANES);
    sums = (sums >>> 8 & 0x00FF00FF00FF00FFL) * 100 + (sums & 0x00FF00FF00FF00FFL);
    sums = (sums >>> 16 & 0x0000FFFF0000FFFFL) * 10_000 + (sums & 0x0000FFFF0000FFFFL);
    long unscaled = (sums >>> 32) * 100_000_000 + (sums & 0xFFFFFFFFL);
    return Decimals.pack((unscaled ^ negation) - negation, digitCount - exponent);
  }

  /** The low four bits of each byte, side by side. */
  private static long lowHalves(long word) {
    long halves = word & 0x0F * Swar.LANES;
    halves = (halves | halves >>> 4) & 0x00FF00FF00FF00FFL;
    halves = (halves | halves >>> 8) & 0x0000FFFF0000FFFFL;
    return (halves | halves >>> 16) & 0xFFFFFFFFL;
  }
}
