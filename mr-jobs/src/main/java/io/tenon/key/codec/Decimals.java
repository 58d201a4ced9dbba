package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Digits;
import io.tenon.bytes.Slice;
import java.math.BigDecimal;

/**
 * Exact numbers without objects. A usual one is a long with its digits above its scale. Any other
 * is {@link #LARGE}, and has a {@link BigDecimal} beside it.
 */
public final class Decimals {
  public static final int MAX_SCALE = 18;
  public static final int SCALE_BITS = 5;
  public static final long LARGE = (1 << SCALE_BITS) - 1;
  private static final int MAX_DIGITS = 17;

  private static final long[] POWERS = new long[MAX_SCALE + 1];

  static {
    POWERS[0] = 1;
    for (int exponent = 1; exponent <= MAX_SCALE; exponent++) {
      POWERS[exponent] = 10 * POWERS[exponent - 1];
    }
  }

  private Decimals() {}

  static long pack(long unscaled, int scale) {
    return unscaled << SCALE_BITS | scale;
  }

  /** Its scale must not be negative. */
  static long pack(BigDecimal value) {
    return value.precision() <= MAX_DIGITS && value.scale() <= MAX_SCALE
        ? pack(value.unscaledValue().longValue(), value.scale())
        : LARGE;
  }

  public static boolean isLarge(long packed) {
    return scaleOf(packed) == LARGE;
  }

  public static int scaleOf(long packed) {
    return (int) (packed & LARGE);
  }

  public static long unscaledOf(long packed) {
    return packed >> SCALE_BITS;
  }

  /** Compares two numbers that are not large, without their signs. */
  public static int compareSizes(long one, long other) {
    if (scaleOf(one) > scaleOf(other)) {
      return -compareSizes(other, one);
    }
    long own = Math.abs(unscaledOf(one));
    long others = Math.abs(unscaledOf(other));
    // Once it is the larger, more digits would change nothing, and could overflow.
    for (int scale = scaleOf(one); scale < scaleOf(other) && own <= others; scale++) {
      own *= 10;
    }
    return Long.compare(own, others);
  }

  /** As {@link BigDecimal#toPlainString}, which takes several times as long. */
  public static void write(BigDecimal value, ByteSink out) {
    int scale = value.scale();
    if (value.precision() > MAX_DIGITS || scale < 0 || scale > MAX_SCALE) {
      out.put(Slice.of(value.toPlainString()));
    } else {
      write(value.scaleByPowerOfTen(scale).longValue(), scale, out);
    }
  }

  /** Writes these digits as a plain number, with {@code scale} of them after the point. */
  public static void write(long unscaled, int scale, ByteSink out) {
    if (scale > MAX_SCALE) {
      write(BigDecimal.valueOf(unscaled, scale), out);
    } else {
      int at = out.extend(Digits.MAX_BYTES);
      out.truncate(Digits.putDecimal(unscaled, scale, out.bytes(), at));
    }
  }

  /** For an exponent up to {@link #MAX_SCALE}. */
  public static long powerOfTen(int exponent) {
    return POWERS[exponent];
  }
}
