package io.tenon.pig;

import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import java.io.Serializable;

/**
 * What a relation's helper fields are made of.
 *
 * @param key for joining, hashing or grouping
 */
record KeyPlan(FunctionOptions.Keying keying, Key key, Key order) implements Serializable {
  /** {@code joinKey} has no parts unless the rows are for a join. */
  static KeyPlan of(FunctionOptions.Keying keying, Key joinKey, KeyResolver columns) {
    Key group = columns.forOrder(keying.per()).equalOnlyAsText();
    return new KeyPlan(
        keying,
        keying.joins()
            ? joinKey
            : keying.per().isEmpty() ? columns.forEquality(keying.by()) : group,
        group.then(columns.forOrder(keying.sort())));
  }

  /** Whether the key is the text that is hashed, and not bytes that compare. */
  boolean hashes() {
    return !keying.joins() && keying.per().isEmpty();
  }
}
