package io.tenon.columns;

/** An input of a command that has two. The ordinal is its number among the job's inputs. */
public enum Side {
  LEFT,
  RIGHT;

  public static Side of(int inputIndex) {
    return inputIndex == 0 ? LEFT : RIGHT;
  }

  public int index() {
    return this == LEFT ? 0 : 1;
  }

  public Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
