package io.tenon.spec;

/** How rows with equal keys are brought together. The result is the same with each. */
public enum JoinStrategy {
  AUTO,
  REPLICATED,
  REDUCE,
  SKEWED,
  MERGE
}
