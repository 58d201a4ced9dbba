package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Utf8;

/**
 * What stands around the digits of an amount: a spreadsheet's guard, a sign in any of its forms, a
 * currency and a percent sign. One for each thread.
 */
final class Decoration {
  /** Hyphens, dashes and minus signs. */
  static final String DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uFE58\uFE63\uFF0D";

  static final String GAPS = " \u00A0\u202F\u2009";

  private final Slice rest = new Slice();
  private final Slice currency = new Slice();
  private final Slice second = new Slice();
  private boolean negative;
  private boolean percent;

  /** Returns what is left of the value, which is a number without a sign if the value is one. */
  Slice strip(Slice value, byte decimalMark) {
    SpreadsheetGuard.strip(rest.set(value.bytes(), value.from(), value.to()));
    currency.set(value.bytes(), 0, 0);
    negative = false;
    percent = false;
    dropCurrencies();
    if (!isBare()) {
      negative = dropSign(decimalMark);
      dropCurrencies();
      dropNoCents(decimalMark);
      percent = currency.isEmpty() && !rest.isEmpty() && rest.bytes()[rest.to() - 1] == '%';
      drop(0, percent ? 1 : 0);
    }
    return rest;
  }

  /** Whether what is left starts and ends with a digit, so that nothing more can come off. */
  private boolean isBare() {
    return !rest.isEmpty()
        && NumberParser.isDigit(rest.bytes()[rest.from()])
        && NumberParser.isDigit(rest.bytes()[rest.to() - 1]);
  }

  /** Whether what is left is the dash that accountants write for zero, as in {@code $ -}. */
  boolean isAccountingZero() {
    return !currency.isEmpty() && !rest.isEmpty() && lengthOfFirst(DASHES) == rest.length();
  }

  private boolean dropSign(byte decimalMark) {
    byte[] bytes = rest.bytes();
    if (rest.length() < 2 || isAccountingZero()) {
      return false;
    }
    if (bytes[rest.from()] == '(' && bytes[rest.to() - 1] == ')') {
      drop(1, 1);
      return true;
    }
    int leading = lengthOfFirst(DASHES);
    if (leading > 0 || bytes[rest.from()] == '+') {
      drop(Math.max(leading, 1), 0);
      return leading > 0;
    }
    int trailing = dropNoCents(decimalMark) ? 0 : lengthOfLast(DASHES);
    drop(0, trailing);
    return trailing > 0;
  }

  /** Right after the decimal mark, as in {@code CHF 5.-}, dashes are no minus sign. */
  private boolean dropNoCents(byte decimalMark) {
    int end = endWithout(DASHES, rest.bytes(), rest.from(), rest.to());
    boolean found = end < rest.to() && end > rest.from() && rest.bytes()[end - 1] == decimalMark;
    rest.set(rest.bytes(), rest.from(), found ? end : rest.to());
    return found;
  }

  private void dropCurrencies() {
    dropCurrency(/* last= */ false);
    dropCurrency(/* last= */ true);
  }

  /** A second sign must agree with the first, as in {@code $5 USD}. The code then counts. */
  private void dropCurrency(boolean last) {
    int length = CurrencySigns.lengthAtEdge(rest, last);
    if (length == 0) {
      return;
    }
    int at = last ? rest.to() - length : rest.from();
    second.set(rest.bytes(), at, at + length);
    if (currency.isEmpty() || CurrencySigns.standsFor(currency, second)) {
      currency.set(rest.bytes(), at, at + length);
    } else if (!CurrencySigns.standsFor(second, currency)) {
      return;
    }
    drop(last ? 0 : length, last ? length : 0);
  }

  /** Takes so many bytes off each end, and then the gaps there. */
  private void drop(int first, int last) {
    rest.set(rest.bytes(), rest.from() + first, rest.to() - last);
    if (isBare()) {
      return;
    }
    for (int gap = lengthOfFirst(GAPS); gap > 0; gap = lengthOfFirst(GAPS)) {
      rest.set(rest.bytes(), rest.from() + gap, rest.to());
    }
    rest.set(rest.bytes(), rest.from(), endWithout(GAPS, rest.bytes(), rest.from(), rest.to()));
  }

  private int lengthOfFirst(String characters) {
    return rest.isEmpty() ? 0 : lengthAt(characters, rest.bytes(), rest.from());
  }

  private int lengthOfLast(String characters) {
    return rest.isEmpty()
        ? 0
        : lengthAt(characters, rest.bytes(), Utf8.startOfLast(rest.bytes(), rest.to()));
  }

  /** Where the text ends once all of these characters are taken off its end. */
  static int endWithout(String characters, byte[] text, int from, int to) {
    int end = to;
    while (end > from && lengthAt(characters, text, Utf8.startOfLast(text, end)) > 0) {
      end = Utf8.startOfLast(text, end);
    }
    return end;
  }

  /** The length of the character here if it is one of these; else 0. */
  static int lengthAt(String characters, byte[] text, int at) {
    return NumberParser.isDigit(text[at]) || characters.indexOf(Utf8.codePointAt(text, at)) < 0
        ? 0
        : Utf8.lengthOf(text[at]);
  }

  boolean isNegative() {
    return negative;
  }

  boolean isPercent() {
    return percent;
  }

  /** The currency's sign as it was written; empty if there is none. */
  Slice currency() {
    return currency;
  }
}
