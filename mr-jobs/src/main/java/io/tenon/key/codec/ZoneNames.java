package io.tenon.key.codec;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Java takes {@code CET} and {@code CEST} for one region. Here each name has its own offset. */
final class ZoneNames {
  /** Where regions share an abbreviation, it means one of these. */
  static final Set<ZoneId> PREFERRED =
      Stream.of(
              "Europe/London",
              "Europe/Paris",
              "Europe/Athens",
              "Europe/Lisbon",
              "America/Halifax",
              "America/New_York",
              "America/Chicago",
              "America/Denver",
              "America/Los_Angeles",
              "Asia/Kolkata",
              "Australia/Sydney")
          .map(ZoneId::of)
          .collect(Collectors.toUnmodifiableSet());

  private static final int USUAL_SAVING_SECONDS = 3600;

  private ZoneNames() {}

  /** {@code zone} is what Java made of the name in {@code text}. */
  static Instant instant(String text, LocalDateTime time, ZoneId zone) {
    Instant byRegion = time.atZone(zone).toInstant();
    TimeZone names = TimeZone.getTimeZone(zone);
    boolean standard = isNamed(text, names, false);
    if (zone.getRules().isFixedOffset() || !(standard || isNamed(text, names, true))) {
      return byRegion;
    }
    int seconds = zone.getRules().getStandardOffset(byRegion).getTotalSeconds();
    int saving = names.useDaylightTime() ? names.getDSTSavings() / 1000 : USUAL_SAVING_SECONDS;
    return time.toInstant(ZoneOffset.ofTotalSeconds(standard ? seconds : seconds + saving));
  }

  private static boolean isNamed(String text, TimeZone zone, boolean daylight) {
    String words = " " + text.toUpperCase(Locale.ROOT).replaceAll("[^A-Z/_]+", " ") + " ";
    return IntStream.of(TimeZone.SHORT, TimeZone.LONG)
        .mapToObj(style -> zone.getDisplayName(daylight, style, Locale.ENGLISH))
        .anyMatch(name -> words.contains(" " + name.toUpperCase(Locale.ROOT) + " "));
  }
}
