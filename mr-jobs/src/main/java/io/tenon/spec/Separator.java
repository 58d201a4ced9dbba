package io.tenon.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.text.Messages;
import java.io.Serializable;

/** What stands between two fields or two records. */
public record Separator(Kind kind, String text) implements Serializable {
  /** How {@link #text} is matched. */
  public enum Kind {
    TEXT,
    REGEX,
    /** LF, CRLF or CR, also mixed. */
    LINE_END
  }

  public static final Separator LINE_END = new Separator(Kind.LINE_END, "\n");

  public static Separator of(String text) {
    return new Separator(Kind.TEXT, text);
  }

  public static Separator regex(String expression, String option) {
    if (Checks.regex(option, expression).matches("")) {
      throw new UsageException(option + " '" + expression + "' matches empty text; use + for *");
    }
    return new Separator(Kind.REGEX, expression);
  }

  public boolean isRegex() {
    return kind == Kind.REGEX;
  }

  public String describe() {
    return switch (kind) {
      case TEXT -> Messages.quote(text);
      case REGEX -> "regex " + Messages.quote(text);
      case LINE_END -> "line ends";
    };
  }

  /** The UTF-8 bytes to look for; none for a regular expression. */
  public byte[] literal() {
    return isRegex() ? new byte[0] : text.getBytes(UTF_8);
  }
}
