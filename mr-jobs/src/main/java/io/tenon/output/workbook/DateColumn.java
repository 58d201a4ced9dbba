package io.tenon.output.workbook;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.TalendDate;
import io.tenon.text.DateLetters;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds whether all of a typed column's dates are ones that cells hold exactly. */
final class DateColumn {
  private static final long DAY_ZERO_MILLIS = Instant.parse("1899-12-30T00:00:00Z").toEpochMilli();

  /** Before this day, Excel and other programs count a day apart. */
  private static final LocalDateTime FIRST = LocalDate.of(1900, 3, 1).atStartOfDay();

  private static final int LAST_YEAR = 9999;
  private static final double DAY_MILLIS = 86_400_000;

  /** A cell has no place for a zone or an offset. */
  private static final Pattern OFFSET =
      Pattern.compile(":\\d\\d([.,]\\d+)? ?([Zz]|UTC|GMT|[+-]\\d)");

  private static final Pattern ISO_DAY = Pattern.compile("\\s*\\d{4}-?\\d\\d-?\\d\\d");

  private final DateCodec codec;
  private final boolean iso;
  private final boolean patternFits;
  private boolean hasTime;
  private boolean hasMillis;

  DateColumn(ValueFormat format) {
    codec = new DateCodec(format.argument(), /* alsoIso= */ true);
    String letters = DateLetters.of(TalendDate.withoutPrefix(format.argument()));
    iso = letters.isEmpty();
    patternFits =
        iso
            || (letters.matches(".*[yu].*")
                && letters.matches(".*[dD].*")
                && !letters.replaceAll("\\[.*]", "").matches(".*[XxZzOVv].*"));
  }

  /** Returns whether a cell holds the value exactly. If not, the column cannot be one of dates. */
  boolean add(String value) {
    if (!patternFits
        || (value.contains(":") && OFFSET.matcher(value).find())
        || (iso && !ISO_DAY.matcher(value).lookingAt())) {
      return false;
    }
    LocalDateTime moment = parse(value);
    if (moment == null) {
      return false;
    }
    hasTime |= value.contains(":") || !moment.toLocalTime().equals(LocalTime.MIDNIGHT);
    int nanos = moment.get(ChronoField.NANO_OF_SECOND);
    hasMillis |= nanos > 0;
    return !moment.isBefore(FIRST) && moment.getYear() <= LAST_YEAR && nanos % 1_000_000 == 0;
  }

  private @Nullable LocalDateTime parse(String value) {
    Instant moment = codec.instantOf(Slice.of(value).trim());
    return moment == null
        ? null
        : LocalDateTime.ofEpochSecond(moment.getEpochSecond(), moment.getNano(), ZoneOffset.UTC);
  }

  String format() {
    return hasMillis ? "yyyy-mm-dd hh:mm:ss.000" : hasTime ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd";
  }

  /** The value must be one that {@link #add} has accepted. */
  NumberCell cellOf(String value) {
    double days =
        (double)
                (requireNonNull(codec.instantOf(Slice.of(value).trim())).toEpochMilli()
                    - DAY_ZERO_MILLIS)
            / DAY_MILLIS;
    // Every day from 1900 to 9999 is in the range that Java spells without an exponent.
    return new NumberCell(
        days == Math.rint(days) ? Long.toString((long) days) : Double.toString(days), format());
  }
}
