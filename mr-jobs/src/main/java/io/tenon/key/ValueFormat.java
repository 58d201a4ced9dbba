package io.tenon.key;

import static java.util.Objects.requireNonNull;

import io.tenon.key.codec.BooleanCodec;
import io.tenon.key.codec.CollatedCodec;
import io.tenon.key.codec.ColumnCodec;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NaturalCodec;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberColumnCodec;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.NumbersFirstCodec;
import io.tenon.key.codec.Quantity;
import io.tenon.key.codec.TextCodec;
import io.tenon.key.codec.TextColumnCodec;
import io.tenon.key.codec.Utf16Codec;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.codec.Zones;
import io.tenon.spec.KeyType;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one column are understood. The driver fixes it, so every task agrees.
 *
 * @param argument a date's pattern, empty for ISO 8601, or a locale's tag
 * @param unit what every number ends in; empty for nothing
 * @param currencySigns all that the compared columns hold; null if any may come, and is ignored
 */
public record ValueFormat(
    KeyType type,
    String argument,
    NumberStyle style,
    Fallback fallback,
    String unit,
    @Nullable List<String> currencySigns,
    Zones zones)
    implements Serializable {
  /** What becomes of a value that is no number or date in a column of them. */
  public enum Fallback {
    REFUSED,
    /** It is refused, and so is a number that cannot be added up. */
    REFUSED_UNLESS_COMPUTABLE,
    /** A word sorts next to the nulls, and anything else is refused. */
    WORDS,
    /** It sorts as text, after the numbers. */
    TEXT,
    /** As {@link #TEXT}, and numbers of one value are then told apart by their text. */
    TEXT_AND_TIES
  }

  public static final ValueFormat TEXT = of(KeyType.TEXT, "");

  /** Equal as text is, but with plain numbers in the order of their values. */
  public static final ValueFormat TEXT_IN_NUMBER_ORDER =
      numbers(NumberStyle.PLAIN, Fallback.TEXT_AND_TIES);

  public static ValueFormat of(KeyType type, String argument) {
    return new ValueFormat(
        type, argument, NumberStyle.NO_COMMA, Fallback.REFUSED, "", null, Zones.NONE);
  }

  public static ValueFormat numbers(NumberStyle style, Fallback fallback) {
    return new ValueFormat(KeyType.NUM, "", style, fallback, "", null, Zones.NONE);
  }

  public static ValueFormat dates(String pattern, Fallback fallback) {
    return new ValueFormat(
        KeyType.DATE, pattern, NumberStyle.NO_COMMA, fallback, "", null, Zones.NONE);
  }

  ValueFormat withStyle(NumberStyle other) {
    return new ValueFormat(type, argument, other, fallback, unit, currencySigns, zones);
  }

  public ValueFormat withUnit(String other) {
    return new ValueFormat(type, argument, style, fallback, other, currencySigns, zones);
  }

  public ValueFormat withCurrencySigns(@Nullable List<String> signs) {
    return new ValueFormat(type, argument, style, fallback, unit, signs, zones);
  }

  /** This format in these zones, which matter only to dates. */
  public ValueFormat in(Zones other) {
    return type == KeyType.DATE
        ? new ValueFormat(type, argument, style, fallback, unit, currencySigns, other)
        : this;
  }

  /** This format, refusing the numbers that cannot be added up or subtracted. */
  public ValueFormat computable() {
    return type == KeyType.NUM
        ? new ValueFormat(
            type, argument, style, Fallback.REFUSED_UNLESS_COMPUTABLE, unit, currencySigns, zones)
        : this;
  }

  /** Whether its unit, if it has one, may be ignored against numbers that are read like this. */
  boolean allowsOtherUnit(ValueFormat other) {
    if (unit.isEmpty() || !other.unit.isEmpty()) {
      return unit.isEmpty() || unit.equals(other.unit);
    }
    return !Quantity.changesValue(unit) && (hasCurrency() || !other.hasCurrency());
  }

  /** The signs that its values can have; null if any may come. Plain numbers can have none. */
  @Nullable List<String> knownCurrencySigns() {
    return currencySigns == null && style == NumberStyle.PLAIN ? List.of() : currencySigns;
  }

  private boolean hasCurrency() {
    return currencySigns != null && !currencySigns.isEmpty();
  }

  String describeUnit() {
    if (unit.isEmpty() && !hasCurrency()) {
      return "without a unit";
    }
    return "in " + Messages.quote(unit.isEmpty() ? requireNonNull(currencySigns).get(0) : unit);
  }

  /** Whether any text is one of its values. */
  boolean takesAnyText() {
    return type.isText() || fallback == Fallback.TEXT || fallback == Fallback.TEXT_AND_TIES;
  }

  /** Whether amounts are equal only if their currencies are. */
  public boolean tellsCurrenciesApart() {
    return currencySigns != null && CurrencySigns.nameSeveral(currencySigns);
  }

  /** The decimal mark of numbers, or the pattern of dates. */
  public String notation() {
    return type == KeyType.NUM ? style.decimalMark() : argument;
  }

  public NumberCodec newNumberCodec() {
    return new NumberCodec(
        style, unit, currencySigns, fallback == Fallback.REFUSED_UNLESS_COMPUTABLE);
  }

  public DateCodec newDateCodec() {
    return new DateCodec(argument, /* alsoIso= */ true, zones);
  }

  public ValueCodec newCodec() {
    ValueCodec codec =
        switch (type) {
          case UNTYPED, TEXT -> new TextCodec(TextCodec.Form.COMPOSED);
          case ALPHA -> new TextCodec(TextCodec.Form.AS_WRITTEN);
          case UTF16 -> new Utf16Codec();
          case NOCASE, LOOSE -> new TextCodec(TextCodec.Form.FOLDED);
          case NATURAL -> new NaturalCodec(TextCodec.Form.COMPOSED);
          case LOCALE -> new CollatedCodec(argument);
          case NUM -> newNumberCodec();
          case DATE -> newDateCodec();
          case BOOLEAN -> new BooleanCodec();
        };
    return switch (fallback) {
      case REFUSED, REFUSED_UNLESS_COMPUTABLE, WORDS -> codec;
      case TEXT, TEXT_AND_TIES -> new NumbersFirstCodec(codec, fallback == Fallback.TEXT_AND_TIES);
    };
  }

  /**
   * The column codecs that, one after the other, write the same bytes as {@link #newCodec}. The
   * list is empty if values can only be encoded one by one.
   */
  public List<ColumnCodec> newColumnCodecs() {
    ColumnCodec text = new TextColumnCodec(TextCodec.Form.COMPOSED);
    return switch (type) {
      case UNTYPED, TEXT -> List.of(text);
      case ALPHA -> List.of(new TextColumnCodec(TextCodec.Form.AS_WRITTEN));
      case NOCASE -> List.of(new TextColumnCodec(TextCodec.Form.FOLDED));
      case NUM -> {
        boolean ties = fallback == Fallback.TEXT_AND_TIES;
        ColumnCodec numbers = new NumberColumnCodec(newNumberCodec(), ties);
        yield ties ? List.of(numbers, text) : List.of(numbers);
      }
      case DATE -> fallback == Fallback.TEXT_AND_TIES ? List.of() : List.of(newDateCodec());
      case UTF16, LOOSE, NATURAL, LOCALE, BOOLEAN -> List.of();
    };
  }

  public String describe() {
    return switch (type) {
      case NUM ->
          "numbers"
              + (unit.isEmpty() ? "" : " in " + Messages.quote(unit))
              + (style == NumberStyle.COMMA ? " with a decimal comma" : "")
              + (tellsCurrenciesApart() ? ", then by currency" : "")
              + (fallback == Fallback.TEXT || fallback == Fallback.TEXT_AND_TIES
                  ? ", then text"
                  : "");
      case DATE ->
          "dates"
              + (argument.isEmpty() ? "" : " like " + argument)
              + (zones.ofTimes().isEmpty() ? "" : " in " + zones.ofTimes());
      default -> ListSyntax.call(type, argument);
    };
  }
}
