package io.tenon.job;

/** A task needed more memory than it may use. Another plan might do without. */
public final class MemoryExceededException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MemoryExceededException(String message) {
    super(message);
  }
}
