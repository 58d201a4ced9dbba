package io.tenon.job.task;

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
  CUT;

  public CounterName of(String inputName) {
    return new CounterName("Tenon " + inputName + " rows", name());
  }
}
