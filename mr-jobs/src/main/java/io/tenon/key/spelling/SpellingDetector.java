package io.tenon.key.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.codec.IsoDate;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.codec.NumberStyle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tells a value's {@link Spelling}, fast enough to be asked about every row. Values that differ
 * only in their digits have one shape, and the parsers see each shape once. One for each thread.
 */
public final class SpellingDetector {
  private static final int MAX_WORD_BYTES = 32;
  private static final int MAX_DATE_BYTES = 64;
  private static final byte[] BY_ZERO = "/0!".getBytes(UTF_8);
  private static final byte[] NUMBERED_ERROR = "Err:".getBytes(UTF_8);
  private static final int SLOTS = 1024;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** All values of one shape. Only for a date does it matter which digits they have. */
  @FunctionalInterface
  interface Shape {
    Spelling of(Slice value);
  }

  private final long[] hashes = new long[SLOTS];
  private final @Nullable Shape[] shapes = new Shape[SLOTS];
  private int shapeCount;

  /** The value must be trimmed, and not empty. */
  public Spelling of(Slice value) {
    // Long text is told sooner by its first letters than by its hash.
    if (value.length() > 2 * Long.BYTES && isText(value)) {
      return ofText(value);
    }
    long hash = hashOfShape(value);
    int slot = (int) (hash >>> 40) & (SLOTS - 1);
    for (Shape known = shapes[slot]; known != null; known = shapes[slot]) {
      if (hashes[slot] == hash) {
        return known.of(value);
      }
      slot = (slot + 1) & (SLOTS - 1);
    }
    return isText(value) ? ofText(value) : learn(value, hash, slot).of(value);
  }

  /** Takes eight bytes at a time. Of the digits, it keeps only whether the first is zero. */
  private static long hashOfShape(Slice value) {
    long hash = value.length();
    boolean hasDigit = false;
    for (int at = value.from(); at < value.to(); at += Long.BYTES) {
      long word = Swar.prefix(value.bytes(), at, value.to());
      long distance = word ^ '0' * Swar.LANES;
      long digits =
          ~(((distance & ~Swar.HIGH_BITS) + (0x80 - 10) * Swar.LANES) | distance) & Swar.HIGH_BITS;
      long kept = word & ~((digits >>> 7) * 0x0F);
      if (!hasDigit && digits != 0) {
        hasDigit = true;
        long first = Long.highestOneBit(digits) >>> 7;
        kept |= (distance & first * 0x0F) == 0 ? first : 0;
      }
      hash = (hash ^ kept) * MULTIPLIER;
      hash ^= hash >>> 32;
    }
    return hash * MULTIPLIER;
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

  private static Spelling ofText(Slice value) {
    if (!isWord(value)) {
      return Spelling.OTHER;
    }
    return NumberParser.isInfinity(value) ? Spelling.INFINITY : Spelling.WORD;
  }

  /** Short text with no digit, or one of the errors of a spreadsheet that have some. */
  public static boolean isWord(Slice value) {
    boolean word = value.length() <= MAX_WORD_BYTES;
    for (int at = value.from(); word && at < value.to(); at++) {
      word = !ValueTokens.startsDigit(value.bytes(), at);
    }
    return word || isSpreadsheetError(value);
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

  private Shape learn(Slice value, long hash, int slot) {
    Shape shape = examine(value);
    if (++shapeCount > SLOTS / 2) {
      Arrays.fill(shapes, null);
      shapeCount = 0;
    } else {
      hashes[slot] = hash;
      shapes[slot] = shape;
    }
    return shape;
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
    return value -> spelling;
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
