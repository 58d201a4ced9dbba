package io.tenon.options;

import io.tenon.spec.Column;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeySpec;
import io.tenon.spec.NearKey;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.spec.Tolerance;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One option as it was given. Its methods parse the value, and {@link ValueText} prints it again.
 *
 * @param prefix {@code left-}, {@code right-} or empty
 * @param value empty for a flag
 */
public record Setting(String prefix, Option option, String value) {
  static final List<String> SIDE_PREFIXES = List.of("left-", "right-");

  public String name() {
    return prefix + option.longName();
  }

  /** As one word of a command line. */
  String word() {
    return "--" + name() + (option.isFlag() ? "" : "=" + value);
  }

  UsageException refusal(String expected) {
    return new UsageException("--" + name() + " " + Messages.quote(value) + " is not " + expected);
  }

  int number() {
    try {
      return Integer.parseInt(value.strip());
    } catch (NumberFormatException e) {
      throw refusal("a whole number");
    }
  }

  long count() {
    try {
      return Long.parseLong(value.strip());
    } catch (NumberFormatException e) {
      throw refusal("a whole number");
    }
  }

  Tolerance tolerance() {
    return Tolerance.parse(value, "--" + name());
  }

  double ratio() {
    if (!value.matches("\\d*\\.?\\d+([eE]-?\\d+)?")) {
      throw refusal("a number from 0 to 1");
    }
    return Double.parseDouble(value);
  }

  /** Bytes, with an optional k, m, g or t. */
  long size() {
    Matcher size =
        Pattern.compile("(\\d{1,16}(?:\\.\\d{1,3})?)(?:([kmgt])i?)?b?")
            .matcher(value.toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw refusal("a size, such as 512k, 8m or 2g");
    }
    int shift = size.group(2) == null ? 0 : 10 * ("kmgt".indexOf(size.group(2)) + 1);
    return (long) (Double.parseDouble(size.group(1)) * (double) (1L << shift));
  }

  public <E extends Enum<E>> E choice(E[] choices) {
    E choice = ListSyntax.constant(choices, value.strip());
    if (choice == null) {
      throw refusal(
          "one of "
              + Stream.of(choices).map(ListSyntax::keyword).collect(Collectors.joining(", ")));
    }
    return choice;
  }

  public String nonEmpty() {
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

  /** Empty for {@code none}. */
  String textOrNone() {
    return value.isEmpty() || value.equalsIgnoreCase("none") ? "" : text();
  }

  Separator separator() {
    return Separator.of(text());
  }

  Separator separatorRegex() {
    return Separator.regex(value, "--" + option.longName());
  }

  DecimalMark decimal() {
    return switch (value) {
      case "." -> DecimalMark.POINT;
      case "," -> DecimalMark.COMMA;
      default -> throw refusal("a point or a comma");
    };
  }

  public PartitionMethod method() {
    return choice(PartitionMethod.values());
  }

  public List<KeySpec> keys() {
    return KeySpec.parse(value, "--" + name());
  }

  public List<KeySpec> keyPairs() {
    return KeySpec.parsePairs(value, "--" + name());
  }

  List<String> names() {
    return ListSyntax.split(nonEmpty(), ",").stream().map(ListSyntax::unquote).toList();
  }

  List<Column> types() {
    return Schema.parseTypes(nonEmpty(), "--" + option.longName());
  }

  List<ColumnWidth> widths() {
    return ColumnWidth.parseAll(nonEmpty());
  }

  Schema schema() {
    return Schema.parse(nonEmpty());
  }

  NearKey nearKey() {
    return NearKey.parse(value, "--" + name());
  }

  List<NearKey> nearKeys() {
    return NearKey.parseAll(value, "--" + name());
  }
}
