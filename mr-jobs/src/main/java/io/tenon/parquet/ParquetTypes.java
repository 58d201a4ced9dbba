package io.tenon.parquet;

import io.tenon.key.codec.NumberParser;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.UUID;
import org.apache.parquet.format.BsonType;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.EnumType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.Float16Type;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.JsonType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.NullType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.UUIDType;
import org.jspecify.annotations.Nullable;

/** Converts between Parquet's physical, logical and converted types, and Tenon's. */
public final class ParquetTypes {
  /** The Julian day of 1 January 1970, from which an INT96 counts. */
  public static final int JULIAN_EPOCH = 2_440_588;

  private static final int INT96_BYTES = 12;
  private static final int INTERVAL_BYTES = 12;
  private static final int UUID_BYTES = 16;
  private static final int MAX_INT32_DIGITS = 9;
  private static final int MAX_INT64_DIGITS = 18;

  /** Writers before logical types had only these. */
  private static final Map<ConvertedType, ValueType> CONVERTED =
      new EnumMap<>(
          Map.ofEntries(
              Map.entry(ConvertedType.UTF8, ValueType.STRING),
              Map.entry(ConvertedType.ENUM, ValueType.of(Kind.ENUM)),
              Map.entry(ConvertedType.JSON, ValueType.of(Kind.JSON)),
              Map.entry(ConvertedType.BSON, ValueType.of(Kind.BSON)),
              Map.entry(ConvertedType.DATE, ValueType.of(Kind.DATE)),
              Map.entry(ConvertedType.INTERVAL, ValueType.of(Kind.INTERVAL)),
              Map.entry(ConvertedType.TIME_MILLIS, ValueType.of(Kind.UTC_TIME, 0, 3)),
              Map.entry(ConvertedType.TIME_MICROS, ValueType.of(Kind.UTC_TIME, 0, 6)),
              Map.entry(ConvertedType.TIMESTAMP_MILLIS, ValueType.of(Kind.INSTANT, 0, 3)),
              Map.entry(ConvertedType.TIMESTAMP_MICROS, ValueType.of(Kind.INSTANT, 0, 6)),
              Map.entry(ConvertedType.INT_8, ValueType.of(Kind.INTEGER, 8, 0)),
              Map.entry(ConvertedType.INT_16, ValueType.of(Kind.INTEGER, 16, 0)),
              Map.entry(ConvertedType.UINT_8, ValueType.of(Kind.UNSIGNED, 8, 0)),
              Map.entry(ConvertedType.UINT_16, ValueType.of(Kind.UNSIGNED, 16, 0)),
              Map.entry(ConvertedType.UINT_32, ValueType.of(Kind.UNSIGNED, 32, 0)),
              Map.entry(ConvertedType.UINT_64, ValueType.of(Kind.UNSIGNED, 64, 0))));

  private ParquetTypes() {}

  /** The type of a schema's leaf; null if its annotation does not suit its physical type. */
  public static @Nullable ValueType typeOf(SchemaElement leaf) {
    ValueType type = leaf.isSetLogicalType() ? logicalTypeOf(leaf.logicalType) : null;
    if (type == null && leaf.converted_type == ConvertedType.DECIMAL) {
      type = ValueType.of(Kind.DECIMAL, leaf.precision, leaf.scale);
    }
    type = type != null ? type : CONVERTED.get(leaf.converted_type);
    type = type != null ? type : physicalTypeOf(leaf);
    return suits(type, leaf) ? type : null;
  }

  private static boolean suits(ValueType type, SchemaElement leaf) {
    boolean holdsBytes =
        leaf.type == Type.BYTE_ARRAY
            || (leaf.type == Type.FIXED_LEN_BYTE_ARRAY && leaf.type_length > 0);
    if (type.kind() == Kind.DECIMAL) {
      return (holdsBytes
              || ((leaf.type == Type.INT32 || leaf.type == Type.INT64)
                  && type.scale() <= MAX_INT64_DIGITS))
          && type.scale() >= 0
          && type.size() >= Math.max(type.scale(), 1)
          && type.size() <= NumberParser.MAX_COMPUTED_DIGITS;
    }
    if (type.holdsBytes()) {
      return holdsBytes;
    }
    SchemaElement usual = leafOf("", type);
    return type.kind() == Kind.NULL || (usual.type == leaf.type && widthOf(usual) == widthOf(leaf));
  }

  private static @Nullable ValueType logicalTypeOf(LogicalType logical) {
    if (logical.getSetField() == null) {
      return null;
    }
    return switch (logical.getSetField()) {
      case STRING -> ValueType.STRING;
      case ENUM -> ValueType.of(Kind.ENUM);
      case JSON -> ValueType.of(Kind.JSON);
      case BSON -> ValueType.of(Kind.BSON);
      case UUID -> ValueType.of(Kind.UUID);
      case DATE -> ValueType.of(Kind.DATE);
      case UNKNOWN -> ValueType.of(Kind.NULL);
      case FLOAT16 -> ValueType.of(Kind.FLOAT, Short.SIZE, 0);
      case DECIMAL ->
          ValueType.of(Kind.DECIMAL, logical.getDECIMAL().precision, logical.getDECIMAL().scale);
      case INTEGER ->
          ValueType.of(
              logical.getINTEGER().isSigned ? Kind.INTEGER : Kind.UNSIGNED,
              logical.getINTEGER().bitWidth,
              0);
      case TIME ->
          ValueType.of(
              logical.getTIME().isAdjustedToUTC ? Kind.UTC_TIME : Kind.TIME,
              0,
              scaleOf(logical.getTIME().unit));
      case TIMESTAMP ->
          ValueType.of(
              logical.getTIMESTAMP().isAdjustedToUTC ? Kind.INSTANT : Kind.TIMESTAMP,
              0,
              scaleOf(logical.getTIMESTAMP().unit));
      default -> null;
    };
  }

  private static int scaleOf(TimeUnit unit) {
    return unit.isSetMILLIS() ? 3 : unit.isSetMICROS() ? 6 : 9;
  }

  private static ValueType physicalTypeOf(SchemaElement leaf) {
    return switch (leaf.type) {
      case BOOLEAN -> ValueType.of(Kind.BOOLEAN);
      case INT32, INT64 -> ValueType.of(Kind.INTEGER, Byte.SIZE * widthOf(leaf), 0);
      case FLOAT, DOUBLE -> ValueType.of(Kind.FLOAT, Byte.SIZE * widthOf(leaf), 0);
      case INT96 -> ValueType.of(Kind.INT96);
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ValueType.of(Kind.BINARY, widthOf(leaf), 0);
    };
  }

  /** The bytes that each value has; 0 if that varies. A boolean is taken to have one. */
  public static int widthOf(SchemaElement leaf) {
    return switch (leaf.type) {
      case BOOLEAN -> 1;
      case INT32, FLOAT -> Integer.BYTES;
      case INT64, DOUBLE -> Long.BYTES;
      case INT96 -> INT96_BYTES;
      case FIXED_LEN_BYTE_ARRAY -> leaf.type_length;
      case BYTE_ARRAY -> 0;
    };
  }

  /** A column that may hold nulls, annotated for new readers and for old ones. */
  public static SchemaElement leafOf(String name, ValueType type) {
    SchemaElement leaf = new SchemaElement(name).setRepetition_type(FieldRepetitionType.OPTIONAL);
    leaf.setLogicalType(logicalTypeOf(type));
    CONVERTED.forEach(
        (converted, meaning) -> {
          if (meaning.equals(ValueType.of(type.kind(), type.size(), type.scale()))) {
            leaf.setConverted_type(converted);
          }
        });
    return switch (type.kind()) {
      case BOOLEAN -> leaf.setType(Type.BOOLEAN);
      case INTEGER, UNSIGNED -> leaf.setType(type.size() > Integer.SIZE ? Type.INT64 : Type.INT32);
      case FLOAT ->
          type.size() == Short.SIZE
              ? fixed(leaf, Short.BYTES)
              : leaf.setType(type.size() == Float.SIZE ? Type.FLOAT : Type.DOUBLE);
      case DECIMAL -> decimal(leaf, type);
      case DATE, NULL, NESTED -> leaf.setType(Type.INT32);
      case TIME, UTC_TIME -> leaf.setType(type.scale() == 3 ? Type.INT32 : Type.INT64);
      case TIMESTAMP, INSTANT -> leaf.setType(Type.INT64);
      case INT96 -> leaf.setType(Type.INT96);
      case INTERVAL -> fixed(leaf, INTERVAL_BYTES);
      case UUID -> fixed(leaf, UUID_BYTES);
      case STRING, ENUM, JSON, BSON, BINARY ->
          type.size() > 0 ? fixed(leaf, type.size()) : leaf.setType(Type.BYTE_ARRAY);
    };
  }

  private static SchemaElement fixed(SchemaElement leaf, int bytes) {
    return leaf.setType(Type.FIXED_LEN_BYTE_ARRAY).setType_length(bytes);
  }

  private static SchemaElement decimal(SchemaElement leaf, ValueType type) {
    leaf.setConverted_type(ConvertedType.DECIMAL).setPrecision(type.size()).setScale(type.scale());
    return type.size() > MAX_INT64_DIGITS
        ? fixed(leaf, BigInteger.TEN.pow(type.size()).bitLength() / Byte.SIZE + 1)
        : leaf.setType(type.size() > MAX_INT32_DIGITS ? Type.INT64 : Type.INT32);
  }

  private static @Nullable LogicalType logicalTypeOf(ValueType type) {
    Kind kind = type.kind();
    return switch (kind) {
      case INTEGER, UNSIGNED ->
          kind == Kind.INTEGER && type.size() >= Integer.SIZE
              ? null
              : LogicalType.INTEGER(new IntType((byte) type.size(), kind == Kind.INTEGER));
      case FLOAT -> type.size() == Short.SIZE ? LogicalType.FLOAT16(new Float16Type()) : null;
      case DECIMAL -> LogicalType.DECIMAL(new DecimalType(type.scale(), type.size()));
      case DATE -> LogicalType.DATE(new DateType());
      case TIME, UTC_TIME -> LogicalType.TIME(new TimeType(kind == Kind.UTC_TIME, unitOf(type)));
      case TIMESTAMP, INSTANT ->
          LogicalType.TIMESTAMP(new TimestampType(kind == Kind.INSTANT, unitOf(type)));
      case STRING -> LogicalType.STRING(new StringType());
      case ENUM -> LogicalType.ENUM(new EnumType());
      case JSON -> LogicalType.JSON(new JsonType());
      case BSON -> LogicalType.BSON(new BsonType());
      case UUID -> LogicalType.UUID(new UUIDType());
      case NULL, NESTED -> LogicalType.UNKNOWN(new NullType());
      case BOOLEAN, INT96, INTERVAL, BINARY -> null;
    };
  }

  private static TimeUnit unitOf(ValueType type) {
    return switch (type.scale()) {
      case 3 -> TimeUnit.MILLIS(new MilliSeconds());
      case 6 -> TimeUnit.MICROS(new MicroSeconds());
      default -> TimeUnit.NANOS(new NanoSeconds());
    };
  }
}
