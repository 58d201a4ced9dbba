package io.tenon.diff;

/** What a diff says of a row, or of a cell. */
enum Status {
  SAME,
  TOLERATED,
  CHANGED,
  LEFT_ONLY,
  RIGHT_ONLY
}
