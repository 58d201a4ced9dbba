package io.tenon.job.task;

/**
 * What is counted of an input's rows. Each input has a group of Hadoop counters with these names.
 */
public enum RowCounter {
  READ,
  USED,
  UNMATCHED,
  BAD,
  BLANK,
  /** Not among the read: titles, comments, footers and repeats of the header. */
  SKIPPED,
  /** Among the used: right rows that {@code --match} passed over for another with the same key. */
  PASSED_OVER;

  public CounterName of(String inputName) {
    return new CounterName("Tenon " + inputName + " rows", name());
  }
}
