package io.tenon.text;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * Pieces of messages. Text from a file is cut if it is long, and its control characters are spelled
 * out.
 */
public final class Messages {
  private static final int MAX_QUOTED_CHARS = 60;
  private static final int MAX_NAME_CHARS = 300;
  private static final int MAX_LISTED = 40;
  private static final int MAX_IN_SUMMARY = 8;

  private Messages() {}

  public static String quote(String text) {
    return "'" + spellOut(cut(text, MAX_QUOTED_CHARS), true) + "'";
  }

  /** A column's name, as it can be pasted into an option in a shell. */
  public static String name(String name) {
    String shown = shownName(name);
    String listed = ListSyntax.standsAlone(shown) ? shown : ListSyntax.inQuotes(shown);
    if (listed.indexOf('\'') < 0) {
      return "'" + listed + "'";
    }
    return StringUtils.containsNone(listed, "\"$`\\!") ? '"' + listed + '"' : inShellQuotes(listed);
  }

  /** What an option gets when the {@link #name} is pasted into it. */
  public static String shownName(String name) {
    return spellOut(cut(name, MAX_NAME_CHARS), true);
  }

  /** The text, or its start and three dots. */
  public static String cut(String text, int maxChars) {
    if (text.length() <= maxChars) {
      return text;
    }
    return text.substring(0, maxChars - (Character.isLowSurrogate(text.charAt(maxChars)) ? 1 : 0))
        + "...";
  }

  /** Spells out the characters that a terminal would obey instead of showing. */
  public static String visible(String text) {
    return spellOut(text, false);
  }

  /** {@code unseenToo} adds the characters that a terminal would not show at all. */
  private static String spellOut(String text, boolean unseenToo) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\t' -> shown.append("\\t");
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        default -> {
          boolean redirectsText = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
          boolean unseen = unseenToo && Character.getType(c) == Character.FORMAT;
          if (Character.isISOControl(c) || redirectsText || unseen) {
            shown.append("\\u").append(HexFormat.of().toHexDigits(c));
          } else {
            shown.append(c);
          }
        }
      }
    }
    return shown.toString();
  }

  public static String list(List<String> values) {
    return list(values, Messages::quote, MAX_LISTED);
  }

  /** {@code a, b or c}, of two or more words. */
  public static String either(List<String> words) {
    int last = words.size() - 1;
    return String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  /** Lists columns, each by its {@link #name}. */
  public static String names(List<String> names) {
    return list(names, Messages::name, MAX_LISTED);
  }

  /** Lists columns in a line of a summary, which has room for fewer than {@link #names} lists. */
  public static String firstNames(List<String> names) {
    return first(names, Messages::name);
  }

  /** Lists as many as a line of a summary has room for, and counts the others. */
  public static <T> String first(List<T> items, Function<T, String> text) {
    return list(items, text, MAX_IN_SUMMARY);
  }

  private static <T> String list(List<T> items, Function<T, String> text, int most) {
    StringJoiner joined = new StringJoiner(", ");
    for (T item : items.subList(0, Math.min(items.size(), most))) {
      joined.add(text.apply(item));
    }
    return joined + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
  }

  /** {@code 1,234,567}, in every locale. */
  public static String number(long value) {
    return number(BigDecimal.valueOf(value));
  }

  /** {@code -1,525.40}, with all its decimals. */
  public static String number(BigDecimal value) {
    StringBuilder digits = new StringBuilder(value.toPlainString());
    int end = value.scale() > 0 ? digits.indexOf(".") : digits.length();
    for (int at = end - 3; at > (value.signum() < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** {@code 1 row}, {@code 2 rows}. */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  public static String size(long bytes) {
    String[] units = {" KB", " MB", " GB", " TB"};
    for (int unit = units.length; unit > 0; unit--) {
      if (bytes >> (10 * unit) > 0) {
        long tenths = Math.round(10.0 * bytes / (1L << (10 * unit)));
        boolean whole = tenths % 10 == 0 || tenths >= 100;
        return (whole ? "" + (tenths + 5) / 10 : tenths / 10 + "." + tenths % 10) + units[unit - 1];
      }
    }
    return count(bytes, "byte");
  }

  /** An option's value as it is typed in a shell. */
  public static String shellWord(String value) {
    String shown = visible(value);
    return shown.matches("[\\w,.:/=+-]+") ? shown : inShellQuotes(shown);
  }

  private static String inShellQuotes(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
