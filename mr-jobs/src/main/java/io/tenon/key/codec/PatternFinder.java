package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.spec.UsageException;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out date patterns from values, for advice. It proposes freely, and leaves it to the real
 * parser to say which proposals are right.
 */
public final class PatternFinder {
  private static final int MAX_DATE_CHARS = 64;
  private static final int MAX_MODELS = 40;

  private static final String AFTER_MINUTES =
      "(?:([.,:])(\\d{1,9}))?)?(?!\\d)(\\s?[AaPp][Mm])?(?:(\\s?)(Z|[+-]\\d\\d(?::?\\d\\d)?|[A-Z]{3,4})\\b)?";

  /** The ways to write a time of day, the surest first. All have the same groups. */
  private static final List<Pattern> TIMES =
      Stream.of(
              "(?<!\\d)\\d\\d?(:)\\d\\d(?:(:)\\d\\d",
              "(?<=\\d{2}[\\sT_]|\\d{4}-\\d\\d-\\d\\d-)\\d\\d?([.h-])\\d\\d(?:([.-])\\d\\d",
              "(?<=\\d{8}[\\sT_-]|^\\d{8})\\d\\d()\\d\\d(?:()\\d\\d")
          .map(start -> Pattern.compile(start + AFTER_MINUTES))
          .toList();

  private static final Pattern TOKEN = Pattern.compile("(?s)\\d+|[A-Za-z]+| +|.");
  private static final List<String> ORDINALS = List.of("st", "nd", "rd", "th");

  /** Any other word may be a month in another language, and must not pass for fixed text. */
  private static final List<String> FILLERS =
      List.of("t", "at", "of", "年", "月", "日", "년", "월", "일");

  private PatternFinder() {}

  /** The patterns that are laid out like one of the values, and read them all. */
  public static List<String> patternsFor(List<String> values, boolean alsoIso) {
    List<String> found = new ArrayList<>();
    List<List<@Nullable Object>> meanings = new ArrayList<>();
    for (String pattern :
        values.stream().limit(MAX_MODELS).flatMap(PatternFinder::proposals).distinct().toList()) {
      if (isUsable(pattern)) {
        DateCodec codec = new DateCodec(pattern, alsoIso);
        if (values.stream().allMatch(value -> codec.parse(Slice.of(value)))) {
          List<@Nullable Object> meaning = new ArrayList<>();
          values.forEach(value -> meaning.add(codec.instantOf(Slice.of(value))));
          // A pattern that gives the same dates as an earlier one is no further choice.
          if (!meanings.contains(meaning)) {
            meanings.add(meaning);
            found.add(pattern);
          }
        }
      }
    }
    return found;
  }

  private static boolean isUsable(String pattern) {
    try {
      DatePattern.check(pattern);
      return true;
    } catch (UsageException e) {
      return false;
    }
  }

  private static Stream<String> proposals(String value) {
    if (value.length() > MAX_DATE_CHARS) {
      return Stream.empty();
    }
    MatchResult time =
        TIMES.stream()
            .flatMap(form -> form.matcher(value).results().limit(1))
            .findFirst()
            .orElse(null);
    if (time == null) {
      return datesAround(value, "", "");
    }
    String before = value.substring(0, time.start());
    String date = before.replaceFirst("[,\\sT]+$", "");
    // A pattern without a time accepts the usual ones, with seconds or without.
    return Stream.concat(
        date.equals(before) ? Stream.empty() : datesAround(date, "", ""),
        datesAround(before, lettersOf(time), value.substring(time.end())));
  }

  private static String lettersOf(MatchResult time) {
    String half = time.group(5);
    String zone = time.group(7);
    StringBuilder letters = new StringBuilder(half == null ? "HH" : "hh");
    letters.append(literal(time.group(1))).append("mm");
    if (time.group(2) != null) {
      letters.append(time.group(2)).append("ss");
    }
    if (time.group(3) != null) {
      letters.append(time.group(3)).append("S".repeat(time.group(4).length()));
    }
    if (half != null) {
      letters.append(half, 0, half.length() - "AM".length()).append('a');
    }
    if (zone != null) {
      letters.append(time.group(6));
      letters.append(zone.matches("[A-Z]{3,}") ? "zzz" : zone.matches("Z|.*:.*") ? "XXX" : "X");
    }
    return letters.toString();
  }

  /** One pattern for each order that the numbers on both sides of the time can be in. */
  private static Stream<String> datesAround(String before, String time, String after) {
    List<String> first = tokensOf(before);
    List<String> last = tokensOf(after);
    List<String> all = Stream.concat(first.stream(), last.stream()).toList();
    if (!all.stream().allMatch(PatternFinder::canBeInDate)) {
      return Stream.empty();
    }
    return ordersOf(all).stream()
        .map(order -> Arrays.asList(order.split(" ", -1)).iterator())
        .map(fields -> lettersOf(first, fields) + time + lettersOf(last, fields))
        .filter(pattern -> !pattern.isEmpty());
  }

  private static List<String> tokensOf(String text) {
    return TOKEN.matcher(text).results().map(MatchResult::group).toList();
  }

  private static boolean canBeInDate(String token) {
    String word = token.toLowerCase(Locale.ROOT);
    return !Character.isLetter(token.codePointAt(0))
        || isMonth(token)
        || isNameOf(DayOfWeek.values(), token)
        || ORDINALS.contains(word)
        || FILLERS.contains(word);
  }

  /**
   * The orders that the numbers among the tokens can be in, each as letters such as {@code dd MM
   * y}.
   */
  private static List<String> ordersOf(List<String> tokens) {
    List<String> numbers = tokens.stream().filter(PatternFinder::isNumber).toList();
    if (tokens.stream().anyMatch(PatternFinder::isMonth)) {
      boolean monthLeads =
          tokens.stream()
              .filter(token -> isNumber(token) || isMonth(token))
              .limit(1)
              .anyMatch(PatternFinder::isMonth);
      return switch (numbers.size()) {
        case 1 -> List.of("y");
        case 2 -> monthLeads ? List.of("dd y") : List.of("dd y", "y dd");
        default -> List.of();
      };
    }
    return switch (numbers.size()) {
      case 0 -> List.of("");
      case 1 ->
          switch (numbers.get(0).length()) {
            case 4 -> List.of("yyyy");
            case 6 -> List.of("ddMMyy", "MMddyy", "yyMMdd", "yyyyMM");
            default -> List.of("ddMMyyyy", "MMddyyyy", "yyyyMMdd");
          };
      case 2 -> List.of("MM y", "y MM");
      case 3 -> List.of("dd MM y", "MM dd y", "y MM dd");
      default -> List.of();
    };
  }

  private static String lettersOf(List<String> tokens, Iterator<String> fields) {
    StringBuilder letters = new StringBuilder();
    String previous = "";
    for (String token : tokens) {
      if (isNumber(token)) {
        String field = fields.next();
        letters.append(!field.equals("y") ? field : token.length() == 4 ? "yyyy" : "yy");
      } else if (isMonth(token)) {
        letters.append("MMM");
      } else if (isNameOf(DayOfWeek.values(), token)) {
        letters.append(token.length() == 3 ? "EEE" : "EEEE");
      } else if (ORDINALS.contains(token.toLowerCase(Locale.ROOT))) {
        ORDINALS.forEach(ending -> letters.append("['").append(ending).append("']"));
      } else if (token.equals(".") && isMonth(previous)) {
        // May is not shortened, so it has no dot.
        letters.append("[.]");
      } else if (token.startsWith(" ")) {
        letters.append(' ').append("[ ]".repeat(token.length() - 1));
      } else {
        letters.append(literal(token));
      }
      previous = token;
    }
    return letters.toString();
  }

  private static String literal(String text) {
    return text.matches("[A-Za-z\\[\\]{}#]+") ? "'" + text + "'" : text.replace("'", "''");
  }

  private static boolean isNumber(String token) {
    return token.matches("\\d+");
  }

  private static boolean isMonth(String token) {
    return isNameOf(Month.values(), token);
  }

  private static boolean isNameOf(Enum<?>[] names, String token) {
    String start = token.toUpperCase(Locale.ROOT);
    return start.length() >= 3 && Stream.of(names).anyMatch(name -> name.name().startsWith(start));
  }
}
