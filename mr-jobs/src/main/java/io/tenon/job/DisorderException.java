package io.tenon.job;

/** An input that must be sorted is not in the order that was tried. */
public final class DisorderException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public DisorderException(String message) {
    super(message);
  }
}
