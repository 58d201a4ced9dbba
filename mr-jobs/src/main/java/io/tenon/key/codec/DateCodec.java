package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Dates, by instant: the day in three bytes, then one zero for midnight or the time in six. */
public final class DateCodec implements ValueCodec {
  private static final int DATE_TAG = 0x40;
  private static final int DAY_BIAS = 1 << 23;
  private static final long AFTER_MIDNIGHT = 1L << 47;

  private final String pattern;
  private final DateParser own;
  private final @Nullable DateParser iso;
  private final boolean ownFirst;

  /** The parser that read the last value. */
  private DateParser date;

  /** With {@code alsoIso}, a value that the pattern refuses may be ISO 8601. */
  public DateCodec(String pattern, boolean alsoIso) {
    this.pattern = pattern;
    own = DateParser.of(pattern);
    // Such a pattern would read some ISO dates itself, and as other days.
    boolean clashes = pattern.matches("[yu]+-d.*");
    iso = alsoIso && !pattern.isEmpty() && !clashes ? new IsoDate() : null;
    ownFirst = own instanceof TalendDate;
    date = own;
  }

  private boolean parse(Slice value) {
    DateParser parser =
        iso != null && !(ownFirst && own.parse(value)) && iso.parse(value) ? iso : own;
    if (date != parser) {
      date = parser;
    }
    return parser != own || own.parse(value);
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    if (!parse(value)) {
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
  public boolean writeCanonical(Slice value, ByteSink out) {
    if (!parse(value)) {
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
  public BadValueException refusal() {
    String shown = pattern.isEmpty() ? "yyyy-MM-dd" : TalendDate.withoutPrefix(pattern);
    return new BadValueException(
        "is not a date like " + shown,
        "--null names a missing value, date(PATTERN) another spelling, and :text compares a key as"
            + " text");
  }
}
