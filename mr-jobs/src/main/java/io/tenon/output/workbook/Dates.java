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

  /** Before it, Excel and other programs count a day apart. */
  private static final LocalDateTime FIRST = LocalDate.of(1900, 3, 1).atStartOfDay();

  private static final int LAST_YEAR = 9999;
  private static final double DAY_MILLIS = 86_400_000;

  /** A cell has no place for it. */
  private static final Pattern OFFSET =
      Pattern.compile(":\\d\\d([.,]\\d+)? ?([Zz]|UTC|GMT|[+-]\\d)");

  private static final Pattern ISO_DAY = Pattern.compile("\\s*\\d{4}-?\\d\\d-?\\d\\d");

  private final KeyEncoder encoder;
  private final boolean iso;
  private boolean fits;
  private boolean hasTime;
  private boolean hasMillis;

  Dates(ValueFormat format) {
    encoder = new KeyEncoder(new Key(List.of(Key.Part.of(0, "", format)), List.of()));
    String letters = DateLetters.of(TalendDate.withoutPrefix(format.argument()));
    iso = letters.isEmpty();
    fits =
        iso
            || (letters.matches(".*[yu].*")
                && letters.matches(".*[dD].*")
                && !letters.replaceAll("\\[.*]", "").matches(".*[XxZzOVv].*"));
  }

  void add(String value) {
    LocalDateTime moment =
        fits && !OFFSET.matcher(value).find() && (!iso || ISO_DAY.matcher(value).lookingAt())
            ? parse(value)
            : null;
    fits =
        moment != null
            && !moment.isBefore(FIRST)
            && moment.getYear() <= LAST_YEAR
            && moment.get(ChronoField.NANO_OF_SECOND) % 1_000_000 == 0;
    if (moment != null) {
      hasTime |= value.contains(":") || !moment.toLocalTime().equals(LocalTime.MIDNIGHT);
      hasMillis |= moment.get(ChronoField.NANO_OF_SECOND) > 0;
    }
  }

  private @Nullable LocalDateTime parse(String value) {
    Slice canonical = encoder.tryCanonicalText(List.of(value));
    String text = canonical == null ? "" : canonical.toString();
    return text.isEmpty()
        ? null
        : text.endsWith("Z")
            ? LocalDateTime.ofInstant(Instant.parse(text), ZoneOffset.UTC)
            : LocalDate.parse(text).atStartOfDay();
  }

  boolean fitsAll() {
    return fits;
  }

  String format() {
    return "yyyy-mm-dd" + (hasTime ? " hh:mm:ss" : "") + (hasMillis ? ".000" : "");
  }

  /** Only if it {@link #fitsAll}. */
  NumberCell cellOf(String value) {
    double days = Duration.between(DAY_ZERO, requireNonNull(parse(value))).toMillis() / DAY_MILLIS;
    return new NumberCell(BigDecimal.valueOf(days).stripTrailingZeros().toPlainString(), format());
  }
}
