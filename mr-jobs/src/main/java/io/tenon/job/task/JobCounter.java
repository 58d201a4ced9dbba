package io.tenon.job.task;

/** The Hadoop counters that belong to no input. */
public enum JobCounter {
  /** The rows that the main output must have, where they are not those of an input. */
  OUTPUT_ROWS,
  BYTES_READ,
  BYTES_SHUFFLED,
  BYTES_REDUCED,
  SPILLS;

  /** Hadoop allows a job 120 counters, so jobs with more reducers than this go without. */
  public static final int MAX_COUNTED_REDUCERS = 32;

  public CounterName counterName() {
    return new CounterName("Tenon", name());
  }

  public static CounterName rowsOfReducer(int reducer) {
    return new CounterName("Tenon rows by reducer", Integer.toString(reducer));
  }
}
