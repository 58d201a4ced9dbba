package io.tenon.spec;

/** A wrong call: an option, a column, a missing input or an existing output. Exit status 2. */
public final class UsageException extends TenonException {
  public UsageException(String message) {
    super(message, null);
  }
}
