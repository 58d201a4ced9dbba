package io.tenon.input.parquet;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import com.fasterxml.jackson.core.io.schubfach.FloatToDecimal;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Digits;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.ColumnText;
import io.tenon.key.codec.Decimals;
import io.tenon.parquet.HalfFloat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Spells a float with the fewest digits that read back as it, and the same ones on every Java. */
final class FloatSpeller implements Speller {
  /** A number gets an exponent if the power of ten of its first digit is outside these bounds. */
  private static final int LEAST_PLAIN_POWER = -7;

  private static final int MOST_PLAIN_POWER = 20;

  /**
   * Most doubles are amounts with a few places. A decimal of up to 15 digits that reads back as the
   * double is already its shortest spelling.
   */
  private static final int USUAL_PLACES = 4;

  private static final double USUAL_UNITS = 1e4;
  private static final double USUAL_LIMIT = 1e11;

  @Override
  public void spell(byte[] plain, int from, int to, ColumnText column) {
    long bits = Swar.word(plain, from, to);
    int width = to - from;
    double value =
        width == Double.BYTES
            ? Double.longBitsToDouble(bits)
            : width == Float.BYTES
                ? Float.intBitsToFloat((int) bits)
                : HalfFloat.valueOf((int) bits);
    ByteSink out = column.text();
    if (!Double.isFinite(value)) {
      out.put(Slice.of(Double.toString(value)));
      return;
    }
    if (Math.copySign(1, value) < 0) {
      out.put('-');
    }
    double size = Math.abs(value);
    long units = Math.round(size * USUAL_UNITS);
    if (size == 0) {
      out.put('0');
    } else if (width == Double.BYTES
        && size < USUAL_LIMIT
        && (double) units / USUAL_UNITS == size) {
      write(units, -USUAL_PLACES, out);
    } else {
      writeShortest(size, width, out);
    }
  }

  /**
   * The library gives at least two digits, which is one too many for some subnormal numbers, and it
   * lacks floats of 16 bits.
   */
  private static void writeShortest(double size, int width, ByteSink out) {
    boolean isTiny = size < (width == Double.BYTES ? Double.MIN_NORMAL : Float.MIN_NORMAL);
    BigDecimal digits =
        width == Short.BYTES || isTiny
            ? tryEachLength(size, width)
            : new BigDecimal(
                width == Double.BYTES
                    ? DoubleToDecimal.toString(size)
                    : FloatToDecimal.toString((float) size));
    write(digits.scaleByPowerOfTen(digits.scale()).longValue(), -digits.scale(), out);
  }

  private static BigDecimal tryEachLength(double size, int width) {
    BigDecimal exact = new BigDecimal(size);
    for (int length = 1; ; length++) {
      for (RoundingMode way : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
        BigDecimal digits = exact.round(new MathContext(length, way));
        double read = JavaDoubleParser.parseDouble(digits.toString());
        double nearest =
            width == Double.BYTES
                ? read
                : width == Float.BYTES ? (float) read : HalfFloat.valueOf(HalfFloat.bitsOf(read));
        if (nearest == size) {
          return digits;
        }
      }
    }
  }

  /**
   * Writes {@code times} multiplied by ten to the {@code power}. {@code times} must be positive.
   */
  private static void write(long times, int power, ByteSink out) {
    long digits = times;
    int lastPower = power;
    for (; digits % 10 == 0; digits /= 10) {
      lastPower++;
    }
    int count = 1;
    while (digits >= Decimals.powerOfTen(count)) {
      count++;
    }
    int firstPower = lastPower + count - 1;
    if (firstPower < LEAST_PLAIN_POWER || firstPower > MOST_PLAIN_POWER) {
      Decimals.write(digits, count - 1, out);
      out.put('e');
      out.put(firstPower < 0 ? '-' : '+');
      Digits.write(Math.abs(firstPower), out);
      return;
    }
    Decimals.write(digits, Math.max(-lastPower, 0), out);
    for (int zero = 0; zero < lastPower; zero++) {
      out.put('0');
    }
  }
}
