package io.tenon.spec;

import org.jspecify.annotations.Nullable;

/** Why a job did not run, or gave no result. The message says what to do. */
public abstract class TenonException extends RuntimeException {
  /** It travels from tasks to the driver, so it takes no suppressed exceptions along. */
  protected TenonException(String message, @Nullable Throwable cause) {
    super(message, cause, false, true);
  }
}
