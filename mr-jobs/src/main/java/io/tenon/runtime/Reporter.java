package io.tenon.runtime;

/** How a run speaks to the user. */
public interface Reporter {
  Reporter SILENT = message -> {};

  void notice(String message);

  /** Whether {@link #progress} has a use for news, which takes some work to gather. */
  default boolean wantsProgress() {
    return false;
  }

  /** {@code fraction} is of this phase, in which {@code totalBytes} of input are dealt with. */
  default void progress(String phase, double fraction, long totalBytes) {}

  default void endProgress() {}
}
