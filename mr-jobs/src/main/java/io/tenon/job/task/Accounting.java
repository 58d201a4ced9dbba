package io.tenon.job.task;

/**
 * What a task owes the driver for the rows that it reads. A bad row fails the job unless it may be
 * set aside or passed over.
 */
public enum Accounting {
  /**
   * It counts the rows, reports their evidence, and writes the bad ones down. Exactly one task does
   * that for each chunk.
   */
  FULL,
  /** It reports their evidence to a counting pass, and a later job does the rest. */
  EVIDENCE,
  /** Another task does all that. */
  NONE,
  /**
   * It only looks into another task's chunks, and leaves even their bad rows for that one to find.
   */
  PREVIEW
}
