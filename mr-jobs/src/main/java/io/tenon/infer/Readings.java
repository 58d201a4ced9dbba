package io.tenon.infer;

import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Zones;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.util.List;

/** What a {@link ColumnGuess} knows, for a command that shows readings and asks nothing. */
public final class Readings {
  private Readings() {}

  /**
   * The readings as numbers or dates that take every value but a few words, the usual one first.
   * Further values bring a new one only if all values so far were indifferent to the notation.
   */
  public static List<ValueFormat> fitting(ColumnEvidence all, ReadSpec options) {
    boolean hasUnit = !all.units().isEmpty();
    if (all.words().size() > ColumnEvidence.FEW_WORDS
        || all.units().size() > 1
        || (hasUnit && all.count(Spelling::isNumber) > 0)) {
      return List.of();
    }
    ColumnEvidence seen = all.withoutUnits();
    KeyType type = seen.count(Spelling::isDate) > 0 ? KeyType.DATE : KeyType.NUM;
    long values = seen.count(spelling -> spelling.kind() != Spelling.Kind.WORD);
    if (values == 0 || (type == KeyType.DATE && seen.count(Spelling::isNumber) > 0)) {
      return List.of();
    }
    return guess(options).bestNotations(type, seen).stream()
        .limit(hasNotation(seen) ? Long.MAX_VALUE : 1)
        .filter(notation -> seen.count(spelling -> spelling.fits(type, notation)) == values)
        .map(notation -> formatOf(type, notation).in(Zones.of(options.zone())))
        .map(format -> hasUnit ? format.withUnit(all.units().get(0)) : format)
        .toList();
  }

  /** Whether a decimal mark or a pattern is needed to read the values. */
  public static boolean hasNotation(ColumnEvidence seen) {
    return seen.count(spelling -> !spelling.notations().isEmpty()) > 0;
  }

  /** The reading of this type that takes the most values. */
  public static ValueFormat widest(KeyType type, ColumnEvidence seen, ReadSpec options) {
    return formatOf(type, guess(options).bestNotations(type, seen).get(0));
  }

  /** Whether a key without a type would take the values for text, and have no question. */
  public static boolean arePlainlyText(ColumnEvidence seen, ReadSpec options) {
    return guess(options).judge(seen).equals(new ColumnGuess.Verdict(ValueFormat.TEXT, null));
  }

  /** The column of a schema that gives this reading, and neither rounds nor refuses a value. */
  public static Column declare(
      String name, ValueFormat format, ColumnEvidence seen, boolean hasDateCells) {
    if (format.type() == KeyType.NUM) {
      boolean hasInfinity = seen.count(spelling -> spelling.kind() == Spelling.Kind.INFINITY) > 0;
      return Column.of(name, hasInfinity ? Column.Type.DOUBLE : Column.Type.DECIMAL);
    }
    if (format.type() != KeyType.DATE) {
      return Column.of(name, Column.Type.STRING);
    }
    // A pattern in a schema refuses ISO 8601 text, which a date without one takes beside others.
    boolean hasIsoText =
        !hasDateCells
            && seen.count(spelling -> spelling.isDate() && spelling.fits(KeyType.DATE, "")) > 0;
    return new Column(name, Column.Type.DATE, hasIsoText ? "" : format.argument());
  }

  private static ValueFormat formatOf(KeyType type, String notation) {
    return ColumnGuess.formatOf(type, notation, ValueFormat.Fallback.WORDS);
  }

  /** This guess's questions are never shown, so its names are placeholders. */
  private static ColumnGuess guess(ReadSpec options) {
    return new ColumnGuess(
        "input", options, false, false, 0, "column", KeyType.UNTYPED, KeyResolver.Need.VALUE);
  }
}
