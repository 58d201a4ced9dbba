package io.tenon.spec;

/** What becomes of a number in a sheet's cell that is merged with those below it. */
public enum MergedNumbers {
  /** Each of the merged rows gets the number. */
  FILL,
  /** Only the first of the merged rows gets the number. */
  ONCE
}
