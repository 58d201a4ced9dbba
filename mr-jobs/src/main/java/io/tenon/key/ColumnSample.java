package io.tenon.key;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.BadInputException;
import io.tenon.format.Phrases;
import io.tenon.format.Slice;
import io.tenon.format.SpecText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Settles how a column is read from its first values.
 *
 * @param place the file and column, for messages
 * @param values trimmed, and none of them null
 * @param decimal the user's {@code --decimal}, if any
 * @param commaIsLikely whether the file is of the kind that has decimal commas
 */
record ColumnSample(
    String place,
    String name,
    List<String> values,
    @Nullable NumberStyle decimal,
    boolean commaIsLikely) {

  /** The reading of a sort key that has no type. */
  Reading untyped() {
    List<String> withDigits = values.stream().filter(ColumnSample::hasDigit).toList();
    long words = values.stream().filter(value -> !hasDigit(value)).distinct().count();
    // A few words, however frequent, are markers such as NULL. Many different ones make it a text
    // column.
    if (words > withDigits.size()) {
      return plain(Reading.Strays.TEXT);
    }
    List<String> numbers = withDigits.stream().filter(new NumberTest()::isNumber).toList();

    if (numbers.size() * 3 >= withDigits.size() * 2) {
      return numbers(
          numbers,
          numbers.size() == withDigits.size() ? Reading.Strays.WORDS_ONLY : Reading.Strays.TEXT);
    }
    List<String> dates = datesAmong(withDigits);
    if (dates.size() * 2 > withDigits.size()) {
      boolean onlyDates = dates.size() == values.size();
      return new Reading(
          KeyType.DATE,
          pattern(dates),
          NumberStyle.PLAIN,
          onlyDates ? Reading.Strays.REFUSED : Reading.Strays.WORDS_ONLY);
    }
    return plain(Reading.Strays.TEXT);
  }

  /** A value that starts like a number or date but will be compared as text, if most are so. */
  @Nullable String doubtfulText() {
    NumberTest numbers = new NumberTest();
    List<String> doubtful =
        values.stream()
            .filter(value -> hasDigit(value.substring(0, 1)) && !numbers.isNumber(value))
            .toList();
    return doubtful.size() * 2 > values.size() ? doubtful.get(0) : null;
  }

  private Reading numbers(List<String> numbers, Reading.Strays strays) {
    boolean plain =
        decimal != NumberStyle.COMMA && count(NumberStyle.PLAIN, numbers) == numbers.size();
    // If every value has its point, the order is the same whatever the point means.
    boolean settled = !commaIsLikely || numbers.stream().allMatch(value -> value.contains("."));
    if (plain && (settled || style(numbers) != NumberStyle.COMMA)) {
      return plain(strays);
    }
    return Reading.numbers(
        style(numbers), numbers.size() == values.size() ? Reading.Strays.REFUSED : strays);
  }

  private Reading plain(Reading.Strays strays) {
    return Reading.numbers(requireNonNullElse(decimal, NumberStyle.PLAIN), strays);
  }

  private static boolean hasDigit(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (value.charAt(i) >= '0' && value.charAt(i) <= '9') {
        return true;
      }
    }
    return false;
  }

  private static int count(NumberStyle style, List<String> candidates) {
    NumberParser parser = new NumberParser(style);
    int count = 0;
    for (String value : candidates) {
      count += parser.parse(Slice.of(value)) ? 1 : 0;
    }
    return count;
  }

  /** The style of a column that is known to hold numbers. */
  NumberStyle style() {
    return style(values);
  }

  private NumberStyle style(List<String> numbers) {
    if (decimal != null) {
      return decimal;
    }
    int withPoint = count(NumberStyle.POINT, numbers);
    int withComma = count(NumberStyle.COMMA, numbers);
    if (withPoint != withComma) {
      return withPoint > withComma ? NumberStyle.POINT : NumberStyle.COMMA;
    }
    for (String value : numbers) {
      boolean twoReadings = value.contains(",") || (commaIsLikely && value.contains("."));
      if (twoReadings && new NumberTest().isNumber(value)) {
        throw new BadInputException(
            ("%s: in %s, the mark could be a decimal or a thousands separator; give --decimal . or"
                    + " --decimal , (or :text on the key, to compare it as text)")
                .formatted(place, Phrases.quote(value)));
      }
    }
    return NumberStyle.NO_COMMA;
  }

  private static List<String> datesAmong(List<String> candidates) {
    if (!candidates.isEmpty() && DateSpellings.areShortDotted(candidates)) {
      return candidates;
    }
    IsoDate iso = new IsoDate();
    List<String> dates = new ArrayList<>();
    for (String value : candidates) {
      if (iso.parse(Slice.of(value)) || DateSpellings.looksLikeDate(value)) {
        dates.add(value);
      }
    }
    return dates;
  }

  /** The pattern of a column that is known to hold dates; empty for ISO 8601. */
  String pattern() {
    List<String> dates = datesAmong(values);
    if (!dates.isEmpty()) {
      return pattern(dates);
    }
    boolean compact = !values.isEmpty() && values.get(0).matches("\\d{8}");
    return compact ? "yyyyMMdd" : "";
  }

  /** One side of a join may have ISO dates while the other needs the key's pattern. */
  boolean isIsoRatherThan(String pattern) {
    DateParser iso = DateParser.of("");
    DateParser given = DateParser.of(pattern);
    return !values.isEmpty()
        && values.stream()
            .allMatch(value -> iso.parse(Slice.of(value)) && !given.parse(Slice.of(value)));
  }

  private String pattern(List<String> dates) {
    List<String> best = DateSpellings.best(dates);
    String key = SpecText.quote(name);
    if (best.size() > 1) {
      throw new BadInputException(
          "%s: %s has more than one reading as a date; write %s"
              .formatted(
                  place,
                  Phrases.quote(dates.get(0)),
                  best.stream()
                      .map(pattern -> key + ":date(" + pattern + ")")
                      .collect(Collectors.joining(" or "))));
    }
    if (best.isEmpty()) {
      throw new BadInputException(
          "%s: %s looks like a date, but in no common spelling; write %s:date(PATTERN), or %s:text to compare it as text"
              .formatted(place, Phrases.quote(dates.get(0)), key, key));
    }
    return best.get(0);
  }
}
