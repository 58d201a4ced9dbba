package io.tenon.cli;

import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One option as it was given.
 *
 * @param prefix {@code left-}, {@code right-} or empty
 * @param value empty for a flag
 */
record Setting(String prefix, Opt option, String value) {
  static final List<String> SIDE_PREFIXES = List.of("left-", "right-");

  private static final long MAX_SIZE = 1L << 50;

  String name() {
    return prefix + option.spelling();
  }

  /** As one word of a command line. */
  String word() {
    return "--" + name() + (option.isFlag() ? "" : "=" + value);
  }

  UsageException refusal(String expected) {
    return new UsageException("--" + name() + " " + Messages.quote(value) + " is not " + expected);
  }

  int number(int least, int most) {
    try {
      int number = Integer.parseInt(value.strip());
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException refusedBelow) {
      // One message serves both.
    }
    throw refusal("a whole number from " + least + " to " + Messages.number(most));
  }

  double ratio() {
    double ratio = value.matches("\\d*\\.?\\d+([eE]-?\\d+)?") ? Double.parseDouble(value) : -1;
    if (ratio < 0 || ratio > 1) {
      throw refusal("a number from 0 to 1");
    }
    return ratio;
  }

  /** Bytes, with an optional k, m, g or t. */
  long size(long least, long most) {
    Matcher size =
        Pattern.compile("(\\d{1,16}(?:\\.\\d{1,3})?)(?:([kmgt])i?)?b?")
            .matcher(value.toLowerCase(Locale.ROOT));
    if (size.matches()) {
      int shift = size.group(2) == null ? 0 : 10 * ("kmgt".indexOf(size.group(2)) + 1);
      double bytes = Double.parseDouble(size.group(1)) * (double) (1L << shift);
      if (bytes >= (double) least && bytes <= (double) most) {
        return (long) bytes;
      }
    }
    throw refusal(
        "a size, such as 512k, 8m or 2g, from "
            + Messages.size(least)
            + (most < MAX_SIZE ? " to " + Messages.size(most) : " up"));
  }

  long size(long least) {
    return size(least, MAX_SIZE);
  }

  <E extends Enum<E>> E choice(E[] choices) {
    E choice = ListSyntax.constant(choices, value.strip());
    if (choice == null) {
      throw refusal(
          "one of "
              + Stream.of(choices).map(ListSyntax::spelling).collect(Collectors.joining(", ")));
    }
    return choice;
  }

  String nonEmpty() {
    if (value.isEmpty()) {
      throw new UsageException("--" + name() + " needs a value that is not empty");
    }
    return value;
  }

  /** Understands the escapes for tab, line feed, carriage return, backslash and a code point. */
  String text() {
    if (nonEmpty().equals("tab")) {
      return "\t";
    }
    if (!value.contains("\\")) {
      return value;
    }
    return Pattern.compile("\\\\([tnr\\\\]|u\\p{XDigit}{4})")
        .matcher(value)
        .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
  }

  private static String unescape(String code) {
    return switch (code.charAt(0)) {
      case 't' -> "\t";
      case 'n' -> "\n";
      case 'r' -> "\r";
      case 'u' -> String.valueOf((char) Integer.parseInt(code.substring(1), 16));
      default -> code;
    };
  }

  /** One character; empty for {@code none}. */
  String character() {
    String text = value.isEmpty() || value.equalsIgnoreCase("none") ? "" : text();
    if (text.codePointCount(0, text.length()) > 1 || (!text.isEmpty() && text.isBlank())) {
      throw refusal("one character other than white space, or none");
    }
    return text;
  }

  /** The encoding's standard name. */
  String encoding() {
    try {
      return Charset.forName(value.strip()).name();
    } catch (IllegalArgumentException e) {
      throw refusal("a known encoding, such as UTF-8, UTF-16, ISO-8859-15 or windows-1252");
    }
  }
}
