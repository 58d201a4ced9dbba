package io.tenon.spec;

/** What becomes of a row that equals the header. */
public enum RepeatedHeader {
  SKIP,
  KEEP
}
