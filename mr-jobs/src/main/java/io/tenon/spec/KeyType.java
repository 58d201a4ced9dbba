package io.tenon.spec;

/** How a key compares. */
public enum KeyType {
  /** Decided by the schema, the command and the column's values. */
  UNTYPED,
  /** By code point, ignoring surrounding spaces and Unicode composition. */
  TEXT,
  ALPHA,
  /** As written, in the order of {@link String#compareTo}. Only an empty field is null. */
  UTF16,
  NOCASE,
  /** As {@link #NOCASE}, also ignoring what cannot be seen and a spreadsheet's guard. */
  LOOSE,
  NATURAL,
  LOCALE,
  NUM,
  DATE,
  BOOLEAN;

  public boolean isText() {
    return this != NUM && this != DATE && this != BOOLEAN;
  }
}
