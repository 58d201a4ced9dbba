package io.tenon.key;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.FloatRounding;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.codec.ShapeTable;
import io.tenon.key.codec.ValueCodec;
import io.tenon.spec.Column;
import io.tenon.text.ListSyntax;
import java.math.BigInteger;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Checks the values of one column against its type in a schema. */
final class ColumnCheck {
  /** A number with at most this many digits is never rounded, unless it is next to zero. */
  private static final int SURE_FLOAT_DIGITS = 6;

  private static final int SURE_DOUBLE_DIGITS = 15;
  private static final int LEAST_SURE_EXPONENT = -37;

  private final Key.Part part;
  private final Column declared;
  private final int precision;
  private final int scale;
  private final ValueCodec codec;
  private final NullMatcher nulls;
  private final boolean refusesRounding;
  private final KeySlots slots;
  private final ByteSink scratch = new ByteSink();

  /** The shapes of numbers that have been tried, and those of them whose values all pass. */
  private final BitSet tried = new BitSet();

  private final boolean[] safe = new boolean[ShapeTable.MAX_SHAPES];

  ColumnCheck(
      Key.Part part,
      Column declared,
      NullMatcher nulls,
      boolean storesDates,
      boolean refusesRounding,
      KeySlots slots) {
    this.part = part;
    this.declared = declared;
    this.nulls = nulls;
    this.slots = slots;
    precision = declared.precision();
    scale = declared.scale();
    Column.Type type = declared.type();
    this.refusesRounding =
        refusesRounding && (type == Column.Type.FLOAT || type == Column.Type.DOUBLE);
    codec =
        declared.pattern().isEmpty() || type != Column.Type.DATE
            ? part.format().newCodec()
            : new DateCodec(declared.pattern(), /* alsoIso= */ storesDates);
  }

  int column() {
    return part.column();
  }

  boolean passesAll(ColumnValues values) {
    if (codec instanceof NumberCodec number) {
      return numbersPass(values, number);
    }
    boolean areDates = codec instanceof DateCodec;
    if (codec instanceof DateCodec dates) {
      slots.reset(values.size(), dates.maxBytes(values.maxLength()));
      dates.encodeAll(values, slots);
    }
    for (int row = 0; row < values.size(); row++) {
      if ((!areDates || slots.deferred[row]) && refusalOf(values.get(row)) != null) {
        return false;
      }
    }
    return true;
  }

  private boolean numbersPass(ColumnValues values, NumberCodec number) {
    int[] shapes = values.shapes();
    for (int row = 0; row < values.size(); row++) {
      int shape = shapes[row];
      if (!safe[shape]) {
        if (refusalOf(values.get(row)) != null) {
          return false;
        }
        if (shape != ShapeTable.UNKNOWN && !tried.get(shape)) {
          tried.set(shape);
          safe[shape] = passesWithNines(values.get(row), number);
        }
      }
    }
    return true;
  }

  /** No number of a shape is larger or has more digits than the one that is all nines. */
  private boolean passesWithNines(Slice value, NumberCodec number) {
    // A first zero belongs to the shape.
    Slice nines = Slice.of(value.toString().replaceAll("\\d", "9"));
    if (value.toString().matches("(?s)\\D*0.*")) {
      nines = Slice.of(nines.toString().replaceFirst("9", "0"));
    }
    return number.parse(nines)
        && !number.parsed().hasExponent()
        && refusalOf(nines) == null
        && !nulls.isNull(nines)
        && !(refusesRounding && mayBeRounded(number.parsed()));
  }

  /** Why a trimmed value is refused; null if it passes. */
  @Nullable BadValueException refusalOf(Slice value) {
    if (nulls.isNull(value)) {
      return null;
    }
    if (!(codec instanceof NumberCodec number)) {
      return codec.encode(value, scratch.clear())
          ? null
          : part.refusal(value, codec.refusal(), declared);
    }
    if (!number.parse(value)) {
      return declared.type().isWhole()
          ? misfit(value, "is not a whole number of the type ")
          : part.refusal(value, codec.refusal(), declared);
    }
    if (!holds(declared.type(), number, value) || !hasRoom(number.parsed())) {
      return misfit(value, "does not fit the type ");
    }
    return refusesRounding
            && mayBeRounded(number.parsed())
            && FloatRounding.changes(
                canonicalText(number, value), declared.type() == Column.Type.DOUBLE)
        ? misfit(value, "would be rounded as a ")
        : null;
  }

  private BadValueException misfit(Slice value, String why) {
    String type = ListSyntax.call(declared.type(), declared.pattern());
    return part.refusal(value, new BadValueException(why + type), declared);
  }

  private boolean hasRoom(NumberParser number) {
    return precision == 0
        || number.digitCount() == 0
        || (number.exponent() <= precision - scale
            && number.digitCount() - number.exponent() <= scale);
  }

  private boolean mayBeRounded(NumberParser number) {
    int sureDigits = declared.type() == Column.Type.FLOAT ? SURE_FLOAT_DIGITS : SURE_DOUBLE_DIGITS;
    return number.digitCount() > (number.exponent() > LEAST_SURE_EXPONENT ? sureDigits : 0);
  }

  private boolean holds(Column.Type type, NumberCodec codec, Slice value) {
    NumberParser number = codec.parsed();
    if (number.isInfinite()) {
      return type == Column.Type.FLOAT || type == Column.Type.DOUBLE;
    }
    int digits = number.digitCount() == 0 ? 0 : number.exponent();
    // Only values near the end of a range are worth converting.
    return switch (type) {
      case BYTE -> isWhole(codec, value, digits, 3, Byte.SIZE);
      case SHORT -> isWhole(codec, value, digits, 5, Short.SIZE);
      case INT -> isWhole(codec, value, digits, 10, Integer.SIZE);
      case LONG -> isWhole(codec, value, digits, 19, Long.SIZE);
      case FLOAT -> digits < 39 || Float.isFinite(Float.parseFloat(canonicalText(codec, value)));
      case DOUBLE ->
          digits < 309 || Double.isFinite(Double.parseDouble(canonicalText(codec, value)));
      default -> true;
    };
  }

  private boolean isWhole(NumberCodec codec, Slice value, int digits, int maxDigits, int bits) {
    return codec.parsed().isWrittenAsInteger()
        && (digits < maxDigits
            || (digits == maxDigits
                && new BigInteger(canonicalText(codec, value)).bitLength() < bits));
  }

  private String canonicalText(NumberCodec codec, Slice value) {
    codec.writeCanonical(value, scratch.clear());
    return scratch.slice().toString();
  }
}
