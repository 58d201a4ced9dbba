package io.tenon.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** String and character literals, as Talend stores its settings. */
public final class JavaLiteral {
  public static final Pattern SYNTAX =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\[^']++|\\\\')'");
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\(?:\\\\|u+(\\p{XDigit}{4}))");

  private JavaLiteral() {}

  /** Null if the source is anything but one literal. */
  public static @Nullable String valueOf(String source) {
    if (!SYNTAX.matcher(source).matches()) {
      return null;
    }
    String body =
        UNICODE_ESCAPE
            .matcher(source.substring(1, source.length() - 1))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) == null
                            ? escape.group()
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    try {
      return body.translateEscapes();
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
