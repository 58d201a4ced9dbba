package io.tenon.key;

/** The spellings that a column's numbers may have. */
public enum NumberStyle {
  /** {@code -1234.5e3} and nothing else. */
  PLAIN,
  /** Also currency signs and percentages, but no comma, whose meaning the first rows left open. */
  NO_COMMA,
  /** {@code 1,234.5} */
  POINT,
  /** {@code 1.234,5} */
  COMMA
}
