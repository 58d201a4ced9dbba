package io.tenon.cluster;

/** How a client process ended. */
public record Outcome(int status, String out, String err) {
  /** Returns this outcome, or fails the test with the process's own words. */
  public Outcome orFail() {
    if (status != 0) {
      throw new AssertionError("Exit status " + status + "\n" + err);
    }
    return this;
  }
}
