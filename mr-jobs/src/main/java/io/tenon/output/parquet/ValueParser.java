package io.tenon.output.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.BadValueException;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.BooleanCodec;
import io.tenon.key.codec.ValueCodec;
import io.tenon.parquet.HalfFloat;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import java.util.HexFormat;
import java.util.UUID;

/** Makes a value of its text. It is not thread-safe. */
@FunctionalInterface
interface ValueParser {
  /**
   * Appends it in Parquet's plain encoding. Throws {@link BadValueException} or {@link
   * NarrowTypeException}.
   */
  void parse(byte[] text, int from, int to, ByteSink plain);

  /** Parses the first {@code count} values of a batch. */
  default void parseAll(FieldBatch fields, int count, ByteSink plain) {
    for (int row = 0; row < count; row++) {
      parse(fields.bytes, fields.starts[row], fields.ends[row], plain);
    }
  }

  /** {@code width} is that of a plain value. */
  static ValueParser of(TypedColumn column, int width) {
    ValueParser spelled = ofOwnSpelling(column, width);
    ValueFormat reading = column.reading();
    boolean knowsReading = spelled instanceof DecimalParser || spelled instanceof TimeParser;
    return reading == null || knowsReading ? spelled : canonical(reading, spelled);
  }

  private static ValueParser ofOwnSpelling(TypedColumn column, int width) {
    return switch (column.type().kind()) {
      case BOOLEAN -> (text, from, to, plain) -> plain.put(text[from] == 't' ? 1 : 0);
      case INTEGER, UNSIGNED, DECIMAL -> new DecimalParser(column, width);
      case FLOAT ->
          (text, from, to, plain) ->
              putNumber(floatBitsOf(text, from, to - from, width), width, plain);
      case DATE, TIMESTAMP, INSTANT, INT96, TIME, UTC_TIME, INTERVAL ->
          new TimeParser(column, width);
      case UUID ->
          (text, from, to, plain) ->
              plain.put(fromHex(new String(text, from, to - from, UTF_8).replace("-", "")));
      case STRING, ENUM, JSON, BSON, BINARY ->
          column.type().isHex()
              ? hex(width)
              : (text, from, to, plain) -> putBytes(text, from, to, width, plain);
      case NULL, NESTED ->
          (text, from, to, plain) -> {
            throw new IllegalStateException("A column of nulls has no values");
          };
    };
  }

  /** Gives a value of the input its canonical text, and parses that. */
  private static ValueParser canonical(ValueFormat reading, ValueParser spelled) {
    ValueCodec codec =
        reading.type() == KeyType.NUM ? reading.newNumberCodec() : new BooleanCodec();
    Slice value = new Slice();
    ByteSink canonical = new ByteSink();
    return (text, from, to, plain) -> {
      if (!codec.writeCanonical(value.set(text, from, to).trim(), canonical.clear())) {
        throw new BadValueException(
            Messages.quote(value.toString()) + " " + codec.refusal().problem());
      }
      // Zero has no sign as a key, but it has one as a float.
      if (canonical.length() == 1
          && text[value.from()] == '-'
          && canonical.bytes()[0] == '0'
          && value.length() > 1) {
        canonical.clear().put(Slice.of("-0"));
      }
      spelled.parse(canonical.bytes(), 0, canonical.length(), plain);
    };
  }

  /** The lowest bytes of the number, least significant first. */
  static void putNumber(long number, int width, ByteSink plain) {
    int at = plain.extend(width);
    Swar.putLong(plain.bytes(), at, number);
  }

  private static long floatBitsOf(byte[] text, int from, int length, int width) {
    if (width == Float.BYTES) {
      return Float.floatToIntBits(JavaFloatParser.parseFloat(text, from, length));
    }
    double value = JavaDoubleParser.parseDouble(text, from, length);
    return width == Double.BYTES ? Double.doubleToLongBits(value) : HalfFloat.bitsOf(value);
  }

  private static void putBytes(byte[] bytes, int from, int to, int width, ByteSink plain) {
    if (width == 0) {
      putNumber(to - from, Integer.BYTES, plain);
    } else if (to - from != width) {
      throw new BadValueException(
          "a value does not have the column's " + Messages.count(width, "byte"));
    }
    plain.put(bytes, from, to);
  }

  private static ValueParser hex(int width) {
    return (text, from, to, plain) -> {
      byte[] bytes = fromHex(new String(text, from, to - from, UTF_8));
      putBytes(bytes, 0, bytes.length, width, plain);
    };
  }

  private static byte[] fromHex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
