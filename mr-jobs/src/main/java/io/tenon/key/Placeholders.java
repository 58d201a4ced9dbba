package io.tenon.key;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.NumberParser;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Values that stand where an identity should: words for a missing value, a spreadsheet's errors,
 * and ids that one has rounded. That two rows share one does not make them partners.
 */
public final class Placeholders {
  /** This leaves out NA, which is Namibia, the names Null and Nan, and the answer "none". */
  private static final Words WORDS =
      new Words(
          List.of(
              "NULL null N/A n/a NaN nan NaT None <NA> #N/A #REF! #VALUE! #NAME? #NUM! #NULL! #DIV/0!"
                  .split(" ", -1)));

  /** Spreadsheets show numbers of twelve digits and more with an exponent. */
  private static final int LEAST_ROUNDED_EXPONENT = 11;

  private Placeholders() {}

  /** The value must be trimmed. It is asked of every row, so most are ruled out by two bytes. */
  public static boolean includes(Slice value) {
    return mayInclude(value.bytes(), value.from(), value.to())
        && (startsLikeWord(value.bytes()[value.from()]) ? WORDS.contains(value) : isRounded(value));
  }

  static boolean mayInclude(byte[] bytes, int from, int to) {
    return to - from >= 3
        && (startsLikeWord(bytes[from]) || bytes[to - 3] == '+' || bytes[to - 3] == 'E');
  }

  private static boolean startsLikeWord(byte first) {
    return (first | 0x20) == 'n' || first == '#' || first == '<';
  }

  /**
   * Whether it is like {@code 3.91E+16}, or Java's {@code 3.91E16}, with fewer digits than the
   * number has. A code such as {@code 3E16} does not count.
   */
  private static boolean isRounded(Slice value) {
    byte[] bytes = value.bytes();
    int from = value.from() + (bytes[value.from()] == '-' ? 1 : 0);
    boolean plus = bytes[value.to() - 3] == '+';
    int letter = value.to() - (plus ? 4 : 3);
    if (letter <= from || (bytes[letter] | 0x20) != 'e') {
      return false;
    }
    boolean mark = bytes[from + 1] == '.' || bytes[from + 1] == ',';
    int digits = letter - from - (mark ? 1 : 0);
    int found = 0;
    for (int at = from; at < value.to(); at++) {
      found += NumberParser.isDigit(bytes[at]) ? 1 : 0;
    }
    if (found != digits + 2 || !(mark || (plus && digits == 1))) {
      return false;
    }
    int exponent = (bytes[value.to() - 2] - '0') * 10 + bytes[value.to() - 1] - '0';
    return exponent >= LEAST_ROUNDED_EXPONENT && digits <= exponent;
  }

  /**
   * The {@link #question} on the first part of the key that has no type and holds a placeholder in
   * this row; else null.
   */
  public static @Nullable String questionOn(Key key, List<String> row) {
    for (Key.Part part : key.parts()) {
      Slice value = Slice.of(row.get(part.column())).trim();
      if (part.untyped() && includes(value) && !new NullMatcher(key.nulls()).isNull(value)) {
        return question(value, part.spec());
      }
    }
    return null;
  }

  /**
   * What stops a job that would take rows together because of this value.
   *
   * @param spec the part of the key that has it
   */
  public static String question(Slice trimmed, KeySpec spec) {
    return "%s in the key %s %s, so the rows that share it need not belong together; give --null %s to take it for missing, or write the key as %s to compare it as it stands"
        .formatted(
            Messages.quote(trimmed.toString()),
            Messages.name(spec.column()),
            WORDS.contains(trimmed)
                ? "stands for a missing value"
                : "is an id that a spreadsheet has rounded",
            Messages.shellWord(trimmed.toString()),
            Messages.shellWord(spec.withType(KeyType.TEXT).text()));
  }
}
