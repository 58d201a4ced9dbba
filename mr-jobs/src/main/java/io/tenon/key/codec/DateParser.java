package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import java.time.Year;

/** Reads a moment in time. Text with no zone or offset is taken as UTC, on every machine. */
abstract class DateParser {
  static final int SECONDS_PER_DAY = 86_400;

  private static final int[] MOST_DAYS = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  private static final int[] DAYS_FROM_MARCH = {
    0, 306, 337, 0, 31, 61, 92, 122, 153, 184, 214, 245, 275
  };

  /** 29 February as one number, so that testing for it is a single, seldom taken branch. */
  private static final int LEAP_DAY = 29 * 16 + 2;

  private static final int DAYS_TO_1970 = 719_469 + 146_097;

  long epochSecond;
  int nano;

  /** What the text had. Without an offset, {@link #epochSecond} is that of the time as written. */
  boolean hasTime;

  boolean hasOffset;
  int offsetSeconds;

  /**
   * Sets midnight of this day, or returns false if no calendar has it. The year is not negative.
   */
  final boolean setDay(int year, int month, int day) {
    if (month < 1
        || month > 12
        || day < 1
        || day > MOST_DAYS[month]
        || (day * 16 + month == LEAP_DAY && !Year.isLeap(year))) {
      return false;
    }
    // Counted from March, a leap day is the last of its year. Years move by a cycle to be positive.
    int years = year + 400 + ((month - 3) >> 31);
    int days = 365 * years + years / 4 - years / 100 + years / 400 + DAYS_FROM_MARCH[month] + day;
    epochSecond = (long) (days - DAYS_TO_1970) * SECONDS_PER_DAY;
    nano = 0;
    return true;
  }

  /** An empty pattern stands for ISO 8601. */
  static DateParser of(String pattern) {
    if (pattern.isEmpty()) {
      return new IsoDate();
    }
    return TalendDate.isOne(pattern) ? new TalendDate(pattern) : new DatePattern(pattern);
  }

  /** The value must be trimmed. */
  abstract boolean parse(Slice value);
}
