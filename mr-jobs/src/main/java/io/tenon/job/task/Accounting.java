package io.tenon.job.task;

/**
 * What a task owes the ledger for the rows that it reads. Exactly one task accounts for each chunk.
 */
public enum Accounting {
  /** It counts the rows, reports their evidence, and writes the bad ones down or fails. */
  FULL,
  /** Another task or job does that. A bad row still fails the job unless it may be set aside. */
  NONE,
  /** It only looks into another task's chunks. What is wrong in them is for that one to find. */
  PREVIEW
}
