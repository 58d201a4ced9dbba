package io.tenon.input;

import io.tenon.spec.TenonException;

/** A row shows that its input needs another reading than its first rows suggested. */
public final class WrongGuessException extends TenonException {
  public WrongGuessException(String message) {
    super(message, null);
  }
}
