package io.tenon.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Finds the name that a mistyped one was meant to be. */
public final class NearMiss {
  /** A shorter word is one slip away from too many others to suggest any. */
  private static final int MIN_CHARS = 4;

  private static final int CHARS_FOR_TWO_SLIPS = 9;

  private NearMiss() {}

  /**
   * The closest name that is one slip away, or two if {@code typed} is long. A name also counts if
   * {@code typed} is its start, and more than half of it.
   */
  public static Optional<String> among(Collection<String> names, String typed) {
    int allowed = typed.length() < CHARS_FOR_TWO_SLIPS ? 1 : 2;
    return names.stream()
        .filter(
            name ->
                typed.length() >= MIN_CHARS - 1
                    && Math.max(name.length(), typed.length()) >= MIN_CHARS)
        .filter(
            name ->
                (name.startsWith(typed) && 2 * typed.length() > name.length())
                    || (Math.abs(name.length() - typed.length()) <= allowed
                        && slips(name, typed) <= allowed))
        .min(Comparator.comparingInt(name -> slips(name, typed)));
  }

  /** A slip adds, drops or changes a letter, or swaps two neighbours. */
  private static int slips(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        cost[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    Math.min(cost[i - 1][j], cost[i][j - 1]) + 1,
                    cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
