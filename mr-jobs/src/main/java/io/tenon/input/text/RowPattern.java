package io.tenon.input.text;

import java.io.Serializable;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What the rows of a table have in common. A line that breaks it may be no row.
 *
 * @param markers words that stand among its numbers and dates
 * @param keyShape what most first values are {@link #withoutDigits}, if they count the rows; else
 *     empty
 * @param isFeed whether its first column tells rows from a header or trailer, as in fixed-width
 *     text
 * @param recordType the code that most first rows of a feed have there; else empty
 * @param startsWithNames whether only the first row has words in place of the numbers and dates
 */
public record RowPattern(
    List<Expectation> columns,
    List<String> markers,
    String keyShape,
    boolean isFeed,
    String recordType,
    boolean startsWithNames)
    implements Serializable {
  public static final RowPattern NONE = new RowPattern(List.of(), List.of(), "", false, "", false);

  /** What a column's values start with. */
  public enum Content {
    ANYTHING,
    /** Numbers or dates with no letter before their first digit. */
    DIGITS,
    /** Numbers or dates such as {@code USD 9} and {@code May 5, 2021}. */
    LETTERS_AND_DIGITS
  }

  /** {@code filled} says that nearly every row has a value. */
  public record Expectation(int column, boolean filled, Content content) implements Serializable {}

  RowPattern without(IntPredicate isLeftOut) {
    return new RowPattern(
        columns.stream().filter(expected -> !isLeftOut.test(expected.column())).toList(),
        markers,
        keyShape,
        isFeed,
        recordType,
        startsWithNames);
  }

  public RowPattern ofFeed(String type) {
    return new RowPattern(columns, markers, keyShape, true, type, startsWithNames);
  }

  /** With a 9 in place of each number. */
  public static String withoutDigits(String text) {
    StringBuilder shape = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      boolean isDigit = Character.isDigit(text.charAt(i));
      if (!isDigit || i == 0 || !Character.isDigit(text.charAt(i - 1))) {
        shape.append(isDigit ? '9' : text.charAt(i));
      }
    }
    return shape.toString();
  }

  /** Whether this first value is built like those that count the rows. */
  boolean continuesKey(String first) {
    return !keyShape.isEmpty() && withoutDigits(first.strip()).equals(keyShape);
  }

  boolean hasNumbersOrDates() {
    return columns.stream().anyMatch(own -> own.content() != Content.ANYTHING);
  }

  boolean isTyped(int column) {
    return columns.stream()
        .anyMatch(own -> own.column() == column && own.content() != Content.ANYTHING);
  }

  /** Whether a column has a number or a date in nearly every row. */
  boolean hasTypedColumn() {
    return columns.stream().anyMatch(own -> own.filled() && own.content() != Content.ANYTHING);
  }

  /** Whether the type of record only starts the first value, as in {@code D0001}. */
  boolean hasTypeInKey() {
    return !recordType.isEmpty() && keyShape.equals(recordType + "9");
  }
}
