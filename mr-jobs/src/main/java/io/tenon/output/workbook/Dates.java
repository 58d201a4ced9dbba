package io.tenon.output.workbook;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.TalendDate;
import io.tenon.text.DateLetters;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds whether all of a typed column's dates are ones that cells hold exactly. */
final class Dates {
  private static final LocalDateTime DAY_ZERO = LocalDate.of(1899, 12, 30).atStartOfDay();

  /** Before this day, Excel and other programs count a day apart. */
  private static final LocalDateTime FIRST = LocalDate.of(1900, 3, 1).atStartOfDay();

  private static final int LAST_YEAR = 9999;
  private static final double DAY_MILLIS = 86_400_000;

  /** A cell has no place for a zone or an offset. */
  private static final Pattern OFFSET =
      Pattern.compile(":\\d\\d([.,]\\d+)? ?([Zz]|UTC|GMT|[+-]\\d)");

  private static final Pattern ISO_DAY = Pattern.compile("\\s*\\d{4}-?\\d\\d-?\\d\\d");

  private final KeyEncoder encoder;
  private final boolean iso;
  private final boolean patternFits;
  private boolean hasTime;
  private boolean hasMillis;

  Dates(ValueFormat format) {
    encoder = new KeyEncoder(new Key(List.of(Key.Part.of(0, "", format)), List.of()));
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
        || OFFSET.matcher(value).find()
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
    Slice canonical = encoder.tryCanonicalText(List.of(value));
    if (canonical == null || canonical.isEmpty()) {
      return null;
    }
    String text = canonical.toString();
    return text.endsWith("Z")
        ? LocalDateTime.ofInstant(Instant.parse(text), ZoneOffset.UTC)
        : LocalDate.parse(text).atStartOfDay();
  }

  String format() {
    return "yyyy-mm-dd" + (hasTime ? " hh:mm:ss" : "") + (hasMillis ? ".000" : "");
  }

  /** The value must be one that {@link #add} has accepted. */
  NumberCell cellOf(String value) {
    double days = Duration.between(DAY_ZERO, requireNonNull(parse(value))).toMillis() / DAY_MILLIS;
    return new NumberCell(BigDecimal.valueOf(days).stripTrailingZeros().toPlainString(), format());
  }
}
