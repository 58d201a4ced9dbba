package io.tenon.pig.store;

import io.tenon.key.codec.FloatRounding;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Spells Pig's values for a column that stores values. A sink trusts that spelling, and a script
 * can put anything under an alias that it has loaded, so what the type would change is refused
 * here.
 */
final class ValueFit {
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
  private static final String PLAIN_NUMBER = "-?(0|[1-9]\\d*)(\\.\\d+)?";

  private final TypedColumn column;
  private final ValueType type;
  private final boolean isDeclared;

  /** What a text must look like; null for any. */
  private final @Nullable Pattern spelling;

  /** Only if its type {@code isDeclared} does a text such as {@code 007} become a number. */
  ValueFit(TypedColumn column, boolean isDeclared) {
    this.column = column;
    this.isDeclared = isDeclared;
    type = column.type();
    String pattern = isDeclared && type.columnType().isNumber() ? null : spellingOf(type);
    spelling = pattern == null ? null : Pattern.compile(pattern);
  }

  private static @Nullable String spellingOf(ValueType type) {
    int places = type.kind() == Kind.INT96 ? 9 : Math.max(type.scale(), 3);
    String time = "\\d\\d:[0-5]\\d:[0-5]\\d(\\.\\d{1," + places + "})?";
    String day = "[-+]?\\d{4,}-\\d\\d-\\d\\d";
    return switch (type.kind()) {
      case BOOLEAN -> "true|false";
      case INTEGER, UNSIGNED, DECIMAL -> PLAIN_NUMBER;
      case FLOAT -> PLAIN_NUMBER + "([eE][-+]?\\d+)?|NaN|-?Infinity";
      case TIME, UTC_TIME -> time;
      case DATE -> day;
      case TIMESTAMP, INT96 -> day + "T" + time;
      case INSTANT -> day + "T" + time + "Z";
      case INTERVAL -> "P\\d{1,9}M\\d{1,9}DT\\d{1,7}(\\.\\d{1,3})?S";
      case UUID -> "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
      case STRING, ENUM, JSON, BSON, BINARY -> type.isHex() ? "(?:\\p{XDigit}{2})*+" : null;
      case NULL, NESTED -> "(?!)";
    };
  }

  TypedColumn column() {
    return column;
  }

  /** Whether any text or bytes are stored as they are. */
  boolean takesAnything() {
    return type.holdsBytes() && !type.isHex();
  }

  /** Whether a packed value can be taken as it is, since the type is the one that it came with. */
  boolean trustsPacked() {
    return !isDeclared;
  }

  String spell(Object value) {
    String text = value instanceof DateTime moment ? textOf(moment) : value.toString();
    String fitted;
    try {
      fitted =
          value instanceof Number || spelling == null || spelling.matcher(text).matches()
              ? fitted(value, text)
              : null;
    } catch (NumberFormatException | DateTimeException notOfTheType) {
      fitted = null;
    }
    if (fitted == null) {
      throw new BadInputException(
          "%s in column %s does not fit the output's %s, and is not rounded; change the value, or give the column another type with DelimitedStorer's --types"
              .formatted(Messages.quote(text), Messages.name(column.name()), type.describe()));
    }
    return fitted;
  }

  /**
   * The text keeps an offset or a time that the type has no room for, so that the value is refused
   * and not cut.
   */
  private String textOf(DateTime moment) {
    boolean hasOffset = moment.getZone().getOffset(moment) != 0;
    String instant = Instant.ofEpochMilli(moment.getMillis()).toString();
    return switch (type.kind()) {
      case INSTANT -> instant;
      case TIMESTAMP, INT96 -> hasOffset ? moment.toString() : instant.replace("Z", "");
      case DATE ->
          moment.getMillisOfDay() == 0
              ? LocalDate.of(moment.getYear(), moment.getMonthOfYear(), moment.getDayOfMonth())
                  .toString()
              : moment.toString();
      default -> moment.toString();
    };
  }

  /** Returns the text to store, or null if the value does not fit the type. */
  private @Nullable String fitted(Object value, String text) {
    return switch (type.kind()) {
      case INTEGER, UNSIGNED, DECIMAL -> exact(new BigDecimal(text));
      case FLOAT ->
          isOfThisWidth(value)
                  || NOT_FINITE.contains(text)
                  || !FloatRounding.changes(text, type.size() == Double.SIZE)
              ? text
              : null;
      case DATE -> LocalDate.parse(text).toString();
      case TIMESTAMP, INT96, INSTANT -> {
        // The pattern lets through a day that no month has.
        LocalDateTime unused = LocalDateTime.parse(text.replace("Z", ""));
        yield text;
      }
      default -> value instanceof Number ? null : text;
    };
  }

  private @Nullable String exact(BigDecimal given) {
    BigDecimal value = given.stripTrailingZeros();
    ValueType needed = ValueType.holding(value);
    // An integer has fewer digits than bits, so this also stops a huge exponent early.
    if (needed.scale() > type.scale()
        || needed.size() - needed.scale() > type.size() - type.scale()) {
      return null;
    }
    if (type.kind() == Kind.DECIMAL) {
      return value.toPlainString();
    }
    BigInteger whole = value.toBigIntegerExact();
    boolean fits =
        type.kind() == Kind.INTEGER
            ? whole.bitLength() < type.size()
            : whole.signum() >= 0 && whole.bitLength() <= type.size();
    return fits ? whole.toString() : null;
  }

  private boolean isOfThisWidth(Object value) {
    return type.size() == Double.SIZE ? value instanceof Double : value instanceof Float;
  }
}
