package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import io.tenon.format.BadValueException;
import io.tenon.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers, by exact value. The first byte holds the sign and, for all but extreme values, the
 * exponent; digits follow two to a byte. So a key's first eight bytes tell most numbers apart.
 */
public final class NumberCodec implements ValueCodec {
  private static final int ZERO_TAG = 0x40;
  private static final int INFINITE_MAGNITUDE = 0x3F;
  private static final int MIN_INLINE_EXPONENT = -19;
  private static final int MAX_INLINE_EXPONENT = 40;
  private static final int MAX_SPELLED_ZEROS = 40;

  private final NumberStyle style;
  private final NumberParser number;
  private final Slice unit;
  private final Quantity quantity = new Quantity();
  private final @Nullable Words signs;

  /** The currency that each sign names, if there are several, which must then be told apart. */
  private final List<Slice> currencies;

  private final Slice noCurrency = new Slice();
  private int sign;
  private boolean unknownCurrency;

  /**
   * @param unit what every number ends in; empty for nothing
   * @param currencySigns all that the compared values have; null if any may come, and is ignored
   */
  public NumberCodec(NumberStyle style, String unit, @Nullable List<String> currencySigns) {
    this.style = style;
    this.unit = Slice.of(unit);
    number = new NumberParser(style);
    signs = currencySigns == null ? null : new Words(currencySigns);
    currencies =
        currencySigns != null && CurrencySigns.nameSeveral(currencySigns)
            ? CurrencySigns.currenciesOf(currencySigns).stream().map(Slice::of).toList()
            : List.of();
  }

  private boolean parse(Slice value) {
    boolean parsed;
    if (unit.isEmpty()) {
      parsed = number.parse(value);
    } else if (quantity.split(value) && quantity.unit().contentEquals(unit)) {
      parsed = number.parse(quantity.number());
    } else {
      parsed = number.parse(value) && number.isInfinite();
    }
    sign = signs == null ? -1 : signs.indexOf(number.currency());
    unknownCurrency = parsed && signs != null && sign < 0 && !number.currency().isEmpty();
    return parsed && !unknownCurrency;
  }

  /** The last value, taken apart. */
  public NumberParser parsed() {
    return number;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    if (!parse(value)) {
      return false;
    }
    putNumber(out);
    if (!currencies.isEmpty()) {
      TextCodec.putTerminated(sign < 0 ? noCurrency : currencies.get(sign), out);
    }
    return true;
  }

  private void putNumber(ByteSink out) {
    if (number.digitCount() == 0) {
      int magnitude = number.isInfinite() ? INFINITE_MAGNITUDE : 0;
      out.put(number.isNegative() ? ZERO_TAG - magnitude : ZERO_TAG + magnitude);
      return;
    }
    int exponent = number.exponent();
    int clamped = Math.max(MIN_INLINE_EXPONENT - 1, Math.min(exponent, MAX_INLINE_EXPONENT + 1));
    int magnitude = clamped - MIN_INLINE_EXPONENT + 2;
    out.put(number.isNegative() ? ZERO_TAG - magnitude : ZERO_TAG + magnitude);
    int start = out.length();
    if (exponent < MIN_INLINE_EXPONENT || exponent > MAX_INLINE_EXPONENT) {
      out.putBigEndian(exponent ^ Integer.MIN_VALUE, Integer.BYTES);
    }
    putDigitPairs(out);
    if (number.isNegative()) {
      out.invertFrom(start);
    }
  }

  /**
   * A pair is doubled, plus one if more follow, so the number ends itself and sorts before those it
   * begins.
   */
  private void putDigitPairs(ByteSink out) {
    byte[] digits = number.digits();
    digits[number.digitCount()] = 0;
    int pairs = (number.digitCount() + 1) >> 1;
    int at = out.extend(pairs);
    byte[] target = out.bytes();
    for (int i = 0; i < pairs; i++) {
      target[at + i] = (byte) (digits[2 * i] * 20 + digits[2 * i + 1] * 2 + 1);
    }
    target[at + pairs - 1]--;
  }

  /** {@code -0.5}, {@code 7000}; with more than 40 zeros to add, {@code 0.7e99}. */
  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    if (!parse(value)) {
      return false;
    }
    if (number.isInfinite()) {
      out.put(Slice.of(number.isNegative() ? "-Infinity" : "Infinity"));
      return true;
    }
    int count = number.digitCount();
    int exponent = count == 0 ? 1 : number.exponent();
    boolean extreme = exponent < -MAX_SPELLED_ZEROS || exponent > count + MAX_SPELLED_ZEROS;
    int point = extreme ? 0 : exponent;
    if (number.isNegative()) {
      out.put('-');
    }
    for (int i = Math.min(point - 1, 0); i < Math.max(count, point); i++) {
      if (i == point) {
        out.put('.');
      }
      out.put('0' + (i >= 0 && i < count ? number.digits()[i] : 0));
    }
    if (extreme) {
      out.put(Slice.of("e" + exponent));
    }
    return true;
  }

  /** Among several currencies, {@code 5 EUR}. */
  @Override
  public boolean writeDistinct(Slice value, ByteSink out) {
    if (!writeCanonical(value, out)) {
      return false;
    }
    if (!currencies.isEmpty() && sign >= 0) {
      out.put(' ');
      out.put(currencies.get(sign));
    }
    return true;
  }

  @Override
  public BadValueException refusal() {
    if (unknownCurrency) {
      return new BadValueException(
          "has a currency, and Tenon cannot see here whether other amounts have another",
          "take it off first, or load the file with its keys");
    }
    String example =
        style == NumberStyle.COMMA ? "1.234,5" : style == NumberStyle.POINT ? "1,234.5" : "-1234.5";
    return new BadValueException(
        number.isOutOfRange()
            ? "has an exponent past the limit of " + Messages.number(NumberParser.MAX_EXPONENT)
            : "is not a number like " + example + (unit.isEmpty() ? "" : " " + unit),
        "--null names a missing value, and --decimal the decimal mark");
  }
}
