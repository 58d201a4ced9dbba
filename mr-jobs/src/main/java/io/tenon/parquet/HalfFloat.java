package io.tenon.parquet;

/** Floats of 16 bits, which Java 17 lacks. */
public final class HalfFloat {
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7C00;
  private static final int NOT_A_NUMBER = 0x7E00;
  private static final int FRACTION_BITS = 10;
  private static final int MIN_EXPONENT = -14;

  private HalfFloat() {}

  public static double valueOf(int bits) {
    int size = bits & (SIGN - 1);
    int steps = Math.max((size >>> FRACTION_BITS) - 1, 0);
    double value =
        size >= INFINITY
            ? (size == INFINITY ? Double.POSITIVE_INFINITY : Double.NaN)
            : Math.scalb(
                (double) (size - (steps << FRACTION_BITS)), steps + MIN_EXPONENT - FRACTION_BITS);
    return (bits & SIGN) == 0 ? value : -value;
  }

  /** Returns the bits of the nearest half float. */
  public static int bitsOf(double value) {
    if (Double.isNaN(value)) {
      return NOT_A_NUMBER;
    }
    int exponent = Math.max(Math.getExponent(value), MIN_EXPONENT);
    double units = Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
    int size = (int) Math.min(((exponent - MIN_EXPONENT) << FRACTION_BITS) + units, INFINITY);
    return Math.copySign(1, value) < 0 ? size | SIGN : size;
  }
}
