package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.BadValueException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Dates, by instant: the day in three bytes, then one zero for midnight or the time in six. */
public final class DateCodec implements ValueCodec, ColumnCodec {
  private static final int DATE_TAG = 0x40;
  private static final int MAX_BYTES = 10;
  private static final int DAY_BIAS = 1 << 23;
  private static final long AFTER_MIDNIGHT = 1L << 47;

  private final String pattern;
  private final DateParser own;
  private final @Nullable DateParser iso;
  private final boolean ownFirst;
  private final String zone;
  private final @Nullable ZoneClock times;
  private final @Nullable ZoneClock days;

  /** The last value's seconds since 1970, once its zone has been applied. */
  private long epochSecond;

  /** The layout of each of a column's shapes, by the shape's number. */
  private @Nullable DateLayout[] layouts = new DateLayout[0];

  /** The parser that read the last value. */
  private DateParser date;

  /** With {@code alsoIso}, a value that the pattern refuses may be ISO 8601. */
  public DateCodec(String pattern, boolean alsoIso) {
    this(pattern, alsoIso, Zones.NONE);
  }

  public DateCodec(String pattern, boolean alsoIso, Zones zones) {
    zone = zones.ofTimes();
    times = zone.isEmpty() ? null : new ZoneClock(zone);
    days = zones.ofDays().isEmpty() ? null : new ZoneClock(zones.ofDays());
    this.pattern = pattern;
    own = DateParser.of(pattern);
    // Such a pattern would read some ISO dates itself, and as other days.
    boolean clashes = pattern.matches("[yu]+-d.*");
    iso = alsoIso && !pattern.isEmpty() && !clashes ? new IsoDate() : null;
    ownFirst = own instanceof TalendDate;
    date = own;
  }

  /** Whether the value is a date that this codec reads. */
  public boolean parse(Slice value) {
    epochSecond = 0;
    return read(value) && place(date);
  }

  /** Returns false for a time that its zone does not have. */
  private boolean place(DateParser parsed) {
    epochSecond = parsed.epochSecond;
    if (days != null && !parsed.hasOffset) {
      epochSecond =
          !parsed.hasTime
              ? days.startOfDay(epochSecond)
              : times == null ? epochSecond : times.secondOf(epochSecond);
    }
    return epochSecond != ZoneClock.SKIPPED;
  }

  private boolean read(Slice value) {
    if (iso == null) {
      return own.parse(value);
    }
    DateParser parser = !(ownFirst && own.parse(value)) && iso.parse(value) ? iso : own;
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
    put(date.nano, out);
    return true;
  }

  private void put(int nano, ByteSink out) {
    long day = Math.floorDiv(epochSecond, DateParser.SECONDS_PER_DAY);
    long nanoOfDay = (epochSecond - day * DateParser.SECONDS_PER_DAY) * 1_000_000_000 + nano;
    long tagAndDay = (long) DATE_TAG << 24 | (day + DAY_BIAS);
    out.putBigEndian(tagAndDay << 8, 5);
    if (nanoOfDay != 0) {
      out.truncate(out.length() - 1);
      out.putBigEndian(AFTER_MIDNIGHT | nanoOfDay, 6);
    }
  }

  @Override
  public int maxBytes(int valueBytes) {
    return MAX_BYTES;
  }

  @Override
  public void encodeAll(ColumnValues values, KeySlots keys) {
    if (own instanceof PatternParser known) {
      encodeByShape(known, values, keys);
    } else {
      encodeEach(values, keys);
    }
  }

  private void encodeEach(ColumnValues values, KeySlots keys) {
    for (int row = 0; row < values.size; row++) {
      if (!keys.deferred[row]) {
        keys.deferred[row] = !encode(values.get(row), keys.open(row));
        keys.close(row);
      }
    }
  }

  private void encodeByShape(PatternParser known, ColumnValues values, KeySlots keys) {
    int[] shapes = values.shapes();
    for (int row = 0; row < values.size; row++) {
      DateLayout layout = shapes[row] < layouts.length ? layouts[shapes[row]] : null;
      if (layout != null && layout.parse(values.bytes, values.starts[row]) && place(layout)) {
        put(layout.nano, keys.open(row));
        keys.close(row);
      } else if (!keys.deferred[row]) {
        encodeWithoutLayout(known, values.get(row), shapes[row], row, keys);
      }
    }
  }

  private void encodeWithoutLayout(
      PatternParser known, Slice value, int shape, int row, KeySlots keys) {
    keys.deferred[row] = !encode(value, keys.open(row));
    keys.close(row);
    // What looks like ISO 8601 is tried as that first.
    if (!keys.deferred[row]
        && shape != ShapeTable.UNKNOWN
        && (iso == null || ownFirst || !IsoDate.hasDashes(value))) {
      if (layouts.length == 0) {
        layouts = new DateLayout[ShapeTable.MAX_SHAPES];
      }
      layouts[shape] = known.layoutOf(value);
    }
  }

  /** Null if the value is no such date. */
  public @Nullable Instant instantOf(Slice value) {
    return parse(value) ? Instant.ofEpochSecond(epochSecond, date.nano) : null;
  }

  /** The last value's seconds since 1970. */
  public long epochSecond() {
    return epochSecond;
  }

  public int nano() {
    return date.nano;
  }

  /** The last value's day in its input's zone or, without one, as it is written. */
  public long epochDay() {
    return times != null && date.hasOffset
        ? times.dayAt(epochSecond)
        : Math.floorDiv(date.epochSecond + date.offsetSeconds, DateParser.SECONDS_PER_DAY);
  }

  /** Whether the last value had a time of day. */
  public boolean hadTime() {
    return date.hasTime;
  }

  /** Whether an offset or the input's zone has made an instant of the last value. */
  public boolean hadZone() {
    return date.hasOffset || times != null;
  }

  /** The value's {@link #epochDay day}; null if it is no such date. */
  public @Nullable LocalDate dayOf(Slice value) {
    return parse(value) ? LocalDate.ofEpochDay(epochDay()) : null;
  }

  /** The seconds since 1970 of the date that has been encoded here. */
  public static BigDecimal decode(byte[] bytes, int from) {
    long day = (Integer.reverseBytes(Swar.getInt(bytes, from)) & 0xFFFFFFL) - DAY_BIAS;
    long nanoOfDay =
        bytes[from + 4] == 0
            ? 0
            : Swar.prefix(bytes, from + 4, from + MAX_BYTES) >>> 16 ^ AFTER_MIDNIGHT;
    BigDecimal seconds =
        BigDecimal.valueOf(day * DateParser.SECONDS_PER_DAY + nanoOfDay / 1_000_000_000);
    long nano = nanoOfDay % 1_000_000_000;
    return nano == 0 ? seconds : seconds.add(BigDecimal.valueOf(nano, 9));
  }

  /** {@code 2021-03-04} at the start of a day, else {@code 2021-03-04T05:06:00Z}. */
  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    if (!parse(value)) {
      return false;
    }
    long day =
        days == null
            ? Math.floorDiv(epochSecond, DateParser.SECONDS_PER_DAY)
            : days.dayAt(epochSecond);
    long midnight = day * DateParser.SECONDS_PER_DAY;
    boolean startsDay =
        date.nano == 0 && epochSecond == (days == null ? midnight : days.startOfDay(midnight));
    out.put(
        Slice.of(
            startsDay
                ? LocalDate.ofEpochDay(day).toString()
                : Instant.ofEpochSecond(epochSecond, date.nano).toString()));
    return true;
  }

  @Override
  public BadValueException refusal() {
    if (epochSecond == ZoneClock.SKIPPED) {
      return new BadValueException(
          "is a time that the clocks of " + zone + " skip", "check --zone");
    }
    String shown = pattern.isEmpty() ? "yyyy-MM-dd" : TalendDate.withoutPrefix(pattern);
    return new BadValueException("is not a date like " + shown);
  }
}
