package io.tenon.key.spelling;

import io.tenon.spec.KeyType;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a value looks like, apart from the rest of its column.
 *
 * @param notations the decimal marks or date patterns that read it; none if any will do
 * @param ambiguous whether they give different values
 * @param currency the sign of an amount's currency; else empty
 */
public record Spelling(Kind kind, List<String> notations, boolean ambiguous, String currency)
    implements Serializable {
  /** The kinds of value. */
  public enum Kind {
    /** Short text with no digit. */
    WORD,
    /** A number among numbers, and a word among words. */
    INFINITY,
    NUMBER,
    /** A number, unless the column is said to hold dates. */
    EIGHT_DIGITS,
    /** A number and a unit, which is a number if the whole column has that unit. */
    QUANTITY,
    /** A quantity with only digits and then letters, as a seat or a house number has too. */
    CODE,
    DATE,
    /** Dots or dashes and a two-digit year, as versions and codes have too. */
    SHORT_DATE,
    /** Like a date, but in none of the common patterns. */
    UNKNOWN_DATE,
    OTHER
  }

  static final Spelling WORD = of(Kind.WORD);
  static final Spelling INFINITY = of(Kind.INFINITY);
  static final Spelling OTHER = of(Kind.OTHER);

  static Spelling of(Kind kind, String... notations) {
    return new Spelling(kind, List.of(notations), notations.length > 1, "");
  }

  Spelling as(Kind other) {
    return new Spelling(other, notations, ambiguous, currency);
  }

  Spelling in(String currencySign) {
    return new Spelling(kind, notations, ambiguous, currencySign);
  }

  public Spelling withoutCurrency() {
    return in("");
  }

  public boolean hasUnit() {
    return kind == Kind.QUANTITY || kind == Kind.CODE;
  }

  public Spelling withoutUnit() {
    return hasUnit() ? as(Kind.NUMBER) : this;
  }

  /** {@code type} is {@code NUM} or {@code DATE}. */
  public boolean canBe(KeyType type) {
    return switch (kind) {
      case INFINITY, NUMBER -> type == KeyType.NUM;
      case DATE, SHORT_DATE -> type == KeyType.DATE;
      case EIGHT_DIGITS -> true;
      case WORD, QUANTITY, CODE, UNKNOWN_DATE, OTHER -> false;
    };
  }

  public List<String> notationsAs(KeyType type) {
    return kind == Kind.EIGHT_DIGITS && type == KeyType.DATE ? List.of("yyyyMMdd") : notations;
  }

  /** Whether it is a value of this type in this notation. */
  public boolean fits(KeyType type, String notation) {
    return canBe(type) && (notationsAs(type).isEmpty() || notationsAs(type).contains(notation));
  }

  /**
   * How many of its values to keep as examples. Advice is worked out from those without a reading.
   */
  int maxExamples() {
    return switch (kind) {
      case UNKNOWN_DATE -> 32;
      case OTHER -> ColumnEvidence.FEW_WORDS;
      default -> 1;
    };
  }

  public boolean isNumber() {
    return kind == Kind.NUMBER || kind == Kind.EIGHT_DIGITS;
  }

  public boolean isValue() {
    return isNumber() || isDate();
  }

  public boolean isDate() {
    return kind == Kind.DATE || kind == Kind.SHORT_DATE || kind == Kind.UNKNOWN_DATE;
  }

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Spelling that
        && kind == that.kind
        && ambiguous == that.ambiguous
        && notations.equals(that.notations)
        && currency.equals(that.currency);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), notations, ambiguous, currency);
  }
}
