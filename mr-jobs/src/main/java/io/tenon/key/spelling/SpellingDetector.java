package io.tenon.key.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.codec.IsoDate;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.ShapeTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tells a value's {@link Spelling}, fast enough to be asked about every row. The parsers see each
 * {@link ShapeTable shape} once. One for each thread.
 */
public final class SpellingDetector {
  private static final int MAX_WORD_BYTES = 32;
  private static final int MAX_DATE_BYTES = 64;
  private static final byte[] BY_ZERO = "/0!".getBytes(UTF_8);
  private static final byte[] NUMBERED_ERROR = "Err:".getBytes(UTF_8);

  /** All values of one shape. Only for a date does it matter which digits they have. */
  @FunctionalInterface
  interface Shape {
    Spelling of(Slice value);

    /**
     * Into how many classes, each of one spelling, its digits divide it; 0 if that is not known.
     */
    default int variants() {
      return 0;
    }

    default int variantOf(byte[] bytes, int from) {
      return 0;
    }
  }

  private record Constant(Spelling spelling) implements Shape {
    @Override
    public Spelling of(Slice value) {
      return spelling;
    }

    @Override
    public int variants() {
      return 1;
    }
  }

  private ShapeTable table = new ShapeTable();
  private final @Nullable Shape[] shapes = new Shape[ShapeTable.MAX_SHAPES];

  /** The value must be trimmed, and not empty. */
  public Spelling of(Slice value) {
    Shape shape = shapeOf(value);
    return shape != null ? shape.of(value) : ofText(value);
  }

  /** Null for most text, which has too many shapes to keep. */
  @Nullable Shape shapeOf(Slice value) {
    if (startsAsText(value.bytes(), value.from(), value.to())) {
      return null;
    }
    int number = table.numberOf(value);
    if (shapes[number] != null) {
      return shapes[number];
    }
    if (number == ShapeTable.UNKNOWN) {
      table = new ShapeTable();
      Arrays.fill(shapes, null);
      return shapeOf(value);
    }
    shapes[number] = isText(value) ? constant(ofText(value)) : examine(value);
    return shapes[number];
  }

  /** Most text is told by its first letters. */
  static boolean startsAsText(byte[] bytes, int from, int to) {
    return ValueTokens.startsOtherText(bytes, from, from, to);
  }

  /** Whether it has letters that no number or date has. After a time, any may follow. */
  private static boolean isText(Slice value) {
    byte[] bytes = value.bytes();
    boolean hasDigit = false;
    for (int at = value.from(); at < value.to(); at++) {
      byte b = bytes[at];
      if (b == ':' && hasDigit) {
        return value.length() > MAX_DATE_BYTES;
      }
      if ((b > ':' || b < 0) && ValueTokens.startsOtherText(bytes, value.from(), at, value.to())) {
        return true;
      }
      hasDigit |= NumberParser.isDigit(b);
    }
    return false;
  }

  static Spelling ofText(Slice value) {
    if (!isWord(value)) {
      return Spelling.OTHER;
    }
    return NumberParser.isInfinity(value) ? Spelling.INFINITY : Spelling.WORD;
  }

  /** Short text with no digit, or one of the errors of a spreadsheet that have some. */
  public static boolean isWord(Slice value) {
    return (value.length() <= MAX_WORD_BYTES && !ValueTokens.hasDigit(value))
        || isSpreadsheetError(value);
  }

  /** {@code #DIV/0!} in any language, and LibreOffice's {@code Err:502}. */
  private static boolean isSpreadsheetError(Slice value) {
    byte[] bytes = value.bytes();
    return bytes[value.from()] == '#'
        ? value.length() > BY_ZERO.length
            && value.length() <= MAX_WORD_BYTES
            && Swar.startsWith(bytes, value.to() - BY_ZERO.length, value.to(), BY_ZERO)
        : value.length() == NUMBERED_ERROR.length + 3
            && Swar.startsWith(bytes, value.from(), value.to(), NUMBERED_ERROR);
  }

  private static Shape examine(Slice value) {
    byte[] bytes = value.toArray();
    boolean hasDigit = false;
    for (int at = 0; at < bytes.length; at++) {
      if (NumberParser.isDigit(bytes[at])) {
        // No group of thousands follows a leading zero.
        bytes[at] = (byte) (hasDigit || bytes[at] != '0' ? '1' : '0');
        hasDigit = true;
      }
    }
    Slice shape = Slice.of(bytes);
    Shape number = NumberParser.isInfinity(shape) ? null : ofNumber(shape);
    if (number != null) {
      return number;
    }
    if (!hasDigit || bytes.length > MAX_DATE_BYTES) {
      return constant(ofText(shape));
    }
    return new IsoDate().parse(shape)
        ? constant(Spelling.of(Spelling.Kind.DATE))
        : DateSpellings.of(shape.toString());
  }

  static Shape constant(Spelling spelling) {
    return new Constant(spelling);
  }

  private static @Nullable Shape ofNumber(Slice shape) {
    NumberParser point = new NumberParser(NumberStyle.POINT);
    NumberParser comma = new NumberParser(NumberStyle.COMMA);
    boolean byPoint = point.parse(shape) || point.isOutOfRange();
    boolean byComma = comma.parse(shape) || comma.isOutOfRange();
    if (!byPoint && !byComma) {
      return null;
    }
    Spelling bare;
    if (byPoint != byComma) {
      bare = Spelling.of(Spelling.Kind.NUMBER, byPoint ? "." : ",");
    } else if (point.exponent() != comma.exponent()) {
      // The mark that it has comes first.
      bare =
          point.exponent() < comma.exponent()
              ? Spelling.of(Spelling.Kind.NUMBER, ".", ",")
              : Spelling.of(Spelling.Kind.NUMBER, ",", ".");
    } else {
      boolean eight = shape.toString().equals("11111111");
      bare = Spelling.of(eight ? Spelling.Kind.EIGHT_DIGITS : Spelling.Kind.NUMBER);
    }
    NumberParser parser = byPoint ? point : comma;
    Spelling spelling = bare.in(parser.currency().toString());
    // With so long an exponent, the digits decide. Hexadecimal ids have this shape too.
    return parser.isOutOfRange()
        ? value -> parser.parse(value) ? spelling : Spelling.OTHER
        : constant(spelling);
  }
}
