package io.tenon.input.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Swar;
import io.tenon.format.ColumnText;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.parquet.HalfFloat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Seeds.class)
class FloatSpellerTest {
  private static final Pattern PLAIN = Pattern.compile("(0|[1-9]\\d*)(\\.\\d*[1-9])?");
  private static final Pattern WITH_EXPONENT =
      Pattern.compile("[1-9](\\.\\d*[1-9])?e[-+][1-9]\\d*");
  private static final BigDecimal LEAST_PLAIN = new BigDecimal("1e-7");
  private static final BigDecimal LEAST_LARGE = new BigDecimal("1e21");
  private static final int HALF_INFINITY = 0x7C00;

  private final ColumnText column = new ColumnText(1, new FieldWriter(OutputDialect.CSV));

  private String spell(long bits, int width) {
    byte[] plain = new byte[2 * Long.BYTES];
    Swar.putLong(plain, 0, bits);
    column.text().clear();
    new FloatSpeller().spell(plain, 0, width, column);
    return column.text().slice().toString();
  }

  @Test
  void aDoubleHasTheFewestDigitsThatReadBack() {
    Random random = Seeds.random(0);
    for (int power = -1074; power <= 1023; power++) {
      checkDouble(Math.scalb(1.0, power));
      checkDouble(Math.scalb(1 + random.nextDouble(), power));
      checkDouble(Math.scalb(1 + random.nextDouble(), power % 80));
      checkDouble((1 + (random.nextLong() >>> (10 + random.nextInt(50)))) / 1e4);
    }
  }

  private void checkDouble(double value) {
    check(
        spell(Double.doubleToLongBits(value), Double.BYTES),
        digits -> Double.parseDouble(digits.toString()) == value);
  }

  @Test
  void aFloatHasTheFewestDigitsThatReadBack() {
    Random random = Seeds.random(1);
    for (int trial = 0; trial < 5000; trial++) {
      int bits = trial < 254 ? (trial + 1) << 23 : 1 + random.nextInt(0x7F7FFFFF);
      check(
          spell(bits, Float.BYTES),
          digits -> Float.parseFloat(digits.toString()) == Float.intBitsToFloat(bits));
    }
  }

  @Test
  void everyHalfFloatHasTheFewestDigitsThatReadBack() {
    for (int bits = 1; bits < HALF_INFINITY; bits++) {
      double low = (half(bits - 1) + half(bits)) / 2;
      double high = (half(bits) + half(bits + 1)) / 2;
      boolean winsTies = bits % 2 == 0;
      String text = spell(bits, Short.BYTES);

      check(
          text,
          digits -> {
            double read = digits.doubleValue();
            return winsTies ? read >= low && read <= high : read > low && read < high;
          });
      assertThat(spell(bits | 0x8000, Short.BYTES)).isEqualTo("-" + text);
      assertThat(HalfFloat.bitsOf(Double.parseDouble(text))).isEqualTo(bits);
    }
    for (int bits = HALF_INFINITY + 1; bits < 0x8000; bits++) {
      assertThat(List.of(spell(bits, 2), spell(bits | 0x8000, 2))).containsOnly("NaN");
    }
    assertThat(List.of(spell(0, 2), spell(0x8000, 2), spell(0x7C00, 2), spell(0xFC00, 2)))
        .containsExactly("0", "-0", "Infinity", "-Infinity");
  }

  /** As IEEE 754 defines it, with 65,536 in the place of infinity. */
  private static double half(int bits) {
    return bits < 1024 ? bits * 0x1p-24 : Math.scalb(1024.0 + bits % 1024, bits / 1024 - 25);
  }

  private static void check(String text, Predicate<BigDecimal> readsBack) {
    BigDecimal digits = new BigDecimal(text).stripTrailingZeros();
    boolean isPlain = digits.compareTo(LEAST_PLAIN) >= 0 && digits.compareTo(LEAST_LARGE) < 0;
    assertThat(text).matches(isPlain ? PLAIN : WITH_EXPONENT);
    assertThat(readsBack.test(digits)).as("%s reads back", text).isTrue();
    if (digits.precision() > 1) {
      for (RoundingMode way : List.of(RoundingMode.DOWN, RoundingMode.UP)) {
        BigDecimal shorter = digits.round(new MathContext(digits.precision() - 1, way));
        assertThat(readsBack.test(shorter)).as("%s is enough for %s", shorter, text).isFalse();
      }
    }
  }
}
