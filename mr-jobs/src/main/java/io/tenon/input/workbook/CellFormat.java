package io.tenon.input.workbook;

import io.tenon.spec.DecimalMark;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a number format says about the numbers that have it.
 *
 * @param wholeDigits the least digits that it shows before the decimal mark
 * @param decimals the least after it
 * @param condition null if it holds for all numbers
 */
public record CellFormat(Kind kind, int wholeDigits, int decimals, @Nullable Condition condition)
    implements Serializable {
  /** As in {@code [<=99999]00000;00000-0000}. */
  record Condition(String comparison, double bound, CellFormat otherwise) implements Serializable {
    boolean holds(double number) {
      return comparison.contains(number < bound ? "<" : number > bound ? ">" : "=");
    }
  }

  public enum Kind {
    NUMBER,
    DATE,
    DATE_TIME,
    TIME,
    DURATION
  }

  static final CellFormat GENERAL = new CellFormat(Kind.NUMBER, 1, 0, null);

  private static final MathContext EXCEL_DIGITS = new MathContext(15, RoundingMode.HALF_UP);
  private static final int MAX_NUMBER_SECTIONS = 3;
  private static final int MAX_PLAIN_EXPONENT = 40;
  private static final long DAY_MILLIS = 86_400_000;
  private static final int LAST_DAY = 2_958_465;
  private static final int DAYS_TO_1904 = 1462;

  /** Excel counts a 29 February 1900, so it is right only from the day after. */
  private static final int PHANTOM_DAY = 60;

  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

  /**
   * Quoted and escaped text, padding, and brackets other than those of elapsed time and conditions.
   */
  private static final Pattern LITERALS =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+]|[<>=])[^]]*]|general|am/pm|a/p");

  private static final Pattern CONDITION = Pattern.compile("\\[([<>=]+) *(-?\\d*\\.?\\d+)]");

  /** One that workbooks use without spelling it out. */
  static CellFormat builtIn(int id) {
    return of(
        switch (id) {
          case 2, 4, 7, 8, 39, 40, 43, 44 -> "0.00";
          case 14,
              15,
              16,
              17,
              27,
              28,
              29,
              30,
              31,
              36,
              50,
              51,
              52,
              53,
              54,
              57,
              58,
              71,
              72,
              73,
              74,
              81 ->
              "d";
          case 18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56, 75, 76, 78, 80 -> "h";
          case 22, 77 -> "d h";
          case 46, 79 -> "[h]";
          default -> "0";
        });
  }

  static CellFormat of(String code) {
    List<String> sections =
        List.of(LITERALS.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("").split(";", -1));
    return ofSections(sections.subList(0, Math.min(sections.size(), MAX_NUMBER_SECTIONS)));
  }

  /** Without a condition, the first stands for the others, which differ in sign or colour. */
  private static CellFormat ofSections(List<String> sections) {
    if (sections.isEmpty()) {
      return GENERAL;
    }
    Matcher condition = CONDITION.matcher(sections.get(0));
    CellFormat own = ofSection(condition.replaceAll(""));
    return condition.reset().find()
        ? new CellFormat(
            own.kind,
            own.wholeDigits,
            own.decimals,
            new Condition(
                condition.group(1),
                Double.parseDouble(condition.group(2)),
                ofSections(sections.subList(1, sections.size()))))
        : own;
  }

  private static CellFormat ofSection(String shown) {
    Kind kind = kindOf(shown);
    if (kind != Kind.NUMBER) {
      return new CellFormat(kind, 1, 0, null);
    }
    // The zeros of a percentage, a fraction or a scaled number belong to other digits.
    if (shown.matches("(?s).*(%|/|e[+-]|,(?![0#?])).*")) {
      return GENERAL;
    }
    String[] halves = shown.split("\\.", 2);
    int first = halves[0].indexOf('0');
    return new CellFormat(
        Kind.NUMBER,
        first < 0 ? 1 : halves[0].substring(first).replaceAll("[^0#?]", "").length(),
        halves.length < 2
            ? 0
            : halves[1]
                .substring(0, halves[1].lastIndexOf('0') + 1)
                .replaceAll("[^0#?]", "")
                .length(),
        null);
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

  boolean isDate() {
    return kind == Kind.DATE
        || kind == Kind.DATE_TIME
        || (condition != null && condition.otherwise().isDate());
  }

  /** Throws {@link NumberFormatException}. */
  String spell(String stored, boolean from1904, DecimalMark mark) {
    BigDecimal number = new BigDecimal(stored.strip());
    if (condition != null && !condition.holds(number.doubleValue())) {
      return condition.otherwise().spell(stored, from1904, mark);
    }
    String moment = kind == Kind.NUMBER ? null : spellMoment(number.doubleValue(), from1904);
    return moment != null ? moment : spellNumber(number).replace(".", mark.text());
  }

  private String spellNumber(BigDecimal stored) {
    BigDecimal number = stored.round(EXCEL_DIGITS).stripTrailingZeros();
    if (Math.abs((long) number.precision() - number.scale()) > MAX_PLAIN_EXPONENT) {
      return number.toString();
    }
    String digits = number.abs().setScale(Math.max(number.scale(), decimals)).toPlainString();
    int whole = digits.contains(".") ? digits.indexOf('.') : digits.length();
    return (number.signum() < 0 ? "-" : "") + "0".repeat(Math.max(wholeDigits - whole, 0)) + digits;
  }

  /** Null if it is out of any calendar's range. A part that the format hides is kept. */
  private @Nullable String spellMoment(double serial, boolean from1904) {
    if (Math.abs(serial) >= LAST_DAY + 1
        || serial < DAY_ZERO.until(LocalDate.of(1, 1, 1), ChronoUnit.DAYS)) {
      return null;
    }
    long millis = Math.round(serial * DAY_MILLIS);
    long day = Math.floorDiv(millis, DAY_MILLIS);
    // A time in the first weeks of the calendar is a sum of times.
    if (kind == Kind.DURATION
        || (kind == Kind.TIME && day <= PHANTOM_DAY)
        || (day == 0 && !from1904)) {
      return (millis < 0 ? "-" : "") + clock(Math.abs(millis));
    }
    String date =
        from1904
            ? DAY_ZERO.plusDays(day + DAYS_TO_1904).toString()
            : day == PHANTOM_DAY
                ? "1900-02-29"
                : DAY_ZERO.plusDays(day > 0 && day < PHANTOM_DAY ? day + 1 : day).toString();
    long ofDay = Math.floorMod(millis, DAY_MILLIS);
    return kind == Kind.DATE && ofDay == 0 ? date : date + "T" + clock(ofDay);
  }

  private static String clock(long millis) {
    return String.format(
            Locale.ROOT,
            "%02d:%02d:%02d.%03d",
            millis / 3_600_000,
            millis / 60_000 % 60,
            millis / 1000 % 60,
            millis % 1000)
        .replace(".000", "");
  }
}
