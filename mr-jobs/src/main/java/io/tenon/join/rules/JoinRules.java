package io.tenon.join.rules;

import io.tenon.job.TaskScope;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import io.tenon.storage.Parcels;
import java.io.IOException;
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

  public static JoinRules of(TaskScope scope) throws IOException {
    return Parcels.receive(scope.conf(), JoinRules.class);
  }
}
