package io.tenon.cluster.libjar;

/** What befalls a task attempt once some of its bytes have passed. */
public enum Fault {
  NONE,
  READ_FAILS,
  WRITE_FAILS,
  /** An attempt that stalls stays alive until it is killed. */
  READ_STALLS,
  WRITE_STALLS
}
