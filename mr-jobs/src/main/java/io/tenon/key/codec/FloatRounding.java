package io.tenon.key.codec;

import java.math.BigDecimal;

/**
 * Tells a number that a float or double stands for, as it does for 0.1, from one that it would
 * round.
 */
public final class FloatRounding {
  private FloatRounding() {}

  /**
   * Whether the nearest float or double differs from this plain number within the digits that it
   * has.
   */
  public static boolean changes(String number, boolean isDouble) {
    BigDecimal given = new BigDecimal(number).abs();
    double nearest = Math.abs(isDouble ? Double.parseDouble(number) : Float.parseFloat(number));
    if (nearest == 0 || Double.isInfinite(nearest)) {
      return given.signum() != 0;
    }
    BigDecimal error = given.subtract(new BigDecimal(nearest));
    BigDecimal lastPlace = given.stripTrailingZeros().ulp();
    // Floats lie twice as far apart above a power of two, so its shortest spelling may be the one
    // above it.
    boolean isAbovePower =
        error.signum() > 0 && nearest == Math.scalb(1.0, Math.getExponent(nearest));
    return isAbovePower
        ? error.compareTo(lastPlace) >= 0
        : error.add(error).abs().compareTo(lastPlace) > 0;
  }
}
