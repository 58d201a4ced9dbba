package io.tenon.input.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Digits;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.ColumnText;
import io.tenon.key.codec.Decimals;
import io.tenon.parquet.ParquetTypes;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/**
 * Spells dates, times and intervals as ISO 8601, with seconds, and fractions in groups of three
 * digits.
 */
record TimeSpeller(ValueType type, boolean isJulian) implements Speller {
  private static final long SECONDS_PER_DAY = 86_400;
  private static final long MICROS_PER_DAY = SECONDS_PER_DAY * 1_000_000;
  private static final int NANO_DIGITS = 9;
  private static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

  @Override
  public void spell(byte[] plain, int from, int to, ColumnText column) {
    ByteSink out = column.text();
    switch (type.kind()) {
      case DATE -> writeDay(Swar.getInt(plain, from), out);
      case INT96 ->
          writeInt96(Swar.getLong(plain, from), Swar.getInt(plain, from + Long.BYTES), out);
      case INTERVAL -> writeInterval(plain, from, out);
      default -> writeUnits(Speller.numberOf(plain, from, to), out);
    }
  }

  private void writeUnits(long units, ByteSink out) {
    long perSecond = Decimals.powerOfTen(type.scale());
    long seconds = Math.floorDiv(units, perSecond);
    long nanos = (units - seconds * perSecond) * Decimals.powerOfTen(NANO_DIGITS - type.scale());
    if (type.kind() == Kind.TIME || type.kind() == Kind.UTC_TIME) {
      writeTime(Objects.checkIndex(seconds, SECONDS_PER_DAY + 1), nanos, out);
      return;
    }
    writeMoment(seconds, nanos, out);
    if (type.kind() == Kind.INSTANT) {
      out.put('Z');
    }
  }

  /**
   * Spark counts microseconds, which overflow in the last years of its range. The same overflow
   * here undoes that.
   */
  private void writeInt96(long nanoOfDay, int julianDay, ByteSink out) {
    long micros =
        ((long) julianDay - ParquetTypes.JULIAN_EPOCH) * MICROS_PER_DAY
            + Math.floorDiv(nanoOfDay, 1000);
    writeMoment(
        Math.floorDiv(micros, 1_000_000),
        Math.floorMod(micros, 1_000_000) * 1000L + Math.floorMod(nanoOfDay, 1000),
        out);
  }

  private void writeMoment(long seconds, long nanos, ByteSink out) {
    writeDay(Math.floorDiv(seconds, SECONDS_PER_DAY), out);
    out.put('T');
    writeTime(Math.floorMod(seconds, SECONDS_PER_DAY), nanos, out);
  }

  private void writeDay(long epochDay, ByteSink out) {
    LocalDate day =
        isJulian && epochDay < FIRST_GREGORIAN_DAY
            ? inJulianCalendar(epochDay)
            : LocalDate.ofEpochDay(epochDay);
    if (day.getYear() < 0 || day.getYear() > 9999) {
      out.put(Slice.of(day.toString()));
      return;
    }
    Digits.writePadded(day.getYear(), 4, out);
    writePair('-', day.getMonthValue(), out);
    writePair('-', day.getDayOfMonth(), out);
  }

  /** A leap day that ISO 8601 lacks becomes 1 March, as it does in Spark. */
  @SuppressWarnings("JavaUtilDate") // Only this old class knows the Julian calendar.
  private static LocalDate inJulianCalendar(long epochDay) {
    GregorianCalendar old =
        new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    old.setTimeInMillis(epochDay * SECONDS_PER_DAY * 1000);
    int year =
        old.get(Calendar.ERA) == GregorianCalendar.AD
            ? old.get(Calendar.YEAR)
            : 1 - old.get(Calendar.YEAR);
    return LocalDate.of(year, old.get(Calendar.MONTH) + 1, 1)
        .plusDays(old.get(Calendar.DAY_OF_MONTH) - 1L);
  }

  private static void writeTime(long seconds, long nanos, ByteSink out) {
    Digits.writePadded(seconds / 3600, 2, out);
    writePair(':', seconds / 60 % 60, out);
    writePair(':', seconds % 60, out);
    writeFraction(nanos, out);
  }

  private static void writePair(char before, long value, ByteSink out) {
    out.put(before);
    Digits.writePadded(value, 2, out);
  }

  private static void writeFraction(long nanos, ByteSink out) {
    if (nanos > 0) {
      int digits = nanos % 1_000_000 == 0 ? 3 : nanos % 1000 == 0 ? 6 : NANO_DIGITS;
      out.put('.');
      Digits.writePadded(nanos / Decimals.powerOfTen(NANO_DIGITS - digits), digits, out);
    }
  }

  private static void writeInterval(byte[] plain, int from, ByteSink out) {
    long millis = Integer.toUnsignedLong(Swar.getInt(plain, from + 2 * Integer.BYTES));
    String months = Integer.toUnsignedString(Swar.getInt(plain, from));
    String days = Integer.toUnsignedString(Swar.getInt(plain, from + Integer.BYTES));
    out.put(Slice.of("P" + months + "M" + days + "DT" + millis / 1000));
    writeFraction(millis % 1000 * 1_000_000, out);
    out.put('S');
  }
}
