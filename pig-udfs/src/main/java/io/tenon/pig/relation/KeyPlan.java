package io.tenon.pig.relation;

import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import java.io.Serializable;
import java.util.List;

/**
 * What a relation's helper fields are made of.
 *
 * @param key for joining, hashing or grouping
 * @param identities see {@link JoinSide#identities}
 */
public record KeyPlan(
    FunctionOptions.Keying keying, Key key, Key order, List<JoinSide.Part> identities)
    implements Serializable {
  public static KeyPlan of(JoinSide side, List<JoinSide> partners, KeyResolver columns) {
    return of(side, partners, side.key(side.typesWith(partners), columns), columns);
  }

  /** {@code joinKey} has no parts unless the rows are for a join. */
  public static KeyPlan of(
      JoinSide side, List<JoinSide> partners, Key joinKey, KeyResolver columns) {
    FunctionOptions.Keying keying = side.keying();
    Key group = columns.forGroups(keying.per());
    Key key = joinKey;
    if (!keying.joins()) {
      key = keying.per().isEmpty() ? columns.forHash(keying.by()) : group;
    }
    Key order = group.then(columns.forOrder(keying.sort()));
    return new KeyPlan(keying, key, order, side.identities(partners));
  }

  /** Whether the key is the text that is hashed, and not bytes that compare. */
  boolean hashes() {
    return !keying.joins() && keying.per().isEmpty();
  }
}
