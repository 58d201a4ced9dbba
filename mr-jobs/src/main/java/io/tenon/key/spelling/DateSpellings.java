package io.tenon.key.spelling;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.DatePattern;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The common ways to write a date, and which of them read the values of one shape. */
final class DateSpellings implements SpellingDetector.Shape {
  private static final Pattern SHAPE =
      Pattern.compile(
          """
          (?isx) ( \\d{1,4} ([/-]) \\d{1,2} \\2 (\\d\\d?|\\d{4})
                 | \\d{1,2} \\. \\s? \\d{1,2} \\. \\s? \\d{4} | \\d{4} \\. \\d{1,2} \\. \\d{1,2} | \\d\\d? \\. \\d\\d? \\. \\d\\d
                 | \\d{4} - [a-z]{3} - \\d\\d | \\d{1,2} / \\d{4} | \\d{4} 年 \\d{1,2} 月 \\d{1,2} 日
                 | ([a-z]{3,9} ,? \\s)? (\\d{1,2} (st|nd|rd|th|\\.)? [\\s/-]?)?
                   (jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)
                   \\.? [\\s/-]{0,2}
                   (\\d{1,2} (st|nd|rd|th)? ,? \\s)? (\\d\\d|\\d{4})
                 ) (,? [\\sT:]{1,2} \\d{1,2} [:.] \\d\\d .*)?
          """);

  private static final Pattern TIME_OF_DAY =
      Pattern.compile("(?i)\\d\\d?:\\d\\d(:\\d\\d)?( ?[ap]m)?|\\d\\d? ?[ap]m");

  /**
   * This pattern reads only years from 13 on, so one value that starts with a lower number rules it
   * out.
   */
  private static final String YEAR_FIRST = "yy/MM/dd";

  private static final int FIELDS = 3;
  private static final int ABOVE_ANY_RANGE = 60;
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern NUMERIC_FIELD = Pattern.compile("y+|dd|(?<!M)MM(?!M)|HH|hh|mm");

  /** A pattern without a time also accepts one after the date. */
  private static final List<String> PATTERNS =
      List.of(
          "yyyy-MM-dd",
          "yyyy-MMM-dd",
          "yyyy/MM/dd",
          "yyyy.MM.dd",
          "yyyy年MM月dd日",
          "dd/MM/yyyy",
          "MM/dd/yyyy",
          "dd-MM-yyyy",
          "MM-dd-yyyy",
          "dd.MM.yyyy",
          "dd. MM. yyyy",
          "dd/MM/yy",
          "MM/dd/yy",
          YEAR_FIRST,
          "dd-MM-yy",
          "MM-dd-yy",
          "yy-MM-dd",
          "dd.MM.yy",
          "dd MMM yyyy",
          "dd-MMM-yyyy",
          "dd-MMM-yy",
          "dd MMM yy",
          "dd/MMM/yyyy",
          "ddMMMyyyy",
          "MMM [ ]dd[,] yyyy",
          "MMM yyyy",
          "MMM-yyyy",
          "MM/yyyy",
          "EEE, dd MMM yyyy",
          "EEE, MMM dd, yyyy",
          "EEEE[,] dd MMMM yyyy",
          "EEEE, MMMM dd, yyyy",
          "HH:mm[:ss]",
          "hh:mm[:ss][ ]a");

  private static final Map<String, DatePattern> PARSERS = new ConcurrentHashMap<>();

  private final List<String> patterns;

  /** For each of the first numbers and its value, a bit for each pattern that allows that. */
  private final int[][] allowing = new int[FIELDS][ABOVE_ANY_RANGE + 1];

  /** Where each of those numbers starts in a value, and where its last digit is. */
  private final int[] starts = new int[FIELDS];

  private final int[] lasts = new int[FIELDS];

  /**
   * The index has a bit for each pattern whose fields are in range, and a lowest bit for a day that
   * equals its month.
   */
  private final @Nullable Spelling[] spellings;

  private DateSpellings(List<String> patterns, String shape) {
    this.patterns = patterns;
    spellings = new Spelling[2 << patterns.size()];
    Matcher digits = DIGITS.matcher(Slice.of(shape).toLatin1());
    for (int field = 0; field < FIELDS && digits.find(); field++) {
      starts[field] = digits.start();
      lasts[field] = digits.end() - 1;
    }
    for (int pattern = 0; pattern < patterns.size(); pattern++) {
      String letters = fieldsOf(patterns.get(pattern));
      int leastFirst = patterns.get(pattern).equals(YEAR_FIRST) ? 13 : 0;
      for (int field = 0; field < FIELDS; field++) {
        for (int number = field == 0 ? leastFirst : 0; number <= ABOVE_ANY_RANGE; number++) {
          boolean allowed = field >= letters.length() || isInRange(letters.charAt(field), number);
          allowing[field][number] |= (allowed ? 1 : 0) << pattern;
        }
      }
    }
  }

  private static String fieldsOf(String pattern) {
    StringBuilder letters = new StringBuilder();
    Matcher field = NUMERIC_FIELD.matcher(pattern);
    while (letters.length() < FIELDS && field.find()) {
      letters.append(pattern.charAt(field.start()));
    }
    return letters.toString();
  }

  /** The values of a shape that is neither a number nor ISO 8601. */
  static SpellingDetector.Shape of(String shape) {
    if (!SHAPE.matcher(shape).matches() && !TIME_OF_DAY.matcher(shape).matches()) {
      return SpellingDetector.constant(Spelling.OTHER);
    }
    List<String> patterns =
        PATTERNS.stream()
            .filter(pattern -> PARSERS.computeIfAbsent(pattern, DatePattern::new).hasShape(shape))
            .toList();
    return patterns.isEmpty()
        ? SpellingDetector.constant(Spelling.of(Spelling.Kind.UNKNOWN_DATE))
        : new DateSpellings(patterns, shape);
  }

  @Override
  public Spelling of(Slice value) {
    int variant = variantOf(value.bytes(), value.from());
    Spelling spelling = spellings[variant];
    if (spelling == null) {
      int inRange = variant >>> 1;
      spelling = spelling(inRange, (variant & 1) != 0 && Integer.bitCount(inRange) == 2);
      spellings[variant] = spelling;
    }
    return spelling;
  }

  @Override
  public int variants() {
    return spellings.length;
  }

  @Override
  public int variantOf(byte[] bytes, int from) {
    int first = numberIn(bytes, from, 0);
    int second = numberIn(bytes, from, 1);
    int inRange = allowing[0][first] & allowing[1][second] & allowing[2][numberIn(bytes, from, 2)];
    return inRange << 1 | ((first ^ second) - 1) >>> 31;
  }

  /** It takes no branch on whether the number has one digit or two. */
  private int numberIn(byte[] bytes, int from, int field) {
    int start = from + starts[field];
    int last = from + lasts[field];
    int number =
        (bytes[last] & 0x0F)
            + (bytes[Math.max(last - 1, start)] & 0x0F) * 10 * Math.min(last - start, 1);
    for (int at = start; at < last - 1; at++) {
      number += (bytes[at] & 0x0F) * ABOVE_ANY_RANGE;
    }
    return Math.min(number, ABOVE_ANY_RANGE);
  }

  private static boolean isInRange(char letter, int number) {
    return switch (letter) {
      case 'd' -> number >= 1 && number <= 31;
      case 'M', 'h' -> number >= 1 && number <= 12;
      case 'H' -> number < 24;
      case 'm' -> number < 60;
      default -> true;
    };
  }

  private Spelling spelling(int inRange, boolean dayIsMonth) {
    List<String> fitting =
        IntStream.range(0, patterns.size())
            .filter(i -> (inRange >> i & 1) != 0)
            .mapToObj(patterns::get)
            .toList();
    if (fitting.isEmpty()) {
      return Spelling.OTHER;
    }
    boolean isShort = fitting.get(0).matches("\\w\\w[.-]\\w\\w[.-]\\w\\w");
    Spelling.Kind kind = isShort ? Spelling.Kind.SHORT_DATE : Spelling.Kind.DATE;
    return new Spelling(kind, fitting, fitting.size() > 1 && !dayIsMonth, "");
  }
}
