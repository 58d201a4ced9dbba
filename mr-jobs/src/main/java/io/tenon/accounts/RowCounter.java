package io.tenon.accounts;

import java.util.List;

/** What is counted of an input's rows. */
public enum RowCounter {
  READ,
  USED,
  UNMATCHED,
  /** Passed over for other rows, by a match or a limit. */
  DROPPED,
  /** Those that a {@code --where} has not let through. */
  FILTERED,
  BAD,
  BLANK,
  /** Not among the read: titles, comments, footers and repeats of the header. */
  SKIPPED,
  /** The rows that {@code --cut-long-rows} took a value from. They also count under their fate. */
  CUT,
  /**
   * The rows that stayed alone because of a null in their key. They also count under their fate.
   */
  NULL_KEYS,
  /**
   * Of the first input alone: the rows that the result must have, where they are not those of an
   * input.
   */
  RESULT;

  /** One counter of one input. */
  public record Of(int input, RowCounter counter) {}

  /** The counts that every rendering has for each input. */
  public static final List<RowCounter> REPORTED =
      List.of(READ, USED, UNMATCHED, DROPPED, BAD, BLANK, SKIPPED, FILTERED);

  /** Those that a total has a sum for. A blank row has no value. */
  public static final List<RowCounter> SUMMED =
      List.of(READ, USED, UNMATCHED, DROPPED, FILTERED, BAD);

  public Of of(int input) {
    return new Of(input, this);
  }
}
