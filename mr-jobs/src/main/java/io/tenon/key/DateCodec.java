package io.tenon.key;

import io.tenon.format.ByteSink;
import io.tenon.format.Slice;
import java.time.Instant;
import java.time.LocalDate;

/** Dates, by instant: the day in three bytes, then one zero for midnight or the time in six. */
final class DateCodec implements ValueCodec {
  private static final int DATE_TAG = 0x40;
  private static final int DAY_BIAS = 1 << 23;
  private static final long AFTER_MIDNIGHT = 1L << 47;

  private final String pattern;
  private final DateParser date;

  DateCodec(String pattern) {
    this.pattern = pattern;
    date = DateParser.of(pattern);
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    if (!date.parse(value)) {
      return false;
    }
    long day = Math.floorDiv(date.epochSecond, DateParser.SECONDS_PER_DAY);
    long nanoOfDay =
        (date.epochSecond - day * DateParser.SECONDS_PER_DAY) * 1_000_000_000 + date.nano;
    out.putBigEndian((long) DATE_TAG << 24 | (day + DAY_BIAS), 4);
    if (nanoOfDay == 0) {
      out.put(0);
    } else {
      out.putBigEndian(AFTER_MIDNIGHT | nanoOfDay, 6);
    }
    return true;
  }

  /** {@code 2021-03-04} at midnight UTC, else {@code 2021-03-04T05:06:00Z}. */
  @Override
  public boolean spell(Slice value, ByteSink out) {
    if (!date.parse(value)) {
      return false;
    }
    boolean midnight = date.epochSecond % DateParser.SECONDS_PER_DAY == 0 && date.nano == 0;
    out.put(
        Slice.of(
            midnight
                ? LocalDate.ofEpochDay(date.epochSecond / DateParser.SECONDS_PER_DAY).toString()
                : Instant.ofEpochSecond(date.epochSecond, date.nano).toString()));
    return true;
  }

  @Override
  public String refusal() {
    return "is not a date like %s; date(PATTERN) names the spelling, --null a missing value, and :text compares as text"
        .formatted(pattern.isEmpty() ? "yyyy-MM-dd" : pattern);
  }
}
