package io.tenon.describe;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.tenon.bytes.Slice;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A column's distinct values: exact counts up to a limit, and then a sketch. Either depends only on
 * the values, and not on their order or on how they were added up.
 */
final class DistinctValues implements Serializable {
  private static final Hasher64 HASHER = Hashing.komihash5_0();

  private final Limits limits;
  private @Nullable ValueCounts exact = new ValueCounts();
  private byte[] registers = new byte[0];

  DistinctValues(Limits limits) {
    this.limits = limits;
  }

  static long hash(byte[] bytes, int from, int to) {
    return HASHER.hashBytesToLong(bytes, from, to - from);
  }

  /** Returns null once there are too many values to count exactly. */
  @Nullable ValueCounts exact() {
    return exact;
  }

  /** Switches from exact counts to the sketch, and returns a view that writes through to it. */
  UltraLogLog sketch() {
    ValueCounts dropped = exact;
    if (dropped != null) {
      exact = null;
      registers = UltraLogLog.create(limits.sketchBits()).getState();
      addTo(UltraLogLog.wrap(registers), dropped);
    }
    return UltraLogLog.wrap(registers);
  }

  private static void addTo(UltraLogLog sketch, ValueCounts values) {
    for (int entry = 0; entry < values.size(); entry++) {
      sketch.add(values.hashOf(entry));
    }
  }

  void add(DistinctValues other) {
    if (other.exact == null) {
      sketch().add(other.sketch());
    } else if (exact == null || !addWithinLimit(exact, other.exact)) {
      addTo(sketch(), other.exact);
    }
  }

  private boolean addWithinLimit(ValueCounts own, ValueCounts more) {
    Slice value = new Slice();
    for (int theirs = 0; theirs < more.size(); theirs++) {
      int entry = own.find(more.hashOf(theirs));
      if (entry == ValueCounts.ABSENT) {
        if (own.size() == limits.exactValues()) {
          return false;
        }
        entry = own.add(more.hashOf(theirs), more.valueOf(theirs, value), more.isCut(theirs));
      }
      own.count(entry, more.countOf(theirs));
    }
    return true;
  }

  /** An estimate is kept between the limit that was passed and the number of all values. */
  long count(long values) {
    if (exact != null) {
      return exact.size();
    }
    long estimate = Math.round(sketch().getDistinctCountEstimate());
    return Math.min(Math.max(estimate, limits.exactValues() + 1), values);
  }
}
