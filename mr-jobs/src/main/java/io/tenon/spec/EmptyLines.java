package io.tenon.spec;

/** What becomes of a line with no characters, where all other blank rows are data. */
public enum EmptyLines {
  KEEP,
  SKIP
}
