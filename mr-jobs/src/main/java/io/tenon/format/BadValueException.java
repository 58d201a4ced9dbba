package io.tenon.format;

/** A value that its type refuses. The reader, which knows where the row is, makes it a bad row. */
public final class BadValueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public BadValueException(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
