package io.tenon.key.codec;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Where dates without an offset are. Each is a zone's id, or empty if none was given.
 *
 * @param ofTimes the zone of their input
 * @param ofDays the zone in which a date without a time starts. Both sides of a key share it, so
 *     that equal days stay equal
 */
public record Zones(String ofTimes, String ofDays) implements Serializable {
  public static final Zones NONE = new Zones("", "");

  public static Zones of(@Nullable String zone) {
    return zone == null ? NONE : new Zones(zone, zone);
  }

  /**
   * These zones, for one side of a key of two inputs. Days start in the left's zone or, if that is
   * UTC or not given, in the right's.
   */
  public Zones between(Zones left, Zones right) {
    boolean leftIsUtc =
        left.ofTimes.isEmpty() || ZoneId.of(left.ofTimes).normalized().equals(ZoneOffset.UTC);
    return new Zones(ofTimes, leftIsUtc && !right.ofTimes.isEmpty() ? right.ofTimes : left.ofTimes);
  }
}
