package io.tenon.output.parquet;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Decimals;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberParser;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Parses whole numbers and decimals that their reader has checked. It never rounds. */
final class DecimalParser implements ValueParser {
  private final TypedColumn column;
  private final int width;
  private final int scale;
  private final boolean isDecimal;
  private final NumberCodec codec;
  private final byte decimalMark;
  private final byte groupMark;
  private final Slice unusual = new Slice();

  /** So many digits before the point surely fit, both in the type and in a long. */
  private final int sureDigits;

  DecimalParser(TypedColumn column, int width) {
    this.column = column;
    this.width = width;
    ValueType type = column.type();
    scale = type.scale();
    ValueFormat reading = requireNonNullElse(column.reading(), type.format()).computable();
    codec = reading.newNumberCodec();
    decimalMark = (byte) reading.notation().charAt(0);
    groupMark = (byte) (decimalMark == '.' ? ',' : '.');
    isDecimal = type.kind() == Kind.DECIMAL;
    sureDigits = Math.min(isDecimal ? type.size() : Decimals.MAX_SCALE, Decimals.MAX_SCALE) - scale;
  }

  @Override
  public void parse(byte[] text, int from, int to, ByteSink plain) {
    boolean isNegative = text[from] == '-';
    int start = isNegative ? from + 1 : from;
    int point = to;
    long unscaled = 0;
    for (int at = start; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        unscaled = 10 * unscaled + digit;
      } else if (text[at] == decimalMark) {
        point = at;
      } else if (text[at] != groupMark) {
        parseUnusual(unusual.set(text, from, to).trim(), plain);
        return;
      }
    }
    int places = Math.max(to - point - 1, 0);
    if (point - start > sureDigits || places > scale) {
      parseUnusual(unusual.set(text, from, to), plain);
    } else {
      put((isNegative ? -unscaled : unscaled) * Decimals.powerOfTen(scale - places), plain);
    }
  }

  /** A decimal of more than eight bytes is stored big-endian. */
  private void put(long unscaled, ByteSink plain) {
    if (!isBigEndian()) {
      ValueParser.putNumber(unscaled, width, plain);
      return;
    }
    for (int sign = Long.BYTES; sign < width; sign++) {
      plain.put((int) (unscaled >> 63));
    }
    plain.putBigEndian(unscaled, Long.BYTES);
  }

  private boolean isBigEndian() {
    return width > Long.BYTES;
  }

  private void parseUnusual(Slice text, ByteSink plain) {
    if (!codec.parse(text)) {
      throw new BadValueException(
          Messages.quote(text.toString()) + " " + codec.refusal().problem());
    }
    NumberParser number = codec.parsed();
    if (number.digitCount() - number.exponent() <= scale && number.exponent() <= sureDigits) {
      put(number.timesTenTo(scale), plain);
      return;
    }
    BigDecimal value = number.value().stripTrailingZeros();
    ValueType needed = ValueType.holding(value);
    if (needed.scale() > scale
        || (isDecimal && needed.size() - needed.scale() > column.type().size() - scale)) {
      throw column.tooNarrowFor(text, needed);
    }
    BigInteger unscaled = value.setScale(scale, RoundingMode.UNNECESSARY).unscaledValue();
    if (!isBigEndian()) {
      put(unscaled.longValue(), plain);
      return;
    }
    byte[] bytes = unscaled.toByteArray();
    for (int sign = bytes.length; sign < width; sign++) {
      plain.put(unscaled.signum() >> 1);
    }
    plain.put(bytes);
  }
}
