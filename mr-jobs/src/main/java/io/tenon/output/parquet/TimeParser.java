package io.tenon.output.parquet;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.Decimals;
import io.tenon.parquet.ParquetTypes;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import io.tenon.value.ValueType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Parses dates, times and intervals. It never rounds. */
final class TimeParser implements ValueParser {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int NANO_DIGITS = 9;
  private static final Pattern TIME = Pattern.compile("(\\d+):(\\d+):([\\d.]+)");
  private static final Pattern INTERVAL = Pattern.compile("P(\\d+)M(\\d+)DT([\\d.]+)S");

  private final TypedColumn column;
  private final ValueType type;
  private final int width;
  private final DateCodec dates;
  private final Slice value = new Slice();

  TimeParser(TypedColumn column, int width) {
    this.column = column;
    this.width = width;
    type = column.type();
    dates = requireNonNullElse(column.reading(), ValueFormat.of(KeyType.DATE, "")).newDateCodec();
  }

  @Override
  public void parse(byte[] text, int from, int to, ByteSink plain) {
    value.set(text, from, to).trim();
    switch (type.kind()) {
      case TIME, UTC_TIME -> putTime(partsOf(TIME), plain);
      case INTERVAL -> putInterval(partsOf(INTERVAL), plain);
      default -> putMoment(plain);
    }
  }

  private void putMoment(ByteSink plain) {
    if (dates.parse(value)) {
      requireRoom();
      put(dates.epochDay(), dates.epochSecond(), dates.nano(), plain);
    } else if (column.reading() == null) {
      // Keys know only years of four digits.
      String text = StringUtils.removeEnd(value.toString(), "Z");
      LocalDateTime far = LocalDateTime.parse(text.contains("T") ? text : text + "T00:00");
      put(
          far.toLocalDate().toEpochDay(),
          far.toEpochSecond(ZoneOffset.UTC),
          far.get(ChronoField.NANO_OF_SECOND),
          plain);
    } else {
      throw new BadValueException(
          Messages.quote(value.toString()) + " " + dates.refusal().problem());
    }
  }

  private void requireRoom() {
    if (column.reading() != null) {
      ValueType needed = ValueType.holding(dates);
      if (needed.kind().compareTo(type.kind()) > 0 || needed.scale() > type.scale()) {
        throw column.tooNarrowFor(value, needed);
      }
    }
  }

  private void put(long day, long second, int nano, ByteSink plain) {
    switch (type.kind()) {
      case DATE -> ValueParser.putNumber(day, width, plain);
      case INT96 -> {
        ValueParser.putNumber(
            (second - day * SECONDS_PER_DAY) * 1_000_000_000L + nano, Long.BYTES, plain);
        ValueParser.putNumber(day + ParquetTypes.JULIAN_EPOCH, Integer.BYTES, plain);
      }
      default -> ValueParser.putNumber(unitsOf(second, nano), width, plain);
    }
  }

  private long unitsOf(long second, int nano) {
    long perSecond = Decimals.powerOfTen(type.scale());
    // The product alone may overflow where the sum does not.
    long units = second * perSecond + nano / Decimals.powerOfTen(NANO_DIGITS - type.scale());
    if (Math.floorDiv(units, perSecond) != second) {
      throw new BadValueException(
          Messages.quote(value.toString())
              + " is outside the years 1678 to 2261, to which the nanoseconds of other rows limit"
              + " it; make the column a string in --types or --schema");
    }
    return units;
  }

  private Matcher partsOf(Pattern spelling) {
    Matcher parts = spelling.matcher(value.toString());
    if (!parts.matches()) {
      throw new IllegalStateException("Only a file's own values have this type");
    }
    return parts;
  }

  private void putTime(Matcher parts, ByteSink plain) {
    long minutes = 60 * Long.parseLong(parts.group(1)) + Long.parseLong(parts.group(2));
    BigDecimal seconds = new BigDecimal(parts.group(3)).add(BigDecimal.valueOf(60 * minutes));
    ValueParser.putNumber(seconds.movePointRight(type.scale()).longValueExact(), width, plain);
  }

  private static void putInterval(Matcher parts, ByteSink plain) {
    ValueParser.putNumber(Long.parseLong(parts.group(1)), Integer.BYTES, plain);
    ValueParser.putNumber(Long.parseLong(parts.group(2)), Integer.BYTES, plain);
    ValueParser.putNumber(
        new BigDecimal(parts.group(3)).movePointRight(3).longValueExact(), Integer.BYTES, plain);
  }
}
