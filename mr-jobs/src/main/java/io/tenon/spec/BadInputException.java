package io.tenon.spec;

/** Data that is bad or ambiguous. Another attempt would fail in the same way. Exit status 1. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String file, long line, String cause) {
    this(file + ", line " + line + ": " + cause);
  }
}
