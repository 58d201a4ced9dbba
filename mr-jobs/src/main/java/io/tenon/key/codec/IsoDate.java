package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;

/** {@code 2021-03-04}, optionally with {@code T} or a space, a time, a fraction and an offset. */
public final class IsoDate extends DateParser {
  private static final int BAD = Integer.MIN_VALUE;
  private static final int DATE_LENGTH = 10;
  private static final long ZEROS = Swar.getLong("0000-00-".getBytes(UTF_8), 0);
  private static final byte[] UTC = "UTC".getBytes(UTF_8);

  private int at;

  static boolean hasDashes(Slice value) {
    return value.length() >= DATE_LENGTH
        && value.bytes()[value.from() + 4] == '-'
        && value.bytes()[value.from() + 7] == '-';
  }

  @Override
  public boolean parse(Slice value) {
    byte[] text = value.bytes();
    int from = value.from();
    if (!hasDashes(value)) {
      return false;
    }
    long digits = Swar.getLong(text, from) ^ ZEROS;
    if ((((digits + (0x80 - 10) * Swar.LANES) | digits) & Swar.HIGH_BITS) != 0) {
      return false;
    }
    hasTime = value.length() > DATE_LENGTH;
    hasOffset = false;
    offsetSeconds = 0;
    // Each lane gets the number that its digit makes with the next.
    long pairs = digits * 10 + (digits >>> 8);
    int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
    return setDay(year, (int) (pairs >>> 40 & 0xFF), twoDigits(text, from + 8))
        && (value.length() == DATE_LENGTH || parseTime(text, from + DATE_LENGTH, value.to()));
  }

  private boolean parseTime(byte[] text, int from, int to) {
    if (to - from < 6 || (text[from] != 'T' && text[from] != ' ') || text[from + 3] != ':') {
      return false;
    }
    int hour = twoDigits(text, from + 1);
    int minute = twoDigits(text, from + 4);
    int second = 0;
    at = from + 6;
    if (at + 3 <= to && text[at] == ':') {
      second = twoDigits(text, at + 1);
      at += 3;
      takeFraction(text, to);
    }
    offsetSeconds = takeOffset(text, to);
    epochSecond += hour * 3600L + minute * 60L + second - offsetSeconds;
    return (hour | minute | second) >= 0
        && hour < 24
        && minute < 60
        && second < 60
        && offsetSeconds != BAD;
  }

  private void takeFraction(byte[] text, int to) {
    if (at + 1 < to && (text[at] == '.' || text[at] == ',') && NumberParser.isDigit(text[at + 1])) {
      at++;
      for (int unit = 100_000_000;
          unit > 0 && at < to && NumberParser.isDigit(text[at]);
          unit /= 10) {
        nano += (text[at++] - '0') * unit;
      }
    }
  }

  private int takeOffset(byte[] text, int to) {
    at += at < to && text[at] == ' ' ? 1 : 0;
    int length = to - at;
    hasOffset = length > 0;
    if (length == 0
        || (length == 1 && text[at] == 'Z')
        || (length == 3 && Swar.startsWith(text, at, to, UTC))) {
      return 0;
    }
    boolean shaped = length == 3 || length == 5 || (length == 6 && text[at + 3] == ':');
    if (!shaped || (text[at] != '+' && text[at] != '-')) {
      return BAD;
    }
    int hours = twoDigits(text, at + 1);
    int minutes = length == 3 ? 0 : twoDigits(text, to - 2);
    if ((hours | minutes) < 0 || hours > 18 || minutes > 59) {
      return BAD;
    }
    return (text[at] == '-' ? -60 : 60) * (hours * 60 + minutes);
  }

  private static int twoDigits(byte[] text, int at) {
    int tens = text[at] - '0';
    int ones = text[at + 1] - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
  }
}
