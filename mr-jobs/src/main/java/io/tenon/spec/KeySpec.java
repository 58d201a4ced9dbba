package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One key: {@code COLUMN[=RIGHT_COLUMN][:TYPE][:asc|:desc][:nulls-first]}.
 *
 * @param paired whether it was written with =, which keeps both columns in the result
 * @param argument a date's pattern or a locale's tag; else empty
 */
public record KeySpec(
    String column,
    String rightColumn,
    boolean paired,
    KeyType type,
    String argument,
    boolean descending,
    boolean nullsFirst)
    implements Serializable {

  public KeySpec {
    Checks.given(column, rightColumn, type, argument);
    if (!fits(type, argument)) {
      throw new UsageException(
          "the key "
              + Messages.quote(column)
              + ": only a date takes a pattern, and a locale needs its tag");
    }
  }

  /** An untyped, ascending key. The name is one name, whatever punctuation it holds. */
  public static KeySpec of(String column) {
    return new KeySpec(column, column, false, KeyType.UNTYPED, "", false, false);
  }

  /** For a join whose right input has another name for it. */
  public KeySpec pairedWith(String right) {
    return new KeySpec(column, right, true, type, argument, descending, nullsFirst);
  }

  public KeySpec withType(KeyType other) {
    return withType(other, "");
  }

  /** With a date's pattern or a locale's tag. */
  public KeySpec withType(KeyType other, String patternOrTag) {
    return new KeySpec(column, rightColumn, paired, other, patternOrTag, descending, nullsFirst);
  }

  public KeySpec inDescendingOrder() {
    return new KeySpec(column, rightColumn, paired, type, argument, true, nullsFirst);
  }

  public KeySpec withNullsFirst() {
    return new KeySpec(column, rightColumn, paired, type, argument, descending, true);
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return text(ListSyntax::quote);
  }

  /** As {@link #text()}, but also quotes a name that holds this keyword of the option. */
  String textBeside(String word) {
    return text(name -> ListSyntax.quote(name, word));
  }

  private String text(UnaryOperator<String> quote) {
    return quote.apply(column)
        + (paired ? "=" + quote.apply(rightColumn) : "")
        + (type == KeyType.UNTYPED ? "" : ":" + ListSyntax.call(type, argument))
        + (descending ? ":desc" : "")
        + (nullsFirst ? ":nulls-first" : "");
  }

  /** The same key as the right input of a join has it. */
  public KeySpec ofRight() {
    return new KeySpec(rightColumn, rightColumn, false, type, argument, descending, nullsFirst);
  }

  /** Keys of one input. */
  public static List<KeySpec> parse(String text, String option) {
    return parse(text, option, 1);
  }

  /** Keys of a join, which may name a column for each side. */
  public static List<KeySpec> parsePairs(String text, String option) {
    return parse(text, option, 2);
  }

  private static List<KeySpec> parse(String text, String option, int maxNames) {
    List<KeySpec> keys = new ArrayList<>();
    for (String piece : ListSyntax.split(text, ",")) {
      List<String> parts = ListSyntax.split(piece, ":");
      List<String> names = ListSyntax.split(parts.get(0), "=");
      if (names.size() > maxNames || names.contains("")) {
        throw new UsageException(
            "%s: %s is not %s[:TYPE]; quote a name that holds , : or ="
                .formatted(
                    option,
                    Messages.quote(piece),
                    maxNames > 1 ? "COLUMN[=RIGHT_COLUMN]" : "COLUMN"));
      }
      keys.add(withModifiers(names, parts.subList(1, parts.size()), option));
    }
    return List.copyOf(keys);
  }

  private static KeySpec withModifiers(List<String> names, List<String> modifiers, String option) {
    KeyType type = KeyType.UNTYPED;
    String argument = "";
    Set<String> words = new HashSet<>();
    for (String modifier : modifiers) {
      String word = modifier.toLowerCase(Locale.ROOT);
      if (word.matches("(num|date|date\\(.*\\))~.*")) {
        throw new UsageException(
            option
                + ": "
                + Messages.quote(modifier)
                + " has a tolerance, which belongs at the end of a key of reconcile --rule, join"
                + " --as-of, or diff --as or --compare");
      }
      if (List.of("asc", "desc", "nulls-first", "nulls-last").contains(word)) {
        words.add(word);
      } else if (type == KeyType.UNTYPED) {
        argument = ListSyntax.argument(modifier);
        type = parseType(modifier, argument, option);
      } else {
        throw new UsageException(
            "%s: %s follows a type, where only asc, desc, nulls-first or nulls-last can"
                .formatted(option, Messages.quote(modifier)));
      }
    }
    if (words.containsAll(List.of("asc", "desc"))
        || words.containsAll(List.of("nulls-first", "nulls-last"))) {
      throw new UsageException(
          option + ": " + Messages.quote(String.join(":", modifiers)) + " contradicts itself");
    }
    return new KeySpec(
        ListSyntax.unquote(names.get(0)),
        ListSyntax.unquote(names.get(names.size() - 1)),
        names.size() > 1,
        type,
        argument,
        words.contains("desc"),
        words.contains("nulls-first"));
  }

  private static KeyType parseType(String text, String argument, String option) {
    KeyType type = ListSyntax.constant(KeyType.values(), ListSyntax.word(text));
    if (type == null || type == KeyType.UNTYPED || !fits(type, argument)) {
      throw new UsageException(
          ("%s: %s is none of alpha, utf16, text, nocase, loose, natural, locale(TAG), num, date,"
                  + " date(PATTERN), boolean, asc, desc, nulls-first, nulls-last; quote a name that"
                  + " holds a colon")
              .formatted(option, Messages.quote(text)));
    }
    return type;
  }

  private static boolean fits(KeyType type, String argument) {
    return type == KeyType.DATE || argument.isEmpty() != (type == KeyType.LOCALE);
  }
}
