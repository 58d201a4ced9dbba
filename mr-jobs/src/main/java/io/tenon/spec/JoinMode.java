package io.tenon.spec;

/** Which rows a join gives. */
public enum JoinMode {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  SEMI,
  ANTI;

  /** Whether its rows have the right's columns too. */
  public boolean pairsRows() {
    return this != SEMI && this != ANTI;
  }

  public boolean keepsUnmatchedLeft() {
    return this == LEFT || this == FULL || this == ANTI;
  }

  public boolean keepsUnmatchedRight() {
    return this == RIGHT || this == FULL;
  }
}
