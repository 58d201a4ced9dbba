package io.tenon.join.rules;

/** What a task has of one key's rows. It has all the right ones. */
public enum Custody {
  /** All the left rows too. */
  SOLE,
  /** Some of a hot key's left rows. It settles the right ones. */
  HOME,
  /** Some of them, and right rows that another task settles. */
  COPY
}
