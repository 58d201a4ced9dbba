package io.tenon.input.workbook;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.DecimalMark;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a number format says about the numbers that have it.
 *
 * @param wholeDigits the least digits that it shows before the decimal mark
 * @param decimals the least digits that it shows after the mark
 * @param ownZeros the zeros that it writes before any digit, as {@code \0###} does
 * @param condition null if it holds for all numbers
 */
record CellFormat(
    Kind kind, int wholeDigits, int decimals, int ownZeros, @Nullable Condition condition)
    implements Serializable {
  /** As in {@code [<=99999]00000;00000-0000}. */
  record Condition(String comparison, double bound, CellFormat otherwise) implements Serializable {
    boolean holds(double number) {
      return comparison.contains(number < bound ? "<" : number > bound ? ">" : "=");
    }
  }

  enum Kind {
    NUMBER,
    DATE,
    DATE_TIME,
    TIME,
    DURATION
  }

  static final CellFormat GENERAL = new CellFormat(Kind.NUMBER, 1, 0, 0, null);

  private static final int EXCEL_DIGITS = 15;
  private static final int EXACT_DIGITS = 16;
  private static final int MAX_NUMBER_SECTIONS = 3;
  private static final int MAX_PLAIN_EXPONENT = 40;
  private static final long DAY_MILLIS = 86_400_000;
  private static final long FIRST_DAY =
      DateSystem.DAY_ZERO.until(LocalDate.of(1, 1, 1), ChronoUnit.DAYS);
  private static final int LAST_DAY = 2_958_465;

  /** Stands for a zero that a format has as plain text. */
  private static final String OWN_ZERO = "\0";

  /**
   * Quoted and escaped text, padding, brackets other than those of elapsed time and conditions, and
   * the names of General whose letters could pass for those of a date.
   */
  private static final Pattern LITERALS =
      Pattern.compile(
          "\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+]|[<>=])[^]]*]|am/pm|a/p"
              + "|generale?|geral|standaa?rd|estándar|g/\\p{L}{2,}");

  private static final Pattern CONDITION = Pattern.compile("\\[([<>=]+) *(-?\\d*\\.?\\d+)]");

  /**
   * A format that workbooks use without spelling it out. Some are dates in Japanese and times in
   * Chinese, and a date without a day is spelled as a time anyway.
   */
  static CellFormat builtIn(int id) {
    return of(
        switch (id) {
          case 2, 4, 7, 8, 39, 40, 43, 44 -> "0.00";
          case 14, 15, 16, 17 -> "d";
          // These are the dates of East Asian locales.
          case 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58 -> "d";
          // These are the dates of the Thai locale.
          case 71, 72, 73, 74, 81 -> "d";
          case 18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80 -> "h";
          case 22, 77 -> "d h";
          case 46, 79 -> "[h]";
          default -> "0";
        });
  }

  static CellFormat of(String code) {
    String shown = LITERALS.matcher(code.toLowerCase(Locale.ROOT)).replaceAll(CellFormat::zerosOf);
    List<String> sections = List.of(shown.split(";", -1));
    return ofSections(sections.subList(0, Math.min(sections.size(), MAX_NUMBER_SECTIONS)));
  }

  private static String zerosOf(MatchResult literal) {
    String text = literal.group();
    boolean shown = text.matches("[\"\\\\][0\\p{Punct} ]*");
    return OWN_ZERO.repeat(shown ? StringUtils.countMatches(text, '0') : 0);
  }

  /**
   * Without a condition, the first section stands for all, since they differ only in sign or
   * colour.
   */
  private static CellFormat ofSections(List<String> sections) {
    if (sections.isEmpty()) {
      return GENERAL;
    }
    Matcher condition = CONDITION.matcher(sections.get(0));
    CellFormat own = ofSection(condition.replaceAll(""));
    if (!condition.reset().find()) {
      return own;
    }
    CellFormat otherwise = ofSections(sections.subList(1, sections.size()));
    Condition test =
        new Condition(condition.group(1), Double.parseDouble(condition.group(2)), otherwise);
    return new CellFormat(own.kind, own.wholeDigits, own.decimals, own.ownZeros, test);
  }

  private static CellFormat ofSection(String shown) {
    Kind kind = kindOf(shown);
    if (kind != Kind.NUMBER) {
      return new CellFormat(kind, 1, 0, 0, null);
    }
    // The zeros of a percentage, a fraction or a scaled number belong to other digits.
    if (shown.matches("(?s).*(%|/|e[+-]|,(?![0#?])).*")) {
      return GENERAL;
    }
    String whole = StringUtils.substringBefore(shown, ".");
    String fraction = StringUtils.substringAfter(shown, ".");
    String beforeDigits = shown.substring(0, Math.max(StringUtils.indexOfAny(shown, "0#?"), 0));
    return new CellFormat(
        Kind.NUMBER,
        whole.contains("0") ? countDigits(whole.substring(whole.indexOf('0'))) : 1,
        countDigits(fraction.substring(0, fraction.lastIndexOf('0') + 1)),
        StringUtils.countMatches(beforeDigits, OWN_ZERO),
        null);
  }

  private static int countDigits(String shown) {
    return shown.replaceAll("[^0#?]", "").length();
  }

  private static Kind kindOf(String shown) {
    if (shown.replaceAll("s]?[.,]0+", "s").matches("(?s).*[0#?@].*")) {
      return Kind.NUMBER;
    }
    boolean time = shown.contains("h") || shown.contains("s");
    if (shown.contains("[")) {
      return Kind.DURATION;
    }
    // Besides days and years: eras, Buddhist years and Japanese weekdays.
    if (shown.matches("(?s).*([dyge]|bb|aaa).*") || (shown.contains("m") && !time)) {
      return time ? Kind.DATE_TIME : Kind.DATE;
    }
    return time ? Kind.TIME : Kind.NUMBER;
  }

  /** Whether it is a date or a time of day, which nobody adds up. */
  boolean isMoment() {
    return isDate() || kind == Kind.TIME;
  }

  boolean isDate() {
    return kind == Kind.DATE
        || kind == Kind.DATE_TIME
        || (condition != null && condition.otherwise().isDate());
  }

  /** Throws {@link NumberFormatException}. */
  String render(String stored, DateSystem dates, DecimalMark mark) {
    boolean isWhole = isPlainWhole(stored);
    if (kind == Kind.NUMBER && condition == null) {
      boolean addsZeros = decimals > 0 || ownZeros > 0 || wholeDigits > stored.length();
      return isWhole && !addsZeros ? stored : renderNumber(new BigDecimal(stored.strip()), mark);
    }
    double serial =
        isWhole ? (double) Long.parseLong(stored) : new BigDecimal(stored.strip()).doubleValue();
    CellFormat format = formatOf(serial);
    String moment = format.kind == Kind.NUMBER ? null : format.renderMoment(serial, dates);
    return moment != null ? moment : format.renderNumber(new BigDecimal(stored.strip()), mark);
  }

  /** Whether it is only digits, which a double holds and no rule shortens. */
  private static boolean isPlainWhole(String stored) {
    boolean plain = stored.length() <= EXCEL_DIGITS && stored.charAt(0) != '0';
    for (int i = 0; plain && i < stored.length(); i++) {
      plain = stored.charAt(i) >= '0' && stored.charAt(i) <= '9';
    }
    return plain;
  }

  private String renderNumber(BigDecimal stored, DecimalMark mark) {
    return mark == DecimalMark.POINT
        ? renderNumber(stored)
        : renderNumber(stored).replace(".", mark.text());
  }

  private CellFormat formatOf(double number) {
    return condition == null || condition.holds(number)
        ? this
        : condition.otherwise().formatOf(number);
  }

  /**
   * For a date, time or duration that is stored as ISO 8601 text, with the noise of the number that
   * it was. It is spelled as that number would be. Any other text stays as it is.
   */
  String renderIso(String stored) {
    String text = StringUtils.removeEnd(stored.strip(), "Z");
    try {
      Duration sinceDayZero;
      boolean hasDate = text.matches("\\d{4}-.*");
      if (hasDate) {
        LocalDateTime moment =
            LocalDateTime.parse(nanosOf(text.contains("T") ? text : text + "T00:00"));
        sinceDayZero = Duration.between(DateSystem.DAY_ZERO.atStartOfDay(), moment);
      } else if (text.contains("P")) {
        sinceDayZero = Duration.parse(nanosOf(text));
      } else {
        LocalTime time = LocalTime.parse(nanosOf(StringUtils.removeStart(text, "T")));
        sinceDayZero = Duration.ofNanos(time.toNanoOfDay());
      }
      double serial =
          (sinceDayZero.getSeconds() * 1000.0 + Math.round(sinceDayZero.getNano() / 1e6))
              / DAY_MILLIS;
      CellFormat format = formatOf(serial);
      CellFormat shown = format.kind != Kind.NUMBER ? format : of(hasDate ? "d" : "[h]");
      DateSystem dates = Math.floor(serial) == 0 ? DateSystem.FROM_1900 : DateSystem.FROM_1899;
      return requireNonNullElse(shown.renderMoment(serial, dates), stored);
    } catch (DateTimeException | ArithmeticException e) {
      return stored;
    }
  }

  /** Java reads nine digits of a fraction at most. */
  private static String nanosOf(String time) {
    return time.replaceFirst("(\\.\\d{9})\\d+", "$1");
  }

  /** A double holds whole numbers exactly, but a fraction has noise past its 15th digit. */
  private String renderNumber(BigDecimal stored) {
    long wholeLength = (long) stored.precision() - stored.scale();
    if (Math.abs(wholeLength) > MAX_PLAIN_EXPONENT) {
      return stored.round(new MathContext(EXCEL_DIGITS)).stripTrailingZeros().toString();
    }
    // The number was stored with digits cut off, and zeros in their place would look like an exact
    // id.
    if (wholeLength > EXACT_DIGITS && stored.scale() < 0 && stored.precision() >= EXCEL_DIGITS) {
      return stored.toString();
    }
    MathContext precision = new MathContext((int) Math.max(wholeLength, EXCEL_DIGITS));
    BigDecimal number = stored.round(precision).stripTrailingZeros();
    String digits = number.abs().setScale(Math.max(number.scale(), decimals)).toPlainString();
    int whole = digits.contains(".") ? digits.indexOf('.') : digits.length();
    int zeros = ownZeros + Math.max(wholeDigits - whole, 0);
    String unsigned = zeros == 0 ? digits : "0".repeat(zeros) + digits;
    return number.signum() < 0 ? "-" + unsigned : unsigned;
  }

  /** Null if it is out of any calendar's range. A part that the format hides is kept. */
  private @Nullable String renderMoment(double serial, DateSystem dates) {
    if (serial > LAST_DAY + 1 || serial < FIRST_DAY) {
      return null;
    }
    // The last moment of 9999, which stands for "never", must not round into the next year.
    long millis = Math.min(Math.round(serial * DAY_MILLIS), (LAST_DAY + 1) * DAY_MILLIS - 1);
    long day = Math.floorDiv(millis, DAY_MILLIS);
    // A time in the first weeks of the calendar is a sum of times.
    if (kind == Kind.DURATION
        || (kind == Kind.TIME && day <= DateSystem.PHANTOM_DAY)
        || (day == 0 && dates.isExcels())) {
      return (millis < 0 ? "-" : "") + clock(Math.abs(millis));
    }
    long ofDay = Math.floorMod(millis, DAY_MILLIS);
    return kind == Kind.DATE && ofDay == 0
        ? dates.dateOf(day)
        : dates.dateOf(day) + "T" + clock(ofDay);
  }

  private static String clock(long millis) {
    String seconds =
        padded(millis / 3_600_000, 2)
            + ":"
            + padded(millis / 60_000 % 60, 2)
            + ":"
            + padded(millis / 1000 % 60, 2);
    return millis % 1000 == 0 ? seconds : seconds + "." + padded(millis % 1000, 3);
  }

  private static String padded(long number, int digits) {
    return StringUtils.leftPad(Long.toString(number), digits, '0');
  }
}
