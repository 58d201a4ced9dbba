package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Words;
import io.tenon.format.BadValueException;
import io.tenon.text.Messages;
import java.math.BigDecimal;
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

  private final boolean tellsCurrencies;
  private final Slice noCurrency = new Slice();
  private int sign;
  private boolean unknownCurrency;
  private final boolean computes;
  private boolean tooLong;

  /**
   * @param unit what every number ends in; empty for nothing
   * @param currencySigns all that the compared values have; null if any may come, and is ignored
   * @param computes whether it takes only numbers that can be added up
   */
  public NumberCodec(
      NumberStyle style, String unit, @Nullable List<String> currencySigns, boolean computes) {
    this.computes = computes;
    this.style = style;
    this.unit = Slice.of(unit);
    number = new NumberParser(style);
    signs = currencySigns == null ? null : new Words(currencySigns);
    currencies =
        currencySigns != null && CurrencySigns.nameSeveral(currencySigns)
            ? CurrencySigns.currenciesOf(currencySigns).stream().map(Slice::of).toList()
            : List.of();
    tellsCurrencies = !currencies.isEmpty();
  }

  /** Whether it is a number of this kind. */
  public boolean parse(Slice value) {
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
    tooLong = parsed && computes && !number.isComputable();
    return parsed && !unknownCurrency && !tooLong;
  }

  /** The value that has last been {@link #parse parsed}, taken apart. */
  public NumberParser parsed() {
    return number;
  }

  /** The layout for the shape of the value that has last been parsed. */
  @Nullable NumberLayout layoutOf(Slice value) {
    return NumberLayout.of(value, number, sign);
  }

  /** As {@link #encode}, for a value that has this layout. */
  void encode(long digits, NumberLayout layout, ByteSink out) {
    if (digits == 0) {
      out.put(ZERO_TAG);
    } else {
      int zeros = Long.numberOfLeadingZeros(digits) >>> 2;
      out.put(tagOf(layout.exponent - zeros, layout.negation));
      putDigits(digits << (4 * zeros), /* last= */ true, layout.negation, out);
    }
    putCurrency(layout.sign, out);
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    if (!parse(value)) {
      return false;
    }
    putNumber(out);
    putCurrency(sign, out);
    return true;
  }

  private void putCurrency(int place, ByteSink out) {
    if (tellsCurrencies) {
      TextCodec.putTerminated(place < 0 ? noCurrency : currencies.get(place), out);
    }
  }

  private void putNumber(ByteSink out) {
    int count = number.digitCount();
    if (count == 0) {
      int magnitude =
          number.isInfinite() ? INFINITE_MAGNITUDE + (number.isNotANumber() ? 1 : 0) : 0;
      out.put(number.isNegative() ? ZERO_TAG - magnitude : ZERO_TAG + magnitude);
      return;
    }
    int negation = number.isNegative() ? -1 : 0;
    int exponent = number.exponent();
    out.put(
        tagOf(
            Math.max(MIN_INLINE_EXPONENT - 1, Math.min(exponent, MAX_INLINE_EXPONENT + 1)),
            negation));
    if (exponent < MIN_INLINE_EXPONENT || exponent > MAX_INLINE_EXPONENT) {
      out.putBigEndian(exponent ^ Integer.MIN_VALUE ^ negation, Integer.BYTES);
    }
    for (int first = 0; first < count; first += NumberLayout.MAX_DIGITS) {
      int end = Math.min(first + NumberLayout.MAX_DIGITS, count);
      long digits = 0;
      for (int i = first; i < end; i++) {
        digits |= (long) number.digits()[i] << (60 - 4 * (i - first));
      }
      putDigits(digits, end == count, negation, out);
    }
  }

  /** {@code negation} has all bits set for a negative number, and else none. */
  private static int tagOf(int exponent, int negation) {
    int magnitude = exponent - MIN_INLINE_EXPONENT + 2;
    return ZERO_TAG + (magnitude ^ negation) - negation;
  }

  /**
   * Writes sixteen digits of four bits, two to a byte. A pair is doubled, plus one if more follow,
   * so the number ends itself and sorts before those it begins.
   */
  private static void putDigits(long digits, boolean last, int negation, ByteSink out) {
    long halves = 0x0F * Swar.LANES;
    int unused = last ? Long.numberOfTrailingZeros(digits) >>> 3 : 0;
    long pairs = (digits >>> 4 & halves) * 20 + (digits & halves) * 2 + Swar.LANES;
    pairs = (pairs >>> (Byte.SIZE * unused)) - (last ? 1 : 0);
    out.putBigEndian(pairs ^ negation, Long.BYTES - unused);
  }

  /** The value of the finite number that has been encoded here. */
  public static BigDecimal decode(byte[] bytes, int from) {
    int magnitude = bytes[from] - ZERO_TAG;
    if (magnitude == 0) {
      return BigDecimal.ZERO;
    }
    int negation = magnitude >> 31;
    int exponent = Math.abs(magnitude) - 2 + MIN_INLINE_EXPONENT;
    int at = from + 1;
    if (exponent < MIN_INLINE_EXPONENT || exponent > MAX_INLINE_EXPONENT) {
      exponent = Integer.reverseBytes(Swar.getInt(bytes, at)) ^ Integer.MIN_VALUE ^ negation;
      at += Integer.BYTES;
    }
    BigDecimal value = null;
    for (int pair = 1; value == null || (pair & 1) != 0; ) {
      long digits = 0;
      for (int end = at + Long.BYTES; at < end && (pair & 1) != 0; exponent -= 2) {
        pair = (bytes[at++] ^ negation) & 0xFF;
        digits = 100 * digits + (pair >> 1);
      }
      BigDecimal more = BigDecimal.valueOf(negation == 0 ? digits : -digits, -exponent);
      value = value == null ? more : value.add(more);
    }
    return value;
  }

  /** {@code -0.5}, {@code 7000}; with more than 40 zeros to add, {@code 0.7e99}. */
  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    if (!parse(value)) {
      return false;
    }
    if (number.isInfinite()) {
      out.put(
          Slice.of(number.isNotANumber() ? "NaN" : number.isNegative() ? "-Infinity" : "Infinity"));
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

  /** Adds the currency if there are several, as in {@code 5 EUR}. */
  @Override
  public boolean writeDistinct(Slice value, ByteSink out) {
    if (!writeCanonical(value, out)) {
      return false;
    }
    if (tellsCurrencies && sign >= 0) {
      out.put(' ');
      out.put(currencies.get(sign));
    }
    return true;
  }

  @Override
  public BadValueException refusal() {
    if (tooLong && number.isNotANumber()) {
      return new BadValueException("cannot be computed with");
    }
    if (tooLong) {
      return new BadValueException(
          "is infinite, or has more than the %s digits on one side of its point that Tenon computes with"
              .formatted(Messages.number(NumberParser.MAX_COMPUTED_DIGITS)));
    }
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
            : "is not a number like " + example + (unit.isEmpty() ? "" : " " + unit));
  }
}
