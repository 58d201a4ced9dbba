package io.tenon.cluster.libjar;

/** What befalls a task attempt once some of its bytes have passed. */
public enum Fault {
  NONE,
  READ_FAILS,
  WRITE_FAILS,
  /** The attempt stays alive, with half an output, until it is killed. */
  WRITE_STALLS
}
