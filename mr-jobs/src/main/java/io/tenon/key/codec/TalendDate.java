package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.spec.UsageException;
import io.tenon.text.DateLetters;
import io.tenon.text.Messages;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Dates as Talend reads them, with {@link SimpleDateFormat} and English names. It is strict, so 31
 * February is no date.
 */
public final class TalendDate extends PatternParser {
  private static final Pattern SYNTAX =
      Pattern.compile("talend(?:@(\\d{4}-\\d\\d-\\d\\d))?:(.*)", Pattern.DOTALL);
  private static final Pattern SHORT_YEAR = Pattern.compile("(?<![yY])[yY]{1,2}(?![yY])");
  private static final int YEARS_BACK = 80;

  /** Before it, Talend's calendar is the Julian one. */
  private static final int FIRST_GREGORIAN_YEAR = 1583;

  /** Patterns whose fields mean the same to {@code java.time}. */
  private static final Pattern SHARED_LETTERS =
      Pattern.compile(
          "(?=.*yyyy)(?:(?:yyyy|M{1,3}|dd?|HH?|hh?(?=.*a)|mm?|ss?|SSS|a)(?!\\p{Alpha})[-/.:,"
              + " ]*(?:'T')?)+");

  private final @Nullable DatePattern likeIt;
  private final boolean readsTime;
  private final boolean readsOffset;
  private final List<SimpleDateFormat> formats = new ArrayList<>();

  TalendDate(String pattern) {
    Matcher parts = SYNTAX.matcher(pattern);
    if (!parts.matches()) {
      throw new IllegalArgumentException("it is not talend:PATTERN");
    }
    LocalDate today =
        parts.group(1) == null ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(parts.group(1));
    formats.add(format(parts.group(2), today));
    readsTime = StringUtils.containsAny(DateLetters.of(parts.group(2)), "HhKk");
    readsOffset = StringUtils.containsAny(DateLetters.of(parts.group(2)), "XZz");
    likeIt =
        SHARED_LETTERS.matcher(parts.group(2)).matches() ? new DatePattern(parts.group(2)) : null;
    if (!DateLetters.of(parts.group(2)).contains("a") && parts.group(2).contains("h")) {
      // Talend takes the hours 0 and 13 to 23 for hh as well. Its 12 stays midnight.
      formats.add(
          format(parts.group(2).replaceAll("h(?=[^']*+(?:'[^']*+'[^']*+)*+$)", "H"), today));
    }
  }

  private static SimpleDateFormat format(String letters, LocalDate today) {
    SimpleDateFormat format = new SimpleDateFormat(letters, Locale.US);
    format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
    format.setLenient(false);
    format.set2DigitYearStart(
        Date.from(
            today.minusYears(YEARS_BACK).plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC)));
    return format;
  }

  public static boolean isOne(String pattern) {
    return pattern.startsWith("talend");
  }

  public static String withoutPrefix(String pattern) {
    return pattern.replaceFirst("^talend[^:]*:", "");
  }

  /**
   * Checks the pattern. The century of a short year depends on the day, so it writes that in, for
   * all tasks to agree.
   */
  public static String pinCentury(String pattern) {
    try {
      new TalendDate(pattern).resolve("");
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new UsageException(
          "date(%s) is no usable pattern: %s".formatted(Messages.visible(pattern), e.getMessage()));
    }
    return SHORT_YEAR.matcher(DateLetters.of(pattern)).find()
        ? pattern.replaceFirst("^talend:", "talend@" + LocalDate.now(ZoneOffset.UTC) + ":")
        : pattern;
  }

  @Override
  DateLayout newLayout(Slice value) {
    return likeIt == null ? DateLayout.NONE : likeIt.newLayout(value, FIRST_GREGORIAN_YEAR);
  }

  @Override
  @Nullable Moment resolve(String text) {
    for (SimpleDateFormat format : formats) {
      ParsePosition position = new ParsePosition(0);
      Date date = format.parse(text, position);
      Calendar read = format.getCalendar();
      int offsetMillis =
          date == null ? 0 : read.get(Calendar.ZONE_OFFSET) + read.get(Calendar.DST_OFFSET);
      // A zone's name in the text would stay in force for the next.
      format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
      if (date != null && position.getIndex() == text.length()) {
        Instant instant = date.toInstant();
        ZoneOffset offset = ZoneOffset.ofTotalSeconds(offsetMillis / 1000 % (18 * 3600));
        return instant.atOffset(ZoneOffset.UTC).getYear() > 9999
            ? null
            : new Moment(instant, readsTime, readsOffset || endsInUtc(text) ? offset : null);
      }
    }
    return null;
  }
}
