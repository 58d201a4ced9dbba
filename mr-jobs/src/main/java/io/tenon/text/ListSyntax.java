package io.tenon.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The syntax that lists of keys, columns and types share. Punctuation means nothing inside
 * parentheses, or inside a name quoted with {@code "}, {@code '} or a backtick.
 */
public final class ListSyntax {
  private static final String QUOTES = "\"'`";
  private static final String BEFORE_NAME = ",:=. \n";

  private ListSyntax() {}

  /** The pieces between separators, trimmed and still quoted. Case does not matter. */
  public static List<String> split(String text, String separator) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int at = indexOf(text, separator, 0);
        at < text.length();
        at = indexOf(text, separator, start)) {
      pieces.add(text.substring(start, at).strip());
      start = at + separator.length();
    }
    pieces.add(text.substring(start).strip());
    return pieces;
  }

  /** Where the next separator is, or else the text's length. */
  public static int indexOf(String text, String separator, int from) {
    int at = from;
    while (at < text.length() && !text.regionMatches(true, at, separator, 0, separator.length())) {
      at = endOfGroup(text, at);
    }
    return at;
  }

  /** A quote or parenthesis that never closes is an ordinary character, as in {@code Men's}. */
  private static int endOfGroup(String text, int at) {
    char c = text.charAt(at);
    if (c == '(') {
      return Math.max(text.indexOf(')', at), at) + 1;
    }
    if (QUOTES.indexOf(c) >= 0 && (at == 0 || BEFORE_NAME.indexOf(text.charAt(at - 1)) >= 0)) {
      int close = text.indexOf(c, at + 1);
      while (close >= 0 && close + 1 < text.length() && text.charAt(close + 1) == c) {
        close = text.indexOf(c, close + 2);
      }
      return Math.max(close, at) + 1;
    }
    return at + 1;
  }

  public static String unquote(String name) {
    if (name.length() < 2
        || QUOTES.indexOf(name.charAt(0)) < 0
        || name.charAt(name.length() - 1) != name.charAt(0)) {
      return name;
    }
    String quote = name.substring(0, 1);
    return name.substring(1, name.length() - 1).replace(quote + quote, quote);
  }

  /** A name as it must be written in a list. */
  public static String quote(String name) {
    boolean plain = name.chars().noneMatch(c -> ",:=\"'`()<>~".indexOf(c) >= 0);
    return plain && !name.isEmpty() && name.equals(name.strip()) && !name.startsWith("@")
        ? name
        : inQuotes(name);
  }

  public static String inQuotes(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  /** Whether a name means itself in a list without quotes, surrounding spaces aside. */
  static boolean standsAlone(String name) {
    String bare = name.strip();
    return !bare.isEmpty()
        && !bare.equals("*")
        && QUOTES.indexOf(bare.charAt(0)) < 0
        && bare.charAt(0) != '@'
        && split(bare, ",").size() + split(bare, ":").size() + split(bare, "=").size() == 3;
  }

  /** {@code date(dd/MM)}, or {@code date} if the argument is empty. */
  public static String call(Enum<?> word, String argument) {
    return keyword(word) + (argument.isEmpty() ? "" : "(" + argument + ")");
  }

  /** {@code date} of {@code DATE(dd/MM)}. */
  public static String word(String call) {
    int open = call.indexOf('(');
    boolean hasArgument = open >= 0 && call.endsWith(")");
    return (hasArgument ? call.substring(0, open) : call).strip().toLowerCase(Locale.ROOT);
  }

  /** {@code dd/MM} of {@code DATE(dd/MM)}; empty if there is none. */
  public static String argument(String call) {
    int open = call.indexOf('(');
    return open >= 0 && call.endsWith(")") ? call.substring(open + 1, call.length() - 1) : "";
  }

  /** How an enum constant is typed: {@code nulls-first} for {@code NULLS_FIRST}. */
  public static String keyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static <E extends Enum<E>> @Nullable E constant(E[] choices, String word) {
    for (E choice : choices) {
      if (keyword(choice).equalsIgnoreCase(word)) {
        return choice;
      }
    }
    return null;
  }

  /** A name as it must be written in a list that has {@code word} as a keyword. */
  public static String quote(String name, String word) {
    return split(" " + name + " ", " " + word + " ").size() > 1 ? inQuotes(name) : quote(name);
  }

  /** Whether the quote that opens the text is the one that its end closes. */
  public static boolean isOneGroup(String text) {
    return endOfGroup(text, 0) == text.length();
  }
}
