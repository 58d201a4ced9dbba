package io.tenon.join.rules;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.RowLayout;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.Serializable;

/** What a join means, whatever its strategy. */
public record JoinRules(
    JoinKeys keys,
    JoinMode mode,
    Match match,
    boolean nullsMatch,
    RowLayout layout,
    boolean keepOrder)
    implements Serializable {
  public JoinRules withKeys(JoinKeys other) {
    return new JoinRules(other, mode, match, nullsMatch, layout, keepOrder);
  }
}
