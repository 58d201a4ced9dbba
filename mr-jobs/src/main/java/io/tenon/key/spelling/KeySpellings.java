package io.tenon.key.spelling;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.Quantity;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks more closely than the {@link SpellingDetector} does, at the values of a column that is to
 * be compared: it finds units, and dates that no calendar has. One for each thread.
 */
public final class KeySpellings {
  /** The detector makes new instances whenever it has had to forget its shapes. */
  static final int MAX_INSTANCES = 4096;

  private final SpellingDetector detector;
  private final boolean checksDates;
  private final Quantity quantity = new Quantity();
  private final IdentityHashMap<Spelling, List<Spelling>> withUnits = new IdentityHashMap<>();
  private final Map<String, DateCodec> dates = new HashMap<>();
  private final ByteSink scratch = new ByteSink(16);

  /** Without {@code checksDates}, 31 February passes, and no date is parsed. */
  public KeySpellings(SpellingDetector detector, boolean checksDates) {
    this.detector = detector;
    this.checksDates = checksDates;
  }

  /** The value must be trimmed, and not empty. */
  public Spelling of(Slice value) {
    if (SpellingDetector.startsAsText(value.bytes(), value.from(), value.to())) {
      return SpellingDetector.ofText(value);
    }
    Spelling spelling = detector.of(value);
    if (spelling.kind() == Spelling.Kind.OTHER) {
      return quantity.split(value) ? withUnit(detector.of(quantity.number())) : spelling;
    }
    return checksDates && spelling.isDate() ? inCalendar(spelling, value) : spelling;
  }

  /**
   * The value's shape if all values of one variant have this spelling, which {@link #of} has just
   * given it; else null.
   */
  SpellingDetector.@Nullable Shape shapeThatDecides(Slice value, Spelling spelling) {
    SpellingDetector.Shape shape = detector.shapeOf(value);
    boolean decides =
        shape != null
            && shape.variants() > 0
            && !spelling.hasUnit()
            && !(checksDates && shape.of(value).isDate());
    return decides ? shape : null;
  }

  /** The unit of the last value, if its spelling {@link Spelling#hasUnit has one}. */
  public Slice unit() {
    return quantity.unit();
  }

  private Spelling withUnit(Spelling number) {
    if (!number.isNumber()) {
      return Spelling.OTHER;
    }
    if (withUnits.size() > MAX_INSTANCES) {
      withUnits.clear();
    }
    return withUnits
        .computeIfAbsent(
            number, bare -> List.of(bare.as(Spelling.Kind.QUANTITY), bare.as(Spelling.Kind.CODE)))
        .get(quantity.looksLikeCode() ? 1 : 0);
  }

  /** The spelling with only the patterns that give a date. */
  private Spelling inCalendar(Spelling date, Slice value) {
    List<String> patterns = date.notations();
    if (patterns.isEmpty()) {
      return date.kind() == Spelling.Kind.UNKNOWN_DATE || reads("", value) ? date : Spelling.OTHER;
    }
    for (int i = 0; i < patterns.size(); i++) {
      if (!reads(patterns.get(i), value)) {
        List<String> fitting = patterns.stream().filter(other -> reads(other, value)).toList();
        return fitting.isEmpty()
            ? Spelling.OTHER
            : new Spelling(date.kind(), fitting, date.ambiguous() && fitting.size() > 1, "");
      }
    }
    return date;
  }

  private boolean reads(String pattern, Slice value) {
    return dates
        .computeIfAbsent(pattern, own -> new DateCodec(own, /* alsoIso= */ true))
        .encode(value, scratch.clear());
  }
}
