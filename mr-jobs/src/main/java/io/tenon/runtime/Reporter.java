package io.tenon.runtime;

/** How a run speaks to the user. */
public interface Reporter {
  void notice(String message);

  /** Whether {@link #progress} has a use for news, which takes some work to gather. */
  boolean wantsProgress();

  /** {@code fraction} is of this phase, in which {@code totalBytes} of input are dealt with. */
  void progress(String phase, double fraction, long totalBytes);

  void endProgress();
}
