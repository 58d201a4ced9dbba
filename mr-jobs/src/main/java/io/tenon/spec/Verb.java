package io.tenon.spec;

import io.tenon.text.ListSyntax;

/**
 * The commands that run jobs. Every switch over them has a case for each, so the compiler lists
 * what a new one lacks.
 */
public enum Verb {
  JOIN,
  RECONCILE,
  DIFF,
  SORT,
  PARTITION,
  CAT,
  DESCRIBE;

  /** Whether its inputs are a left and a right one. */
  public boolean hasSides() {
    return switch (this) {
      case JOIN, RECONCILE, DIFF -> true;
      case SORT, PARTITION, CAT, DESCRIBE -> false;
    };
  }

  public String keyword() {
    return ListSyntax.keyword(this);
  }
}
