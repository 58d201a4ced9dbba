package io.tenon.key.codec;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Where dates without an offset are. Each is a zone's id, or empty if none was given.
 *
 * @param ofTimes that of their input
 * @param ofDays that in which a date without a time starts. Both sides of a key share it, so that
 *     equal days stay equal
 */
public record Zones(String ofTimes, String ofDays) implements Serializable {
  public static final Zones NONE = new Zones("", "");

  public static Zones of(@Nullable String zone) {
    return zone == null ? NONE : new Zones(zone, zone);
  }

  /** For a key of two inputs that have these, one of which may be this. */
  public Zones between(Zones left, Zones right) {
    boolean leftIsUtc =
        left.ofTimes.isEmpty() || ZoneId.of(left.ofTimes).normalized().equals(ZoneOffset.UTC);
    return new Zones(ofTimes, leftIsUtc && !right.ofTimes.isEmpty() ? right.ofTimes : left.ofTimes);
  }
}
