package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads a decimal number of any length as a sign, significant digits and a power of ten. */
public final class NumberParser {
  static final int MAX_EXPONENT = 999_999;

  private static final byte[] UNICODE_MINUS = "\u2212".getBytes(UTF_8);
  private static final List<byte[]> GAPS = tokens(" ", "\u00A0", "\u202F", "\u2009");
  private static final List<byte[]> APOSTROPHES = tokens("'", "\u2019");
  private static final List<byte[]> CURRENCIES =
      tokens(
          "US$", "CA$", "AU$", "NZ$", "HK$", "R$", "A$", "C$", "$", "€", "£", "¥", "￥", "₹", "₽",
          "₩", "₺", "₪", "₴", "₫", "₱", "₦", "฿", "zł", "Kč", "kr.", "kr", "USD", "EUR", "GBP",
          "CHF", "JPY", "CAD", "AUD", "NZD", "SEK", "NOK", "DKK", "PLN", "CZK", "HUF", "INR", "CNY",
          "HKD", "SGD", "BRL", "MXN", "ZAR");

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
  private boolean integerSpelling;
  private boolean outOfRange;
  private boolean infinite;

  private byte[] bytes = new byte[0];
  private int from;
  private int to;

  public NumberParser(NumberStyle style) {
    this.style = style;
    decimalMark = (byte) (style == NumberStyle.COMMA ? ',' : '.');
    groupMark = style == NumberStyle.COMMA ? '.' : style == NumberStyle.POINT ? ',' : 256;
  }

  private static List<byte[]> tokens(String... texts) {
    List<byte[]> tokens = new ArrayList<>();
    for (String text : texts) {
      tokens.add(text.getBytes(UTF_8));
    }
    return tokens;
  }

  /** All that a number can hold besides digits and ASCII punctuation. */
  public static List<String> vocabulary() {
    List<String> vocabulary = new ArrayList<>(List.of("e"));
    for (List<byte[]> tokens : List.of(List.of(UNICODE_MINUS), GAPS, APOSTROPHES, CURRENCIES)) {
      for (byte[] token : tokens) {
        vocabulary.add(new String(token, UTF_8));
      }
    }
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
    if (parseUnsigned(text, signed ? start + 1 : start, value.to())) {
      return true;
    }
    infinite = style != NumberStyle.PLAIN && isInfinity(value);
    return infinite || (style != NumberStyle.PLAIN && !outOfRange && parseDecorated(value));
  }

  private boolean parseUnsigned(byte[] text, int start, int end) {
    digitCount = 0;
    exponent = 0;
    int at = takeDigits(text, start, end);
    if (at < end && at > start && text[at] != decimalMark && style != NumberStyle.PLAIN) {
      at = takeGroups(text, start, at, end);
    }
    exponent = digitCount;
    integerSpelling = at == end;
    boolean hasDigits = at > start;
    if (at < end && text[at] == decimalMark) {
      int fraction = at + 1;
      at = takeDigits(text, fraction, end);
      hasDigits |= at > fraction;
      // Zeros that lead the fraction were not kept, and each moves the point.
      exponent -= (at - fraction) - (digitCount - exponent);
    }
    while (digitCount > 0 && digits[digitCount - 1] == 0) {
      digitCount--;
    }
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
      int markLength =
          text[at] == groupMark
              ? 1
              : lengthAt(GAPS, text, at, end) + lengthAt(APOSTROPHES, text, at, end);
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
    outOfRange = power > MAX_EXPONENT;
    return !outOfRange;
  }

  /** {@code -$5}, {@code 5 €}, {@code (5)}, {@code 5-} and {@code 5%}. */
  private boolean parseDecorated(Slice value) {
    bytes = value.bytes();
    from = value.from();
    to = value.to();
    boolean currency = dropCurrency();
    negative = dropSign();
    currency = currency || dropCurrency();
    boolean percent = !currency && from < to && bytes[to - 1] == '%';
    to -= percent ? 1 : 0;
    dropGaps();
    if (!parseUnsigned(bytes, from, to)) {
      return false;
    }
    exponent -= percent ? 2 : 0;
    integerSpelling &= !percent;
    return true;
  }

  private boolean dropSign() {
    if (to - from < 2) {
      return false;
    }
    boolean bracketed = bytes[from] == '(' && bytes[to - 1] == ')';
    if (bracketed || bytes[from] == '-' || bytes[from] == '+') {
      to -= bracketed ? 1 : 0;
      return bytes[from++] != '+';
    }
    if (startsAt(UNICODE_MINUS, bytes, from, to)) {
      from += UNICODE_MINUS.length;
      return true;
    }
    boolean trailing = bytes[to - 1] == '-';
    to -= trailing ? 1 : 0;
    return trailing;
  }

  private boolean dropCurrency() {
    int before = to - from;
    from += lengthAt(CURRENCIES, bytes, from, to);
    if (to - from == before) {
      to -= lengthAtEnd(CURRENCIES);
    }
    boolean found = to - from < before;
    dropGaps();
    return found;
  }

  private void dropGaps() {
    from += lengthAt(GAPS, bytes, from, to);
    to -= lengthAtEnd(GAPS);
  }

  private int lengthAtEnd(List<byte[]> tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      int at = to - tokens.get(i).length;
      if (at >= from && startsAt(tokens.get(i), bytes, at, to)) {
        return to - at;
      }
    }
    return 0;
  }

  private static int lengthAt(List<byte[]> tokens, byte[] text, int at, int end) {
    for (int i = 0; i < tokens.size(); i++) {
      if (startsAt(tokens.get(i), text, at, end)) {
        return tokens.get(i).length;
      }
    }
    return 0;
  }

  private static boolean startsAt(byte[] token, byte[] text, int at, int end) {
    return Swar.startsWith(text, at, end, token);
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

  boolean isNegative() {
    return negative && (digitCount > 0 || infinite);
  }

  /** If so, it has no digits. */
  public boolean isInfinite() {
    return infinite;
  }

  /** Whether it was written without a fraction or an exponent. */
  public boolean isIntegerSpelling() {
    return integerSpelling;
  }

  /** Whether the last value was refused only for the size of its exponent. */
  public boolean isOutOfRange() {
    return outOfRange;
  }
}
