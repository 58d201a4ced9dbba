package io.tenon.join.rules;

import io.tenon.input.Chunk;

/** An input of a join. The ordinal is its number among the job's inputs. */
public enum Side {
  LEFT,
  RIGHT;

  public static Side of(Chunk chunk) {
    return chunk.inputIndex() == 0 ? LEFT : RIGHT;
  }

  public int index() {
    return this == LEFT ? 0 : 1;
  }

  public Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }

  /** The secondary sort brings a bucket's right rows first, to build its table. */
  public int shuffleOrder() {
    return this == RIGHT ? 0 : 1;
  }
}
