package io.tenon.key;

import io.tenon.key.codec.BooleanCodec;
import io.tenon.key.codec.CollatedCodec;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NaturalCodec;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.NumbersFirstCodec;
import io.tenon.key.codec.TextCodec;
import io.tenon.key.codec.Utf16Codec;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.KeyType;
import io.tenon.text.ListSyntax;
import java.io.Serializable;

/**
 * How the values of one column are understood. The driver fixes it, so every task agrees.
 *
 * @param argument a date's pattern, empty for ISO 8601, or a locale's tag
 */
public record ValueFormat(KeyType type, String argument, NumberStyle style, Fallback fallback)
    implements Serializable {
  /** What becomes of a value that is no number or date in a column of them. */
  public enum Fallback {
    REFUSED,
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
    return new ValueFormat(type, argument, NumberStyle.NO_COMMA, Fallback.REFUSED);
  }

  public static ValueFormat numbers(NumberStyle style, Fallback fallback) {
    return new ValueFormat(KeyType.NUM, "", style, fallback);
  }

  public static ValueFormat dates(String pattern, Fallback fallback) {
    return new ValueFormat(KeyType.DATE, pattern, NumberStyle.NO_COMMA, fallback);
  }

  /** The decimal mark of numbers, or the pattern of dates. */
  public String notation() {
    return type == KeyType.NUM ? style.decimalMark() : argument;
  }

  /** Whether such a value shows that the column may need another reading. */
  public boolean isContradictedBy(Spelling spelling) {
    if (type == KeyType.TEXT || spelling.kind() == Spelling.Kind.WORD) {
      return false;
    }
    return spelling.canBe(type) ? !spelling.fits(type, notation()) : fallback == Fallback.WORDS;
  }

  ValueCodec newCodec() {
    ValueCodec codec =
        switch (type) {
          case UNTYPED, TEXT -> new TextCodec(TextCodec.Form.COMPOSED);
          case ALPHA -> new TextCodec(TextCodec.Form.AS_WRITTEN);
          case UTF16 -> new Utf16Codec();
          case NOCASE -> new TextCodec(TextCodec.Form.FOLDED);
          case NATURAL -> new NaturalCodec();
          case LOCALE -> new CollatedCodec(argument);
          case NUM -> new NumberCodec(style);
          case DATE -> new DateCodec(argument, /* alsoIso= */ true);
          case BOOLEAN -> new BooleanCodec();
        };
    return switch (fallback) {
      case REFUSED, WORDS -> codec;
      case TEXT, TEXT_AND_TIES -> new NumbersFirstCodec(codec, fallback == Fallback.TEXT_AND_TIES);
    };
  }

  public String describe() {
    return switch (type) {
      case NUM ->
          "numbers"
              + (style == NumberStyle.COMMA ? " with a decimal comma" : "")
              + (fallback == Fallback.TEXT || fallback == Fallback.TEXT_AND_TIES
                  ? ", then text"
                  : "");
      case DATE -> "dates" + (argument.isEmpty() ? "" : " like " + argument);
      default -> ListSyntax.call(type, argument);
    };
  }
}
