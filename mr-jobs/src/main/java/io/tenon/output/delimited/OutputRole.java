package io.tenon.output.delimited;

/** The outputs that a command can have. Each is named as its option is. */
public enum OutputRole {
  OUTPUT,
  REJECTS,
  RIGHT_REJECTS,
  BAD_ROWS
}
