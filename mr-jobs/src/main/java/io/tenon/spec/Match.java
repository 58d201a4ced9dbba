package io.tenon.spec;

/** Which of the right rows with its key a left row is joined to. */
public enum Match {
  ALL,
  FIRST,
  LAST,
  /** A repeated right key is an error. */
  UNIQUE,
  /** The k-th left row of a key is joined to its k-th right row. The surplus is unmatched. */
  ONE_TO_ONE
}
