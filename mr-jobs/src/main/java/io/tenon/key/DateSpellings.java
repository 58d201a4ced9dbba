package io.tenon.key;

import io.tenon.format.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The common ways to write a date. */
final class DateSpellings {
  private static final Pattern SHAPE =
      Pattern.compile(
          """
          (?isx) ( \\d{1,4} ([/-]) \\d{1,2} \\2 (\\d\\d?|\\d{4})
                 | \\d{1,2} \\. \\s? \\d{1,2} \\. \\s? \\d{4} | \\d{4} \\. \\d{1,2} \\. \\d{1,2} | \\d\\d \\. \\d\\d \\. \\d\\d
                 | \\d{4} - [a-z]{3} - \\d\\d | \\d{1,2} / \\d{4} | \\d{4} 年 \\d{1,2} 月 \\d{1,2} 日
                 | ([a-z]{3,9} ,? \\s)? (\\d{1,2} (st|nd|rd|th|\\.)? [\\s/-]?)?
                   (jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)
                   \\.? [\\s/-]{0,2}
                   (\\d{1,2} (st|nd|rd|th)? ,? \\s)? (\\d\\d|\\d{4})
                 ) (,? [\\sT]{1,2} \\d{1,2} [:.] \\d\\d .*)?
          """);

  private static final Pattern TIME_OF_DAY =
      Pattern.compile("(?i)([01]?\\d|2[0-3]):[0-5]\\d(:[0-5]\\d)?( ?[ap]m)?");

  /** Those without a time also accept one after the date. */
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
          "dd-MM-yy",
          "MM-dd-yy",
          "yy-MM-dd",
          "dd.MM.yy",
          "dd MMM yyyy",
          "dd MMMM yyyy",
          "dd-MMM-yyyy",
          "dd-MMM-yy",
          "dd MMM yy",
          "dd/MMM/yyyy",
          "ddMMMyyyy",
          "MMM [ ]dd[,] yyyy",
          "MMMM dd[,] yyyy",
          "MMM yyyy",
          "MMMM yyyy",
          "MMM-yyyy",
          "MM/yyyy",
          "EEE, dd MMM yyyy",
          "EEE, MMM dd, yyyy",
          "EEEE[,] dd MMMM yyyy",
          "EEEE, MMMM dd, yyyy",
          "HH:mm[:ss]",
          "hh:mm[:ss][ ]a");

  private DateSpellings() {}

  static boolean looksLikeDate(String value) {
    return value.length() < 64
        && (SHAPE.matcher(value).matches() || TIME_OF_DAY.matcher(value).matches());
  }

  /**
   * The patterns that fit the most values, and give different dates. More than one is a question
   * for the user. The empty pattern is ISO 8601.
   */
  static List<String> best(List<String> values) {
    List<String> best = new ArrayList<>(List.of(""));
    int mostFits = fits(DateParser.of(""), values, values.size());
    if (mostFits == values.size()) {
      return best;
    }
    for (String pattern : PATTERNS) {
      int fits = fits(DateParser.of(pattern), values, values.size() - Math.max(mostFits, 1));
      if (fits > mostFits) {
        best.clear();
        mostFits = fits;
      }
      // Only numbers can be mistaken for each other. Other ties are "May", or mixed
      // spellings.
      if (fits == mostFits && (best.isEmpty() || isMistakable(best.get(0), pattern))) {
        best.add(pattern);
      }
    }
    return mostFits * 2 < values.size() ? List.of() : best;
  }

  private static boolean isMistakable(String earlier, String later) {
    return earlier.equals(later.replaceFirst("^MM(.)dd", "dd$1MM")) || later.equals("yy-MM-dd");
  }

  /** {@code 5.1.24} may be a version number, unless every value of the column is such a date. */
  static boolean areShortDotted(List<String> values) {
    return values.get(0).matches("\\d\\d?\\.\\d\\d?\\.\\d\\d")
        && fits(DateParser.of("dd.MM.yy"), values, 0) == values.size();
  }

  /** Stops early, since a refusal is an exception and most patterns fit nothing. */
  private static int fits(DateParser parser, List<String> values, int allowedMisses) {
    int fits = 0;
    int misses = 0;
    for (String value : values) {
      if (parser.parse(Slice.of(value))) {
        fits++;
      } else if (++misses > allowedMisses || (fits == 0 && misses >= 100)) {
        break;
      }
    }
    return fits;
  }
}
