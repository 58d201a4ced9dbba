package io.tenon.key;

import io.tenon.format.SpecText;
import java.io.Serializable;

/**
 * How the values of one column are understood. The driver fixes it, so every task agrees.
 *
 * @param argument a date's pattern, empty for ISO 8601, or a locale's tag
 */
public record Reading(KeyType type, String argument, NumberStyle style, Strays strays)
    implements Serializable {

  /** What becomes of a value that is no number or date in a column of them. */
  public enum Strays {
    REFUSED,
    /** It sorts as text, unless it is a number or date in another spelling. */
    WORDS_ONLY,
    /** It sorts as text, after the numbers. */
    TEXT,
    /** As {@link #TEXT}, and numbers of one value are then told apart by their text. */
    TEXT_AND_TIES
  }

  /** Equal as text is, but ordered as an untyped sort orders. */
  public static final Reading TEXT_IN_NUMBER_ORDER =
      numbers(NumberStyle.PLAIN, Strays.TEXT_AND_TIES);

  public static Reading of(KeyType type, String argument) {
    return new Reading(type, argument, NumberStyle.NO_COMMA, Strays.REFUSED);
  }

  static Reading numbers(NumberStyle style, Strays strays) {
    return new Reading(KeyType.NUM, "", style, strays);
  }

  ValueCodec newCodec() {
    ValueCodec codec =
        switch (type) {
          case UNTYPED, TEXT -> new TextCodec(TextCodec.Form.COMPOSED);
          case ALPHA -> new TextCodec(TextCodec.Form.AS_WRITTEN);
          case NOCASE -> new TextCodec(TextCodec.Form.FOLDED);
          case NATURAL -> new NaturalCodec();
          case LOCALE -> new CollatedCodec(argument);
          case NUM -> new NumberCodec(style);
          case DATE -> new DateCodec(argument);
          case BOOLEAN -> new BooleanCodec();
        };
    return strays == Strays.REFUSED ? codec : new LenientCodec(codec, strays);
  }

  public String describe() {
    String name = SpecText.spelling(type) + (argument.isEmpty() ? "" : "(" + argument + ")");
    boolean comma = type == KeyType.NUM && style == NumberStyle.COMMA;
    return name
        + (comma ? " with a decimal comma" : "")
        + (strays == Strays.REFUSED ? "" : ", then text");
  }
}
