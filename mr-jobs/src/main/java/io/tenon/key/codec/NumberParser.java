package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads a decimal number of any length as a sign, significant digits and a power of ten. */
public final class NumberParser {
  static final int MAX_EXPONENT = 999_999;

  /**
   * Sums and differences are exact, so one number such as 1e999999 would make each of them slow.
   */
  public static final int MAX_COMPUTED_DIGITS = 1000;

  /** Besides a point or a comma, these can set thousands apart. */
  private static final String GROUP_MARKS = Decoration.GAPS + "'\u2019";

  private static final Slice NO_CURRENCY = new Slice();
  private static final List<String> INFINITIES = List.of("inf", "infinity", "∞");

  private final NumberStyle style;
  private final byte decimalMark;
  private final int groupMark;

  /** Digit values, with no zero at either end. Zero itself has none. */
  private byte[] digits = new byte[64];

  private int digitCount;

  /** The value is 0.digits times ten to this power. */
  private int exponent;

  private boolean negative;

  /** How many decimals it was written with, as {@link java.math.BigDecimal} counts them. */
  private int scale;

  private boolean writtenAsInteger;
  private boolean hasExponent;
  private boolean outOfRange;
  private boolean infinite;
  private boolean notANumber;

  private boolean decorated;
  private final Decoration decoration = new Decoration();

  public NumberParser(NumberStyle style) {
    this.style = style;
    decimalMark = (byte) (style == NumberStyle.COMMA ? ',' : '.');
    groupMark =
        style == NumberStyle.COMMA
            ? '.'
            : style == NumberStyle.POINT || style == NumberStyle.FLOATING ? ',' : 256;
  }

  /** All that a number can hold besides digits, ASCII punctuation and the codes of currencies. */
  public static List<String> vocabulary() {
    List<String> vocabulary = new ArrayList<>(CurrencySigns.symbols());
    vocabulary.addAll(List.of("e", Decoration.DASHES, GROUP_MARKS));
    return vocabulary;
  }

  public static boolean isInfinity(Slice value) {
    byte[] text = value.bytes();
    int at = value.from();
    at += !value.isEmpty() && (text[at] == '-' || text[at] == '+') ? 1 : 0;
    int length = value.to() - at;
    return (length == 3 || length == 8)
        && (((text[at] | 0x20) == 'i' && (text[at + 2] | 0x20) == 'f') || text[at] == (byte) 0xE2)
        && INFINITIES.contains(new String(text, at, length, UTF_8).toLowerCase(Locale.ROOT));
  }

  public static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  /** The value must be trimmed. */
  public boolean parse(Slice value) {
    byte[] text = value.bytes();
    int start = value.from();
    if (digits.length <= value.length()) {
      digits = new byte[value.length() + 1];
    }
    outOfRange = false;
    negative = !value.isEmpty() && text[start] == '-';
    boolean signed = negative || (!value.isEmpty() && text[start] == '+');
    infinite = false;
    decorated = false;
    if (parseUnsigned(text, signed ? start + 1 : start, value.to())) {
      return true;
    }
    notANumber = style == NumberStyle.FLOATING && spellsNotANumber(value);
    infinite = notANumber || (style != NumberStyle.PLAIN && isInfinity(value));
    return infinite || (style != NumberStyle.PLAIN && !outOfRange && parseDecorated(value));
  }

  private static boolean spellsNotANumber(Slice value) {
    byte[] text = value.bytes();
    int at = value.from();
    return value.length() == 3
        && (text[at] | 0x20) == 'n'
        && (text[at + 1] | 0x20) == 'a'
        && (text[at + 2] | 0x20) == 'n';
  }

  private boolean parseUnsigned(byte[] text, int start, int end) {
    digitCount = 0;
    exponent = 0;
    scale = 0;
    int at = takeDigits(text, start, end);
    if (at < end && at > start && text[at] != decimalMark && style != NumberStyle.PLAIN) {
      at = takeGroups(text, start, at, end);
    }
    exponent = digitCount;
    writtenAsInteger = at == end;
    boolean hasDigits = at > start;
    if (at < end && text[at] == decimalMark) {
      int fraction = at + 1;
      at = takeDigits(text, fraction, end);
      hasDigits |= at > fraction;
      scale = at - fraction;
      // Zeros that lead the fraction were not kept, and each moves the point.
      exponent -= (at - fraction) - (digitCount - exponent);
    }
    while (digitCount > 0 && digits[digitCount - 1] == 0) {
      digitCount--;
    }
    hasExponent = at < end;
    return hasDigits && (at == end || takeExponent(text, at, end));
  }

  private int takeDigits(byte[] text, int start, int end) {
    byte[] kept = digits;
    int count = digitCount;
    int at = start;
    while (count == 0 && at < end && text[at] == '0') {
      at++;
    }
    for (; at < end && isDigit(text[at]); at++) {
      kept[count++] = (byte) (text[at] - '0');
    }
    digitCount = count;
    return at;
  }

  /**
   * Takes {@code ,234,567}, or India's {@code ,23,456}. Leaves anything else for the caller to
   * refuse.
   */
  private int takeGroups(byte[] text, int start, int firstMark, int end) {
    if (firstMark - start > 3 || text[start] == '0') {
      return firstMark;
    }
    int at = firstMark;
    int groupLength = 2;
    while (at < end && text[at] == text[firstMark]) {
      int markLength = text[at] == groupMark ? 1 : Decoration.lengthAt(GROUP_MARKS, text, at);
      if (markLength == 0) {
        break;
      }
      boolean pairAllowed = groupLength == 2 && text[at] == ',';
      int groupStart = at + markLength;
      at = takeDigits(text, groupStart, end);
      groupLength = at - groupStart;
      if (groupLength != 3 && !(groupLength == 2 && pairAllowed)) {
        return firstMark;
      }
    }
    return groupLength == 3 ? at : firstMark;
  }

  private boolean takeExponent(byte[] text, int start, int end) {
    int at = start + 1;
    boolean below = at < end && text[at] == '-';
    at += below || (at < end && text[at] == '+') ? 1 : 0;
    if ((text[start] | 0x20) != 'e' || at == end) {
      return false;
    }
    int power = 0;
    for (; at < end; at++) {
      if (!isDigit(text[at])) {
        return false;
      }
      power = Math.min(power * 10 + text[at] - '0', MAX_EXPONENT + 1);
    }
    exponent += below ? -power : power;
    scale -= below ? -power : power;
    outOfRange = power > MAX_EXPONENT;
    return !outOfRange;
  }

  /** {@code -$5}, {@code 5 €}, {@code (5)}, {@code 5-}, {@code 5%} and the like. */
  private boolean parseDecorated(Slice value) {
    Slice bare = decoration.strip(value, decimalMark);
    decorated = true;
    negative = decoration.isNegative();
    if (decoration.isAccountingZero()) {
      digitCount = 0;
      exponent = 0;
      scale = 0;
      writtenAsInteger = true;
      return true;
    }
    if (!parseUnsigned(bare.bytes(), bare.from(), bare.to())) {
      return false;
    }
    exponent -= decoration.isPercent() ? 2 : 0;
    scale += decoration.isPercent() ? 2 : 0;
    writtenAsInteger &= !decoration.isPercent();
    return true;
  }

  /** The sign of its currency as it was written; empty if it has none. */
  public Slice currency() {
    return decorated ? decoration.currency() : NO_CURRENCY;
  }

  byte[] digits() {
    return digits;
  }

  public int digitCount() {
    return digitCount;
  }

  public int exponent() {
    return exponent;
  }

  /** Whether it is finite, and has few enough digits on each side of its point. */
  boolean isComputable() {
    return !infinite && exponent <= MAX_COMPUTED_DIGITS && scale <= MAX_COMPUTED_DIGITS;
  }

  /**
   * The number, with the decimals that it was written with. It must be {@link #isComputable
   * computable}.
   */
  public BigDecimal value() {
    StringBuilder text = new StringBuilder(negative ? "-0" : "0");
    for (int i = 0; i < digitCount; i++) {
      text.append(digits[i]);
    }
    BigInteger unscaled = new BigInteger(text.toString());
    return new BigDecimal(unscaled, digitCount == 0 ? 0 : digitCount - exponent)
        .setScale(Math.max(scale, 0));
  }

  /** The number times ten to this power, which must be whole and have at most 18 digits. */
  public long timesTenTo(int power) {
    long whole = 0;
    for (int i = 0; i < exponent + power; i++) {
      whole = 10 * whole + (i < digitCount ? digits[i] : 0);
    }
    return negative ? -whole : whole;
  }

  public boolean hasExponent() {
    return hasExponent;
  }

  boolean isNegative() {
    return negative && (digitCount > 0 || infinite);
  }

  /** An infinite number has no digits. */
  public boolean isInfinite() {
    return infinite;
  }

  /** NaN counts as infinite, and as greater than any other number. */
  boolean isNotANumber() {
    return infinite && notANumber;
  }

  /** Whether it was written without a fraction or an exponent. */
  public boolean isWrittenAsInteger() {
    return writtenAsInteger;
  }

  /** Whether the last value was refused only for the size of its exponent. */
  public boolean isOutOfRange() {
    return outOfRange;
  }
}
