package io.tenon.job.task;

/**
 * What a task owes the driver for the rows that it reads. A bad row fails the job unless it may be
 * set aside or passed over.
 */
public enum Accounting {
  /**
   * The task counts the rows, reports their evidence, and writes the bad ones down. Exactly one
   * task does that for each chunk.
   */
  FULL,
  /** The task reports the rows' evidence to a counting pass, and a later job does the rest. */
  EVIDENCE,
  /** The task reports nothing, since another one reads the same chunks with {@link #FULL}. */
  NONE,
  /**
   * The task only looks into another task's chunks, and leaves even their bad rows for that one to
   * find.
   */
  PREVIEW
}
