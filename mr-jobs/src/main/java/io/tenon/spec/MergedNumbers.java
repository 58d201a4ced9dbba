package io.tenon.spec;

/** What becomes of a number in a sheet's cell that is merged with those below it. */
public enum MergedNumbers {
  /** Each of its rows has it. */
  FILL,
  /** Only the first does. */
  ONCE
}
