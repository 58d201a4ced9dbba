package io.tenon.key;

/** How a key compares. */
public enum KeyType {
  /**
   * Settled by the schema, the command and the column's values. Never part of a {@link Reading}.
   */
  UNTYPED,
  /** By code point, ignoring surrounding spaces and Unicode composition. */
  TEXT,
  ALPHA,
  NOCASE,
  NATURAL,
  LOCALE,
  NUM,
  DATE,
  BOOLEAN;

  boolean isText() {
    return this != NUM && this != DATE && this != BOOLEAN;
  }
}
