package io.tenon.key.spelling;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.DatePattern;
import io.tenon.key.codec.NumberParser;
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

  /** It counts only for years from 13 on, so that one early day of a month rules it out. */
  private static final String YEAR_FIRST = "yy/MM/dd";

  private static final int FIELDS = 3;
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

  /** For each pattern, the letters of its first numbers. */
  private final String[] fields;

  /** By a bit for each pattern whose fields are in range, and one for a day that is its month. */
  private final @Nullable Spelling[] spellings;

  private final int[] numbers = new int[FIELDS];

  private DateSpellings(List<String> patterns) {
    this.patterns = patterns;
    fields = patterns.stream().map(DateSpellings::fieldsOf).toArray(String[]::new);
    spellings = new Spelling[2 << patterns.size()];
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
        : new DateSpellings(patterns);
  }

  @Override
  public Spelling of(Slice value) {
    readNumbers(value);
    int inRange = 0;
    for (int pattern = 0; pattern < fields.length; pattern++) {
      if (areInRange(fields[pattern])
          && (numbers[0] > 12 || !patterns.get(pattern).equals(YEAR_FIRST))) {
        inRange |= 1 << pattern;
      }
    }
    boolean same = numbers[0] == numbers[1] && Integer.bitCount(inRange) == 2;
    int slot = inRange << 1 | (same ? 1 : 0);
    Spelling spelling = spellings[slot];
    if (spelling == null) {
      spelling = spelling(inRange, same);
      spellings[slot] = spelling;
    }
    return spelling;
  }

  private void readNumbers(Slice value) {
    byte[] bytes = value.bytes();
    int at = value.from();
    for (int field = 0; field < numbers.length; field++) {
      while (at < value.to() && !NumberParser.isDigit(bytes[at])) {
        at++;
      }
      for (numbers[field] = 0; at < value.to() && NumberParser.isDigit(bytes[at]); at++) {
        numbers[field] = numbers[field] * 10 + bytes[at] - '0';
      }
    }
  }

  private boolean areInRange(String letters) {
    for (int field = 0; field < letters.length(); field++) {
      int number = numbers[field];
      boolean inRange =
          switch (letters.charAt(field)) {
            case 'd' -> number >= 1 && number <= 31;
            case 'M', 'h' -> number >= 1 && number <= 12;
            case 'H' -> number < 24;
            case 'm' -> number < 60;
            default -> true;
          };
      if (!inRange) {
        return false;
      }
    }
    return true;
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
