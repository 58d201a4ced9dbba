package io.tenon.spec;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.tenon.text.Messages;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that specs share. A refusal names the option, as the manual does. */
final class Checks {
  static final long MAX_BYTES = 1L << 50;

  private Checks() {}

  /** A null from Java would otherwise pass for some other choice, or fail far from its cause. */
  static void given(@Nullable Object... values) {
    if (Arrays.asList(values).contains(null)) {
      throw new UsageException("a spec was given null where it needs a value");
    }
  }

  static void number(String option, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw new UsageException(
          "%s %d is not from %d to %s".formatted(option, value, least, Messages.number(most)));
    }
  }

  static void atLeast(String option, @Nullable Long value, long least) {
    if (value != null && value < least) {
      throw new UsageException("%s %d is less than %d".formatted(option, value, least));
    }
  }

  static void size(String option, @Nullable Long bytes, long least, long most) {
    if (bytes != null && (bytes < least || bytes > most)) {
      throw new UsageException(
          "%s is %s, not a size from %s to %s"
              .formatted(option, Messages.size(bytes), Messages.size(least), Messages.size(most)));
    }
  }

  static void notEmpty(String option, @Nullable String value) {
    if (value != null && value.isEmpty()) {
      throw new UsageException(option + " needs a value that is not empty");
    }
  }

  /** An empty value is allowed, and stands for no character. */
  static void character(String option, @Nullable String value) {
    if (value != null
        && !value.isEmpty()
        && (value.codePointCount(0, value.length()) > 1 || value.isBlank())) {
      throw new UsageException(
          option
              + " "
              + Messages.quote(value)
              + " is not one character other than white space, or none");
    }
  }

  static Charset encoding(String option, String name) {
    try {
      return Charset.forName(name.strip());
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          option
              + " "
              + Messages.quote(name)
              + " is not a known encoding, such as UTF-8, UTF-16, ISO-8859-15 or windows-1252");
    }
  }

  /** Refuses a key that names a right column, for a command with one input. */
  static List<KeySpec> unpaired(String option, List<KeySpec> keys) {
    for (KeySpec key : keys) {
      if (key.paired()) {
        throw new UsageException(
            option
                + " "
                + Messages.quote(key.text())
                + " names two columns, which only a command with two inputs takes");
      }
    }
    return List.copyOf(keys);
  }

  /** Checks a left or right input, and gives it the prefix by which messages name its options. */
  static InputSpec side(InputSpec input, String optionPrefix) {
    if (input.paths().size() > 1) {
      throw new UsageException("each side is one path; for many files, give a folder or a glob");
    }
    return input.readAs(input.reading().withOptionPrefix(optionPrefix));
  }

  static UsageException missing(String command, String option) {
    return new UsageException("%s needs %s; see tenon %1$s --help".formatted(command, option));
  }

  static String zone(String name) {
    try {
      return ZoneId.of(name.strip()).getId();
    } catch (DateTimeException e) {
      throw new UsageException(
          "--zone "
              + Messages.quote(name)
              + " is not a zone, such as Europe/Berlin, UTC or +02:00");
    }
  }

  static Pattern regex(String option, String expression) {
    try {
      return Pattern.compile(expression);
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          option
              + " "
              + Messages.quote(expression)
              + " is not an RE2 expression: "
              + e.getDescription());
    }
  }

  /** Refuses a total that names a right column, for a command with one input. */
  static List<Total> unpaired(List<Total> totals) {
    for (Total total : totals) {
      if (total.paired()) {
        throw new UsageException(
            "--total "
                + Messages.quote(total.text())
                + " names two columns, but there is one input");
      }
    }
    return List.copyOf(totals);
  }
}
