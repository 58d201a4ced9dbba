package io.tenon.key;

import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.ZoneClock;
import io.tenon.spec.KeyType;
import io.tenon.spec.ValueTolerance;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Tells from their encodings whether two numbers or dates are within a tolerance. One for each
 * thread.
 */
public final class Nearness {
  private final boolean isDate;
  private final BigDecimal least;
  private final BigDecimal most;
  private final BigDecimal share;

  /** Days are those of the calendar, whatever the clocks do. */
  private final @Nullable ZoneClock calendar;

  public Nearness(ValueFormat format, ValueTolerance tolerance) {
    isDate = format.type() == KeyType.DATE;
    least = tolerance.least().multiply(tolerance.unit().size());
    most = tolerance.most().multiply(tolerance.unit().size());
    share = tolerance.percent().movePointLeft(2);
    String zone = format.zones().ofDays();
    calendar =
        tolerance.unit() == ValueTolerance.Unit.DAYS && !zone.isEmpty()
            ? new ZoneClock(zone)
            : null;
  }

  /** A number, or the seconds of a date. A later encoding never has a lower one. */
  public BigDecimal valueAt(byte[] bytes, int from) {
    if (!isDate) {
      return NumberCodec.decode(bytes, from);
    }
    BigDecimal seconds = DateCodec.decode(bytes, from);
    return calendar == null ? seconds : calendar.steadyTimeAt(seconds);
  }

  /**
   * Negative if the right value is too low for the left, positive if it is too high, and else 0. It
   * never falls as the right value rises, and never rises as the left does.
   */
  public int compare(BigDecimal left, BigDecimal right) {
    BigDecimal difference = right.subtract(left);
    int place = difference.compareTo(least) < 0 ? -1 : difference.compareTo(most) > 0 ? 1 : 0;
    boolean isWithinShare =
        place != 0
            && share.signum() > 0
            && difference.abs().compareTo(left.abs().max(right.abs()).multiply(share)) <= 0;
    return isWithinShare ? 0 : place;
  }
}
