package io.tenon.join;

import io.tenon.input.Chunk;

/** An input of a join. The ordinal is its number among the job's inputs. */
enum Side {
  LEFT,
  RIGHT;

  static Side of(Chunk chunk) {
    return chunk.side() == 0 ? LEFT : RIGHT;
  }

  int index() {
    return this == LEFT ? 0 : 1;
  }

  Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }

  /** The secondary sort brings a bucket's right rows first, to build its table. */
  int shuffleOrder() {
    return this == RIGHT ? 0 : 1;
  }
}
