package io.tenon.value;

import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NumberStyle;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.text.ListSyntax;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The type of a column in a file that stores values.
 *
 * @param size the bits of a number, the digits of a decimal, or the bytes that each binary value
 *     has; else 0
 * @param scale the digits after the point, of a decimal or of a time's seconds
 * @param isHex whether its bytes are spelled as hexadecimal digits
 */
public record ValueType(Kind kind, int size, int scale, boolean isHex) implements Serializable {
  public static final ValueType STRING = of(Kind.STRING);

  /** What its values are. Of a date, a timestamp and an instant, each holds those before it. */
  public enum Kind {
    BOOLEAN,
    INTEGER,
    UNSIGNED,
    FLOAT,
    DECIMAL,
    TIME,
    UTC_TIME,
    DATE,
    /** A time on a wall clock, with no zone. */
    TIMESTAMP,
    INSTANT,
    INT96,
    INTERVAL,
    STRING,
    ENUM,
    JSON,
    BSON,
    BINARY,
    UUID,
    /** It has no values. */
    NULL,
    NESTED
  }

  public static ValueType of(Kind kind) {
    return of(kind, 0, 0);
  }

  public static ValueType of(Kind kind, int size, int scale) {
    return new ValueType(kind, size, scale, false);
  }

  /** The type that a schema gives; null if it leaves that to the values, as for any date. */
  public static @Nullable ValueType declaredBy(Column column) {
    return switch (column.type()) {
      case BOOLEAN -> of(Kind.BOOLEAN);
      case BYTE -> of(Kind.INTEGER, Byte.SIZE, 0);
      case SHORT -> of(Kind.INTEGER, Short.SIZE, 0);
      case INT -> of(Kind.INTEGER, Integer.SIZE, 0);
      case LONG -> of(Kind.INTEGER, Long.SIZE, 0);
      case FLOAT -> of(Kind.FLOAT, Float.SIZE, 0);
      case DOUBLE -> of(Kind.FLOAT, Double.SIZE, 0);
      case DECIMAL ->
          column.precision() > 0 ? of(Kind.DECIMAL, column.precision(), column.scale()) : null;
      case DATE -> null;
      case UNTYPED, STRING, DYNAMIC -> STRING;
    };
  }

  /** The narrowest decimal that holds it, with the places that it has. */
  public static ValueType holding(BigDecimal value) {
    int places = Math.max(value.scale(), 0);
    int wholeDigits = value.signum() == 0 ? 0 : Math.max(value.precision() - value.scale(), 0);
    return of(Kind.DECIMAL, wholeDigits + places, places);
  }

  /** The narrowest type that holds the date which the codec has just read. */
  public static ValueType holding(DateCodec codec) {
    return codec.hadTime()
        ? of(codec.hadZone() ? Kind.INSTANT : Kind.TIMESTAMP, 0, codec.nano() % 1000 == 0 ? 6 : 9)
        : of(Kind.DATE);
  }

  public ValueType inHex() {
    return new ValueType(kind, size, scale, true);
  }

  /** Whether its values are any bytes or text. */
  public boolean holdsBytes() {
    return switch (kind) {
      case STRING, ENUM, JSON, BSON, BINARY -> true;
      default -> false;
    };
  }

  /** The type of a schema that it acts as. */
  public Column.Type columnType() {
    return switch (kind) {
      case BOOLEAN -> Column.Type.BOOLEAN;
      case INTEGER -> size <= Integer.SIZE ? Column.Type.INT : Column.Type.LONG;
      case UNSIGNED ->
          size < Integer.SIZE
              ? Column.Type.INT
              : size < Long.SIZE ? Column.Type.LONG : Column.Type.DECIMAL;
      case FLOAT -> size <= Float.SIZE ? Column.Type.FLOAT : Column.Type.DOUBLE;
      case DECIMAL -> Column.Type.DECIMAL;
      case DATE, TIMESTAMP, INSTANT, INT96 -> Column.Type.DATE;
      case TIME, UTC_TIME, INTERVAL, STRING, ENUM, JSON, BSON, BINARY, UUID -> Column.Type.STRING;
      case NULL, NESTED -> Column.Type.UNTYPED;
    };
  }

  /** How Tenon's own spelling of its values is read. */
  public ValueFormat format() {
    Column.Type type = columnType();
    if (type.isNumber()) {
      NumberStyle style = kind == Kind.FLOAT ? NumberStyle.FLOATING : NumberStyle.POINT;
      return ValueFormat.numbers(style, ValueFormat.Fallback.REFUSED).withCurrencySigns(List.of());
    }
    return type == Column.Type.DATE
        ? ValueFormat.of(KeyType.DATE, "")
        : type == Column.Type.BOOLEAN ? ValueFormat.of(KeyType.BOOLEAN, "") : ValueFormat.TEXT;
  }

  /** The narrowest type that holds the values of both as they are; null if there is none. */
  public @Nullable ValueType commonWith(ValueType other) {
    if (equals(other) || other.kind == Kind.NULL) {
      return this;
    }
    if (kind == Kind.NULL) {
      return other;
    }
    if (endsIn2262() != other.endsIn2262()) {
      return null;
    }
    if (kind == other.kind
        && EnumSet.of(Kind.INTEGER, Kind.UNSIGNED, Kind.TIMESTAMP, Kind.INSTANT).contains(kind)) {
      return of(kind, Math.max(size, other.size), Math.max(scale, other.scale));
    }
    if (EnumSet.of(kind, other.kind).equals(EnumSet.of(Kind.DATE, Kind.TIMESTAMP))) {
      return kind == Kind.DATE ? other : this;
    }
    if (isExactNumber() && other.isExactNumber()) {
      int places = Math.max(scale, other.scale);
      return of(Kind.DECIMAL, Math.max(wholeDigits(), other.wholeDigits()) + places, places);
    }
    return null;
  }

  /** Nanoseconds in 64 bits lack days that coarser types have, such as 9999-12-31. */
  private boolean endsIn2262() {
    return (kind == Kind.TIMESTAMP || kind == Kind.INSTANT) && scale == 9;
  }

  private boolean isExactNumber() {
    return kind == Kind.INTEGER || kind == Kind.UNSIGNED || kind == Kind.DECIMAL;
  }

  private int wholeDigits() {
    return kind == Kind.DECIMAL ? size - scale : BigInteger.TWO.pow(size).toString().length();
  }

  /** The type as messages show it, such as {@code decimal(9,2)}. */
  public String describe() {
    String name = ListSyntax.keyword(kind);
    return switch (kind) {
      case INTEGER -> "int" + size;
      case UNSIGNED -> "uint" + size;
      case FLOAT -> name + size;
      case DECIMAL -> name + "(" + size + "," + scale + ")";
      case TIME, UTC_TIME, TIMESTAMP, INSTANT -> name + "(" + scale + ")";
      default -> size > 0 ? name + "(" + size + ")" : name;
    };
  }
}
