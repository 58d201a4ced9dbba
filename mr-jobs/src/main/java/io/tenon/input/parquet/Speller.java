package io.tenon.input.parquet;

import io.tenon.bytes.Digits;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.ColumnText;
import io.tenon.key.codec.Decimals;
import io.tenon.key.codec.NumberParser;
import io.tenon.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import org.apache.parquet.format.Type;

/** Gives a value its one spelling. It is not thread-safe. */
@FunctionalInterface
interface Speller {
  /** Appends the value that these plain bytes hold. */
  void spell(byte[] plain, int from, int to, ColumnText out);

  /** Makes the next values the text's first rows. */
  default void spellAll(PlainValues values, int count, ColumnText out) {
    int start = out.text().length();
    for (int row = 0; row < count; row++) {
      values.next();
      spell(values.bytes, values.from, values.to, out);
      out.starts[row] = start;
      start = out.endField();
      out.ends[row] = start;
    }
  }

  static Speller of(FileColumn column) {
    ValueType type = column.type();
    return switch (type.kind()) {
      case BOOLEAN ->
          (plain, from, to, out) -> out.text().put(Slice.of(String.valueOf(plain[from] != 0)));
      case INTEGER, DECIMAL ->
          column.physical() == Type.INT32 || column.physical() == Type.INT64
              ? new NumberSpeller(type.scale())
              : longDecimals(type.scale());
      case UNSIGNED -> Speller::spellUnsigned;
      case FLOAT -> new FloatSpeller();
      case DATE, TIME, UTC_TIME, TIMESTAMP, INSTANT, INT96, INTERVAL ->
          new TimeSpeller(type, column.isJulian());
      case UUID -> Speller::spellUuid;
      case STRING, ENUM, JSON, BSON, BINARY, NULL, NESTED ->
          type.isHex() ? Speller::spellHex : strings();
    };
  }

  /** The signed number in four or eight bytes. */
  static long numberOf(byte[] plain, int from, int to) {
    return to - from == Integer.BYTES ? Swar.getInt(plain, from) : Swar.getLong(plain, from);
  }

  /** Spells decimals that are stored as big-endian byte arrays of any length. */
  private static Speller longDecimals(int scale) {
    return (plain, from, to, out) -> {
      long unscaled = plain[from] >> 7;
      int at = from;
      for (; at < to && unscaled << Byte.SIZE >> Byte.SIZE == unscaled; at++) {
        unscaled = unscaled << Byte.SIZE | (plain[at] & 0xFF);
      }
      if (at == to && from < to) {
        Decimals.write(unscaled, scale, out.text());
      } else {
        Objects.checkIndex(to - at, NumberParser.MAX_COMPUTED_DIGITS);
        Decimals.write(new BigDecimal(new BigInteger(plain, from, to - from), scale), out.text());
      }
    };
  }

  private static void spellUnsigned(byte[] plain, int from, int to, ColumnText out) {
    long value = Swar.word(plain, from, to);
    if (value >= 0) {
      Digits.write(value, out.text());
    } else {
      out.text().put(Slice.of(Long.toUnsignedString(value)));
    }
  }

  private static void spellUuid(byte[] plain, int from, int to, ColumnText out) {
    out.text()
        .put(
            Slice.of(
                new UUID(Swar.prefix(plain, from, to), Swar.prefix(plain, from + Long.BYTES, to))
                    .toString()));
  }

  private static void spellHex(byte[] plain, int from, int to, ColumnText out) {
    out.putString(Slice.of(HexFormat.of().formatHex(plain, from, to)));
  }

  private static Speller strings() {
    Slice value = new Slice();
    return (plain, from, to, out) -> out.putString(value.set(plain, from, to));
  }
}
