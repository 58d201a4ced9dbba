package io.tenon.spec;

import org.jspecify.annotations.Nullable;

/**
 * A failure outside the call and the data, such as a full disk or a lost cluster. Exit status 1.
 */
public class JobFailedException extends TenonException {
  public JobFailedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
