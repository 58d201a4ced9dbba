package io.tenon.describe;

import io.tenon.bytes.Slice;
import io.tenon.infer.Readings;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.spec.ReadSpec;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some of a column's values say about its type and its range.
 *
 * @param traits what the values' text shows, which counts only if they are numbers
 * @param extremes the ends of the range in every reading that the whole column may turn out to have
 */
record Survey(ColumnEvidence seen, Set<NumberTrait> traits, List<byte[]> extremes)
    implements Serializable {
  private static final int MAX_EXTREMES = 16;

  /**
   * The readings besides text that such values may still have. A {@code given} one rules out all
   * others.
   */
  static List<ValueFormat> openReadings(
      ColumnEvidence seen, @Nullable ValueFormat given, ReadSpec options) {
    if (given == null) {
      return Readings.fitting(seen, options);
    }
    return given.type().isText() ? List.of() : List.of(given);
  }

  Survey plus(Survey other, @Nullable ValueFormat given, ReadSpec options) {
    Set<NumberTrait> both = EnumSet.noneOf(NumberTrait.class);
    both.addAll(traits);
    both.addAll(other.traits);
    Survey sum =
        new Survey(
            seen.plus(other.seen),
            both,
            Stream.concat(extremes.stream(), other.extremes.stream()).toList());
    if (sum.extremes.size() <= MAX_EXTREMES) {
      return sum;
    }
    List<byte[]> needed = new ArrayList<>(sum.rangeIn(ValueFormat.TEXT));
    openReadings(sum.seen, given, options).forEach(open -> needed.addAll(sum.rangeIn(open)));
    return new Survey(sum.seen, both, needed);
  }

  /** The least and the greatest value, or nothing. */
  List<byte[]> rangeIn(ValueFormat reading) {
    ValueRange range = new ValueRange(reading);
    extremes.forEach(value -> range.offer(Slice.of(value)));
    return range.ends();
  }
}
