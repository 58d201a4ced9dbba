package io.tenon.key.codec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;

/** Turns what the clocks of a zone show into seconds since 1970, and back. One for each thread. */
public final class ZoneClock {
  /** Stands for a time that the clocks skip. */
  static final long SKIPPED = Long.MIN_VALUE;

  private static final int CACHED_DAYS = 4096;

  private final ZoneRules rules;

  /** Days on which the clocks do not change, and their offsets. */
  private final long[] days = new long[CACHED_DAYS];

  private final int[] offsets = new int[CACHED_DAYS];

  public ZoneClock(String zone) {
    rules = ZoneId.of(zone).getRules();
    Arrays.fill(days, Long.MIN_VALUE);
  }

  /** A time that the clocks show twice is the first of the two. */
  long secondOf(long shown) {
    long day = Math.floorDiv(shown, DateParser.SECONDS_PER_DAY);
    int slot = (int) day & (CACHED_DAYS - 1);
    if (days[slot] == day) {
      return shown - offsets[slot];
    }
    List<ZoneOffset> valid = offsetsAt(shown);
    if (valid.isEmpty()) {
      return SKIPPED;
    }
    long midnight = day * DateParser.SECONDS_PER_DAY;
    if (offsetsAt(midnight).equals(valid)
        && offsetsAt(midnight + DateParser.SECONDS_PER_DAY - 1).equals(valid)) {
      days[slot] = day;
      offsets[slot] = valid.get(0).getTotalSeconds();
    }
    return shown - valid.get(0).getTotalSeconds();
  }

  /** Where the clocks skip midnight, a day starts when they have done so. */
  long startOfDay(long shownMidnight) {
    long second = secondOf(shownMidnight);
    return second != SKIPPED ? second : rules.getTransition(local(shownMidnight)).toEpochSecond();
  }

  private List<ZoneOffset> offsetsAt(long shown) {
    return rules.getValidOffsets(local(shown));
  }

  private static LocalDateTime local(long shown) {
    return LocalDateTime.ofEpochSecond(shown, 0, ZoneOffset.UTC);
  }

  long dayAt(long second) {
    return Math.floorDiv(shownAt(second), DateParser.SECONDS_PER_DAY);
  }

  private long shownAt(long second) {
    return second + rules.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds();
  }

  /**
   * What the clocks show, except that they stand still while they repeat an hour. So it never
   * decreases, and the starts of two days are always a whole number of days apart.
   */
  public BigDecimal steadyTimeAt(BigDecimal seconds) {
    long second = seconds.setScale(0, RoundingMode.FLOOR).longValue();
    long shown = shownAt(second);
    long midnight = dayAt(second) * DateParser.SECONDS_PER_DAY;
    ZoneOffsetTransition change = rules.getTransition(local(shown));
    if (change != null && second >= change.toEpochSecond()) {
      return BigDecimal.valueOf(change.getDateTimeBefore().toEpochSecond(ZoneOffset.UTC));
    }
    return seconds.add(
        BigDecimal.valueOf((second == startOfDay(midnight) ? midnight : shown) - second));
  }
}
