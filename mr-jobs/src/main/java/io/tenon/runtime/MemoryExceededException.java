package io.tenon.runtime;

import io.tenon.spec.JobFailedException;

/** A task needed more memory than it may use. Another plan might do without. */
public final class MemoryExceededException extends JobFailedException {
  public MemoryExceededException(String message) {
    super(message, null);
  }
}
