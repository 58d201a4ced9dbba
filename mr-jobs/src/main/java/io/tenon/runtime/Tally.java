package io.tenon.runtime;

import java.io.Serializable;

/** A value that tasks report, and that adds up in any order. The driver keeps only the sum. */
public interface Tally<T extends Tally<T>> extends Serializable {
  void add(T other);
}
