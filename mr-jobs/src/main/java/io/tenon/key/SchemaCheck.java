package io.tenon.key;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.codec.ValueCodec;
import io.tenon.spec.Column;
import io.tenon.text.ListSyntax;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Checks a row's values against the types of its schema. One for each thread. */
public final class SchemaCheck {
  /** So many digits always read back, unless the number is next to zero. */
  private static final int SURE_FLOAT_DIGITS = 6;

  private static final int SURE_DOUBLE_DIGITS = 15;
  private static final int LEAST_SURE_EXPONENT = -37;

  private final Columns columns;
  private final Key.Part[] parts;
  private final ValueCodec[] codecs;
  private final NullMatcher nulls;
  private final boolean refusesRounding;
  private final int[] precisions;
  private final int[] scales;
  private final ByteSink scratch = new ByteSink();

  /**
   * {@code checked} is from {@link KeyResolver#checkedColumns}. Dates that a file stores as dates
   * are ISO 8601 whatever the pattern.
   */
  public SchemaCheck(Columns columns, Key checked, boolean storesDates, boolean refusesRounding) {
    this.columns = columns;
    this.refusesRounding = refusesRounding;
    parts = checked.parts().toArray(new Key.Part[0]);
    codecs = new ValueCodec[parts.length];
    precisions = new int[parts.length];
    scales = new int[parts.length];
    for (int i = 0; i < parts.length; i++) {
      Column column = columns.get(parts[i].column());
      precisions[i] = column.precision();
      scales[i] = column.scale();
      String pattern = column.pattern();
      codecs[i] =
          pattern.isEmpty() || column.type() != Column.Type.DATE
              ? parts[i].format().newCodec()
              : new DateCodec(pattern, /* alsoIso= */ storesDates);
    }
    nulls = new NullMatcher(checked.nulls());
  }

  /** Throws {@link BadValueException}. */
  public void check(FieldValues row) {
    for (int i = 0; i < parts.length; i++) {
      Slice value = row.value(parts[i].column()).trim();
      if (nulls.isNull(value)) {
        continue;
      }
      Column.Type type = columns.get(parts[i].column()).type();
      if (!(codecs[i] instanceof NumberCodec number
          ? number.parse(value)
          : codecs[i].encode(value, scratch.clear()))) {
        throw parts[i].refusal(value, codecs[i].refusal());
      }
      if (codecs[i] instanceof NumberCodec number) {
        if (!holds(type, number, value) || !hasRoom(i, number.parsed())) {
          throw misfit(i, value, "does not fit the type ");
        }
        if (refusesRounding && isRounded(type, number, value)) {
          throw misfit(i, value, "would be rounded as a ");
        }
      }
    }
  }

  private BadValueException misfit(int part, Slice value, String why) {
    Column column = columns.get(parts[part].column());
    String type = ListSyntax.call(column.type(), column.pattern());
    return parts[part].refusal(value, new BadValueException(why + type, "see --schema or --types"));
  }

  private boolean hasRoom(int part, NumberParser number) {
    return precisions[part] == 0
        || number.digitCount() == 0
        || (number.exponent() <= precisions[part] - scales[part]
            && number.digitCount() - number.exponent() <= scales[part]);
  }

  /** Whether the nearest float or double differs from it within the digits that it has. */
  private boolean isRounded(Column.Type type, NumberCodec codec, Slice value) {
    boolean isFloat = type == Column.Type.FLOAT;
    int digits = codec.parsed().digitCount();
    if ((!isFloat && type != Column.Type.DOUBLE)
        || digits == 0
        || (digits <= (isFloat ? SURE_FLOAT_DIGITS : SURE_DOUBLE_DIGITS)
            && codec.parsed().exponent() > LEAST_SURE_EXPONENT)) {
      return false;
    }
    String text = canonicalText(codec, value);
    BigDecimal given = new BigDecimal(text);
    double nearest = isFloat ? Float.parseFloat(text) : Double.parseDouble(text);
    BigDecimal error = given.abs().subtract(new BigDecimal(Math.abs(nearest)));
    // Floats lie twice as far apart above a power of two, so its shortest spelling may be the one
    // above it.
    boolean isAbovePower =
        error.signum() > 0 && Math.abs(nearest) == Math.scalb(1.0, Math.getExponent(nearest));
    BigDecimal lastPlace = given.stripTrailingZeros().ulp();
    return isAbovePower
        ? error.compareTo(lastPlace) >= 0
        : error.add(error).abs().compareTo(lastPlace) > 0;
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
