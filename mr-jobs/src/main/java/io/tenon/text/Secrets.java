package io.tenon.text;

import java.util.regex.Pattern;

/** The parts of a URL that may hold a password or a token. */
public final class Secrets {
  /** All before a URL's host. Where a cut has taken the {@code @}, the rest may be a password. */
  private static final Pattern USER = Pattern.compile("(?<=://)(?:[^/]*(?=@)|[^/\\s]*\\.\\.\\.)");

  /** The query of a URL, or one that a file's name has kept. Punctuation after it stays. */
  private static final Pattern QUERY =
      Pattern.compile("((?::/[^\\s?]*)\\?|\\?(?=[\\w.%-]+=))\\S*[^\\s'\",:;)]");

  private Secrets() {}

  /** The text, with three dots for the user, the password and the query of each URL in it. */
  public static String mask(String text) {
    return QUERY.matcher(USER.matcher(text).replaceAll("...")).replaceAll("$1...");
  }
}
