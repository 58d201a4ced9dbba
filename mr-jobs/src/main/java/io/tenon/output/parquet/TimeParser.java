package io.tenon.output.parquet;

import static java.util.Objects.requireNonNull;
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
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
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
      case DATE -> ValueParser.putNumber(dayOf(momentOf()), width, plain);
      case INT96 -> putInt96(momentOf(), plain);
      default -> ValueParser.putNumber(unitsOf(momentOf()), width, plain);
    }
  }

  private Instant momentOf() {
    Instant moment = dates.instantOf(value);
    if (moment == null && column.reading() == null) {
      // Keys know only years of four digits.
      String text = StringUtils.removeEnd(value.toString(), "Z");
      return LocalDateTime.parse(text.contains("T") ? text : text + "T00:00")
          .toInstant(ZoneOffset.UTC);
    }
    if (moment == null) {
      throw new BadValueException(
          Messages.quote(value.toString()) + " " + dates.refusal().problem());
    }
    if (column.reading() != null) {
      ValueType needed = ValueType.holding(moment, dates);
      if (needed.kind().compareTo(type.kind()) > 0 || needed.scale() > type.scale()) {
        throw column.tooNarrowFor(value, needed);
      }
    }
    return moment;
  }

  private long dayOf(Instant moment) {
    return column.reading() == null
        ? Math.floorDiv(moment.getEpochSecond(), SECONDS_PER_DAY)
        : requireNonNull(dates.dayOf(value)).toEpochDay();
  }

  private long unitsOf(Instant moment) {
    long perSecond = Decimals.powerOfTen(type.scale());
    long fraction = moment.getNano() / Decimals.powerOfTen(NANO_DIGITS - type.scale());
    // The product alone may overflow where the sum does not.
    long units = moment.getEpochSecond() * perSecond + fraction;
    if (Math.floorDiv(units, perSecond) != moment.getEpochSecond()) {
      throw new BadValueException(
          Messages.quote(value.toString())
              + " is outside the years 1678 to 2261, to which the nanoseconds of other rows limit"
              + " it; leave the column text");
    }
    return units;
  }

  private static void putInt96(Instant moment, ByteSink plain) {
    long second = moment.getEpochSecond();
    ValueParser.putNumber(
        Math.floorMod(second, SECONDS_PER_DAY) * 1_000_000_000L + moment.getNano(),
        Long.BYTES,
        plain);
    ValueParser.putNumber(
        Math.floorDiv(second, SECONDS_PER_DAY) + ParquetTypes.JULIAN_EPOCH, Integer.BYTES, plain);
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
