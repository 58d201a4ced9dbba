package io.tenon.key.codec;

/** The spellings that a column's numbers may have. */
public enum NumberStyle {
  /** {@code -1234.5e3} and nothing else. */
  PLAIN,
  /** Also currency signs and percentages, but no comma, whose meaning nothing has shown. */
  NO_COMMA,
  /** {@code 1,234.5} */
  POINT,
  /** As {@link #POINT}, and also {@code NaN}, as a file that stores floats may have. */
  FLOATING,
  /** {@code 1.234,5} */
  COMMA;

  public String decimalMark() {
    return this == COMMA ? "," : ".";
  }
}
