package io.tenon.narrative;

/** How a reader should take some rows, or a whole run. */
public enum Tone {
  GOOD,
  /** Good, but only within a tolerance. */
  TOLERATED,
  /** Somebody has to look at it. */
  OPEN,
  BAD,
  /** Left out on request. */
  ASIDE,
  NEUTRAL
}
