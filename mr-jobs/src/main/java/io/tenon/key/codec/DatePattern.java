package io.tenon.key.codec;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.spec.UsageException;
import io.tenon.text.DateLetters;
import io.tenon.text.Messages;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.jspecify.annotations.Nullable;

/**
 * Dates in a {@link DateTimeFormatter} pattern, with English names. It forgives what spreadsheets
 * do: leading zeros may be missing, a month's name may be short or long, and a pattern without a
 * time accepts one after the date.
 */
public final class DatePattern extends PatternParser {

  static final int FIRST_TWO_DIGIT_YEAR = 1969;

  /** The letters that a {@link DateLayout} can follow. It knows only the century of {@code yy}. */
  private static final Pattern USUAL_LETTERS =
      Pattern.compile("(?s)(?!.*(?<!u)uu(?!u))[yuMdEHhmsSaXxZ\\P{Alpha}]*");

  private static final Pattern TOKEN = Pattern.compile("'[^']*'|([A-Za-z])\\1*|.", Pattern.DOTALL);

  private final DateTimeFormatter formatter;
  private final boolean namesZone;
  private final boolean hasUsualLetters;

  public DatePattern(String pattern) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    String letters = DateLetters.of(pattern);
    namesZone = letters.contains("z");
    hasUsualLetters = USUAL_LETTERS.matcher(letters).matches();
    Matcher token = TOKEN.matcher(pattern);
    while (token.find()) {
      boolean alone = !isLetterAt(pattern, token.start() - 1) && !isLetterAt(pattern, token.end());
      append(builder, token.group(), alone, letters.contains("a"));
    }
    if (!letters.matches("(?s).*[HhKk].*")) {
      appendOptionalTime(builder);
    }
    if (letters.matches("(?s).*[yu].*") && !letters.matches("(?s).*[dDw].*")) {
      builder
          .parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
          .parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
    }
    formatter = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
  }

  private static boolean isLetterAt(String pattern, int index) {
    return index >= 0 && index < pattern.length() && CharUtils.isAsciiAlpha(pattern.charAt(index));
  }

  private static void append(
      DateTimeFormatterBuilder builder, String token, boolean alone, boolean hasAmPm) {
    switch (token) {
      case "yy" -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_TWO_DIGIT_YEAR);
      case "yyyy" -> builder.appendValue(ChronoField.YEAR, 4);
      case "dd", "MM", "HH" -> builder.appendPattern(alone ? token.substring(1) : token);
      // The optional t lets "Sept" pass.
      case "MMM", "MMMM" -> builder.appendPattern("[MMMM][MMM['t']]");
      case "z", "zz", "zzz" -> builder.appendZoneText(TextStyle.SHORT, ZoneNames.PREFERRED);
      case "hh", "h" -> {
        if (!hasAmPm) {
          throw new IllegalArgumentException("hh needs a, for AM or PM; HH is the 24-hour clock");
        }
        builder.appendPattern(alone ? "h" : token);
      }
      default -> builder.appendPattern(token);
    }
  }

  private static void appendOptionalTime(DateTimeFormatterBuilder builder) {
    builder
        .appendPattern("[[,] [ ]h:mm[:ss][ ]a]")
        .optionalStart()
        .appendPattern("[,][ ][ ]['T']H:mm[:ss");
    builder.optionalStart().appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true).optionalEnd();
    builder.optionalEnd().optionalEnd().appendPattern("[[ ]XXX][[ ]XX][' UTC'][' GMT']");
  }

  /** Refuses a pattern that could never give a date, such as one with mm for the month. */
  public static void check(String pattern) {
    String problem;
    try {
      String example =
          DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH)
              .format(ZonedDateTime.of(2021, 11, 25, 13, 14, 15, 0, ZoneOffset.UTC));
      String slip = DateLetters.slipIn(pattern);
      if (slip == null && new DatePattern(pattern).parse(Slice.of(example))) {
        return;
      }
      problem = requireNonNullElse(slip, "it gives no whole date or time");
    } catch (IllegalArgumentException | IllegalStateException | DateTimeException e) {
      problem = String.valueOf(e.getMessage());
    }
    throw new UsageException(
        "date(%s) is no usable pattern: %s. The letters are as in dd/MM/yyyy HH:mm:ss"
            .formatted(Messages.visible(pattern), problem));
  }

  /** Whether the text is laid out as the pattern says, whatever its numbers are. */
  public boolean hasShape(String text) {
    return DateLayout.fieldsOf(text, formatter) != null;
  }

  @Override
  DateLayout newLayout(Slice value) {
    return newLayout(value, 0);
  }

  /** A layout that leaves the years before {@code firstYear} to its parser. */
  DateLayout newLayout(Slice value, int firstYear) {
    return hasUsualLetters ? DateLayout.of(value, formatter, firstYear) : DateLayout.NONE;
  }

  @Override
  @Nullable Moment resolve(String text) {
    try {
      TemporalAccessor parsed = formatter.parse(text);
      LocalDate date = parsed.query(TemporalQueries.localDate());
      LocalTime time = parsed.query(TemporalQueries.localTime());
      boolean partialDate =
          date == null
              && (parsed.isSupported(ChronoField.YEAR)
                  || parsed.isSupported(ChronoField.DAY_OF_MONTH));
      if (partialDate || (date == null && time == null)) {
        return null;
      }
      LocalTime timeOfDay = requireNonNullElse(time, LocalTime.MIDNIGHT);
      ZoneId named = parsed.query(TemporalQueries.zone());
      ZoneId zone = requireNonNullElse(named, ZoneOffset.UTC);
      ZonedDateTime moment =
          ZonedDateTime.of(requireNonNullElse(date, LocalDate.EPOCH), timeOfDay, zone);
      if (moment.getYear() < 0 || moment.getYear() > 9999) {
        return null;
      }
      LocalDateTime written = moment.toLocalDate().atTime(timeOfDay);
      Instant instant = namesZone ? ZoneNames.instant(text, written, zone) : moment.toInstant();

      long offset = written.toEpochSecond(ZoneOffset.UTC) - instant.getEpochSecond();
      return new Moment(
          instant,
          time != null,
          named != null || endsInUtc(text) ? ZoneOffset.ofTotalSeconds((int) offset) : null);
    } catch (DateTimeException e) {
      return null;
    }
  }
}
