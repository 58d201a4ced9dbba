package io.tenon.join.rules;

/** A task's share in one key. Every task that has the key has all its right rows. */
public enum KeyOwnership {
  /** No other task has the key. */
  ONLY,
  /** The task has some of a hot key's left rows, and accounts for the right ones. */
  PRIMARY,
  /** The task has some of a hot key's left rows, and the primary accounts for the right ones. */
  REPLICA
}
