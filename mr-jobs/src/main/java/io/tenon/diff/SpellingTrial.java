package io.tenon.diff;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.infer.Sniffer;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.Nearness;
import io.tenon.key.Placeholders;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.ValueTolerance;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Tries types and tolerances on the sampled changes of one column, to find what makes most of them
 * equal.
 */
final class SpellingTrial {
  /** Of two that clear as many, the earlier is taken. */
  private static final List<KeyType> CANDIDATES =
      List.of(
          KeyType.TEXT, KeyType.NOCASE, KeyType.NUM, KeyType.DATE, KeyType.LOOSE, KeyType.BOOLEAN);

  /** So many first rows show whether a type suits the cells that have not changed. */
  private static final int FIRST_ROWS = 100;

  /** Up to so many distinct values that a type refuses may be marks for a missing one, or slips. */
  private static final int MAX_REFUSED = 2;

  /**
   * What a type would do.
   *
   * @param cleared how many of the sampled changes it would make equal or tolerate
   * @param refused a value that would make a bad row; null if none was seen
   */
  record Outcome(
      KeyType type, @Nullable ValueTolerance tolerance, int cleared, @Nullable String refused) {}

  /**
   * One side's values as a type encodes them. A null is empty, and a value that it refuses is null.
   */
  private record Encoded(List<@Nullable Slice> values, @Nullable String refused) {
    List<BigDecimal> decoded(Nearness reader) {
      List<BigDecimal> decoded = new ArrayList<>();
      for (Slice value : values) {
        if (value != null && !value.isEmpty()) {
          decoded.add(reader.valueAt(value.bytes(), 0));
        }
      }
      return decoded;
    }
  }

  private final ComparedColumn column;
  private final long pairs;

  /** For each side, the sampled values and then those of the first rows. */
  private final List<List<String>> values = new ArrayList<>();

  private final List<KeyResolver> readings = new ArrayList<>();
  private final int sampled;

  SpellingTrial(
      ComparedColumn column, List<ChangedCells.Sampled> sample, long pairs, List<Sniffer> inputs) {
    this.column = column;
    this.pairs = pairs;
    sampled = sample.size();
    for (Side side : Side.values()) {
      Sniffer input = inputs.get(side.index());
      List<String> own = new ArrayList<>();
      sample.forEach(cell -> own.add(side == Side.LEFT ? cell.left() : cell.right()));
      input.firstRows().stream()
          .limit(FIRST_ROWS)
          .forEach(row -> own.add(row.get(column.of(side).column())));
      values.add(own);
      readings.add(input.trialKeys(own));
    }
  }

  /**
   * Whether a whole number has zeros before it on one side only. In a code, that is a loss and no
   * spelling.
   */
  boolean differsInLeadingZeros() {
    return IntStream.range(0, sampled)
        .anyMatch(
            cell -> {
              String left = values.get(0).get(cell).strip();
              String right = values.get(1).get(cell).strip();
              return StringUtils.isNumeric(left)
                  && StringUtils.isNumeric(right)
                  && left.length() != right.length()
                  && StringUtils.stripStart(left, "0").equals(StringUtils.stripStart(right, "0"));
            });
  }

  boolean differsInCurrencySigns() {
    return !signsOf(Side.LEFT).equals(signsOf(Side.RIGHT));
  }

  private List<String> signsOf(Side side) {
    return requireNonNullElse(
        readings.get(side.index()).amounts(column.of(side).column()).format().currencySigns(),
        List.of());
  }

  /**
   * A word such as {@code NULL} that this side has where the other is empty; null if it has none.
   */
  @Nullable String wordForMissing(Side side) {
    return IntStream.range(0, sampled)
        .filter(cell -> values.get(side.other().index()).get(cell).isEmpty())
        .mapToObj(values.get(side.index())::get)
        .filter(
            value ->
                Placeholders.includes(Slice.of(value)) && SpellingDetector.isWord(Slice.of(value)))
        .findFirst()
        .orElse(null);
  }

  /** Null if nothing clears any. A column that has been given a type other than text keeps it. */
  @Nullable Outcome best() {
    KeyType given = column.left().format().type();
    Outcome best = null;
    for (KeyType type : given.isText() ? CANDIDATES : List.of(given)) {
      int cleared = best == null ? 0 : best.cleared();
      Outcome outcome = cleared == sampled ? null : attempt(type);
      best = outcome != null && outcome.cleared() > cleared ? outcome : best;
    }
    return best;
  }

  private @Nullable Outcome attempt(KeyType type) {
    JoinKeys key;
    try {
      key =
          JoinKeys.resolve(
              "--as",
              KeySpec.of(column.name()).withType(type),
              column.columns(),
              readings.get(0),
              readings.get(1));
    } catch (BadInputException unitsDiffer) {
      return null;
    }
    // House 12A is not house 12.
    if (!formatOf(key, Side.LEFT).unit().equals(formatOf(key, Side.RIGHT).unit())) {
      return null;
    }
    Outcome near = outcomeOf(key, true);
    // Only a tolerance refuses the numbers that cannot be subtracted, such as Infinity.
    boolean mayRefuseTooMuch =
        type == KeyType.NUM
            && (near == null || (near.tolerance() == null && near.refused() != null));
    return mayRefuseTooMuch ? outcomeOf(key, false) : near;
  }

  private static ValueFormat formatOf(JoinKeys key, Side side) {
    return key.of(side).parts().get(0).format();
  }

  private @Nullable Outcome outcomeOf(JoinKeys key, boolean mayTolerate) {
    Encoded lefts = encode(key, Side.LEFT, mayTolerate);
    Encoded rights = lefts == null ? null : encode(key, Side.RIGHT, mayTolerate);
    if (lefts == null || rights == null) {
      return null;
    }
    ValueFormat format = formatOf(key, Side.LEFT);
    KeyType type = format.type();
    boolean hasDistances =
        mayTolerate
            && ((type == KeyType.NUM && !format.tellsCurrenciesApart()) || type == KeyType.DATE);
    Nearness reader = new Nearness(format, ValueTolerance.NONE);
    Rounding rounding =
        new Rounding(
            pairs,
            hasDistances ? lefts.decoded(reader) : List.of(),
            hasDistances ? rights.decoded(reader) : List.of());
    int cleared = 0;
    for (int cell = 0; cell < sampled; cell++) {
      Slice left = lefts.values().get(cell);
      Slice right = rights.values().get(cell);
      if (left != null && right != null && left.contentEquals(right)) {
        cleared++;
      } else if (hasDistances
          && left != null
          && right != null
          && !left.isEmpty()
          && !right.isEmpty()) {
        rounding.add(
            reader.valueAt(left.bytes(), 0),
            reader.valueAt(right.bytes(), 0),
            values.get(0).get(cell).length() != values.get(1).get(cell).length());
      }
    }
    BigDecimal bound = rounding.tolerance();
    String refused = lefts.refused() != null ? lefts.refused() : rights.refused();
    if (bound == null) {
      return new Outcome(type, null, cleared, refused);
    }
    cleared += rounding.cellsWithin(bound);
    ValueTolerance.Unit unit =
        type == KeyType.DATE ? ValueTolerance.Unit.SECONDS : ValueTolerance.Unit.NUMBER;
    return new Outcome(
        type, new ValueTolerance(bound.negate(), bound, BigDecimal.ZERO, unit), cleared, refused);
  }

  /** Null if the type refuses so many values that the column is not of that type. */
  private @Nullable Encoded encode(JoinKeys key, Side side, boolean isComputed) {
    Key.Part part = key.of(side).parts().get(0);
    KeyEncoder encoder =
        new KeyEncoder(
            key.of(side).withPart(0, isComputed ? part.with(part.format().computable()) : part));
    List<@Nullable Slice> encoded = new ArrayList<>();
    Set<String> refused = new TreeSet<>();
    for (String value : values.get(side.index())) {
      try {
        Slice bytes = encoder.encode(anyColumn -> Slice.of(value));
        encoded.add(encoder.hasNull() ? new Slice() : Slice.of(bytes.toArray()));
      } catch (BadValueException e) {
        encoded.add(null);
        refused.add(value.strip());
        if (refused.size() > MAX_REFUSED) {
          return null;
        }
      }
    }
    return new Encoded(encoded, refused.stream().findFirst().orElse(null));
  }
}
