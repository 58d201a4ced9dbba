package io.tenon.job.task;

import java.util.List;

/**
 * What is counted of an input's rows. Each input has a group of Hadoop counters with these names.
 */
public enum RowCounter {
  READ,
  USED,
  UNMATCHED,
  /** Passed over for other rows, by a match or a limit. */
  DROPPED,
  BAD,
  BLANK,
  /** Not among the read: titles, comments, footers and repeats of the header. */
  SKIPPED,
  /** Among the others: those that {@code --cut-long-rows} took a value from. */
  CUT,
  /** Among the others: those that stayed alone because of a null in their key. */
  NULL_KEYS;

  /** The counts that statistics and summary sheets have for each input. */
  public static final List<RowCounter> REPORTED =
      List.of(READ, USED, UNMATCHED, DROPPED, BAD, BLANK, SKIPPED);

  public CounterName of(String inputName) {
    return new CounterName("Tenon " + inputName + " rows", name());
  }
}
