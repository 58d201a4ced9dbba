package io.tenon.format;

/** What the scanner found wrong with a record. */
public enum Defect {
  NONE,
  TEXT_AFTER_QUOTE,
  TOO_MANY_FIELDS,
  INVALID_ENCODING,
  /** The input ended inside quotes. */
  UNCLOSED_QUOTE,
  /** The record size limit was reached inside quotes. */
  OVERLONG_QUOTE,
  OVERLONG_RECORD;

  /** Whether there is no telling where the next record starts. */
  public boolean endsScan() {
    return this == UNCLOSED_QUOTE || this == OVERLONG_QUOTE || this == OVERLONG_RECORD;
  }
}
