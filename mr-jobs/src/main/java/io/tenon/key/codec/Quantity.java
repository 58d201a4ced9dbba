package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Utf8;

/** Splits a value such as {@code 6.25 kg} into what may be a number, and its unit. */
public final class Quantity {
  private static final int MAX_UNIT_BYTES = 12;

  /** What a unit can hold besides letters. No unit starts with a dot or a slash. */
  private static final String SIGNS = "./°²³";

  private final Slice number = new Slice();
  private final Slice unit = new Slice();

  /** Whether a unit stands for thousands or millions, or marks a debit. */
  public static boolean changesValue(String unit) {
    return unit.matches("[kKMBDS]|(?i:mm?n|mio|mrd|bn|tsd|dr|db)\\.?");
  }

  /** Returns whether the value ends in something like a unit, with more before it. */
  public boolean split(Slice value) {
    byte[] bytes = value.bytes();
    int start = value.to();
    for (int at = start; at > value.from() && value.to() - at <= MAX_UNIT_BYTES; ) {
      at = Utf8.startOfLast(bytes, at);
      int character = Utf8.codePointAt(bytes, at);
      if (Character.isLetter(character) || SIGNS.indexOf(character) > 1) {
        start = at;
      } else if (SIGNS.indexOf(character) < 0) {
        break;
      }
    }
    unit.set(bytes, start, value.to());
    number.set(
        bytes, value.from(), Decoration.endWithout(Decoration.GAPS, bytes, value.from(), start));
    return !unit.isEmpty() && unit.length() <= MAX_UNIT_BYTES && !number.isEmpty();
  }

  public Slice number() {
    return number;
  }

  public Slice unit() {
    return unit;
  }

  /** Whether it is only digits and then letters, as a seat or a house number is too. */
  public boolean looksLikeCode() {
    boolean digits = number.to() == unit.from();
    for (int at = number.from(); digits && at < number.to(); at++) {
      digits = NumberParser.isDigit(number.bytes()[at]);
    }
    return digits;
  }
}
