package io.tenon.input;

import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.KeyType;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * The reading that a column's first values have suggested.
 *
 * @param doubts what later values may still change. They can always bring another currency
 * @param firm whether it stands unless it refuses a value, so that no other needs to be counted
 */
public record ValueGuess(
    int column, String name, ValueFormat format, Set<Doubt> doubts, boolean firm)
    implements Serializable {

  /** A property of the column that no option has fixed. */
  public enum Doubt {
    TYPE,
    /** The decimal mark, or the pattern of dates. */
    NOTATION,
    UNIT
  }

  public boolean isUntyped() {
    return doubts.contains(Doubt.TYPE);
  }

  ValueGuess reopened() {
    return new ValueGuess(column, name, format, doubts, false);
  }

  /** Whether a value with this spelling and unit shows that another reading may be needed. */
  boolean isContradictedBy(Spelling spelling, Slice unit) {
    KeyType type = format.type();
    if (type == KeyType.TEXT || spelling.kind() == Spelling.Kind.WORD) {
      return false;
    }
    Spelling bare = type == KeyType.NUM ? spelling.withoutUnit() : spelling;
    if (!bare.canBe(type)) {
      return isUntyped();
    }
    if (bare.isNumber() && !format.unit().equals(spelling.hasUnit() ? unit.toString() : "")) {
      return doubts.contains(Doubt.UNIT);
    }
    if (!bare.fits(type, format.notation())) {
      return doubts.contains(Doubt.NOTATION);
    }
    List<String> signs = format.currencySigns();
    return signs != null && !bare.currency().isEmpty() && !signs.contains(bare.currency());
  }
}
