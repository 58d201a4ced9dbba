package io.tenon.job;

/** The Hadoop counters that belong to no input. */
public enum JobCounter {
  /** The rows that the main output must have, counted where they are made. */
  OUTPUT_ROWS,
  BYTES_READ,
  BYTES_SHUFFLED,
  BYTES_REDUCED,
  SPILLS;

  static final String GROUP = "Tenon";

  /** Hadoop allows a job 120 counters, so jobs with more reducers than this go without. */
  static final int MAX_COUNTED_REDUCERS = 32;

  static final String REDUCER_ROWS_GROUP = "Tenon rows by reducer";
}
