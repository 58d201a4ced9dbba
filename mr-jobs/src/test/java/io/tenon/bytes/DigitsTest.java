package io.tenon.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Seeds.class)
class DigitsTest {
  @Test
  void digitsAreThoseOfLongToString() {
    Random random = Seeds.random(0);
    LongStream.rangeClosed(0, 10_000).forEach(value -> check(value * 10_001));
    LongStream.iterate(1, power -> power * 10)
        .limit(19)
        .flatMap(power -> LongStream.of(power - 1, power, power + 1))
        .forEach(DigitsTest::check);
    random.longs(10_000).forEach(bits -> check(bits >>> (1 + random.nextInt(63))));
    check(Long.MAX_VALUE);
  }

  /** The sink starts without room, so that it must grow for a word that is stored past its end. */
  private static void check(long value) {
    String digits = Long.toString(value);
    int zeros = (int) (value % 11);
    ByteSink out = new ByteSink(0);

    Digits.write(value, out);
    out.put(' ');
    Digits.writePadded(value, digits.length() + zeros, out);

    assertThat(out.slice().toString()).isEqualTo(digits + " " + "0".repeat(zeros) + digits);
  }
}
