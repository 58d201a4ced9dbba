package io.tenon.narrative;

import io.tenon.text.Messages;
import java.util.regex.Pattern;

/** Makes a text fit to be sent on: bounded, without secrets, and with no character unseen. */
final class SafeText {
  private static final int MAX_CHARS = 4000;

  /** All before a URL's host. Where a cut has taken the {@code @}, the rest may be a password. */
  private static final Pattern USER = Pattern.compile("(?<=://)(?:[^/]*(?=@)|[^/\\s]*\\.\\.\\.)");

  /** The query of a URL, or one that a file's name has kept. Punctuation after it stays. */
  private static final Pattern QUERY =
      Pattern.compile("((?::/[^\\s?]*)\\?|\\?(?=[\\w.%-]+=))\\S*[^\\s'\",:;)]");

  private SafeText() {}

  static String of(String text) {
    String withoutUsers = USER.matcher(Messages.cut(text, MAX_CHARS)).replaceAll("...");
    return Messages.visible(QUERY.matcher(withoutUsers).replaceAll("$1..."));
  }
}
