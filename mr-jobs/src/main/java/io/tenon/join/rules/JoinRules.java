package io.tenon.join.rules;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.format.OutputDialect;
import io.tenon.job.task.TaskOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a join means, whatever its strategy. {@code showsWholeRows} says that a user's partitioner
 * gets each row's text.
 */
public record JoinRules(
    JoinKeys keys,
    JoinMode mode,
    Match match,
    boolean nullsMatch,
    RowLayout layout,
    boolean keepOrder,
    boolean showsWholeRows)
    implements Serializable {
  /** The output that takes rows of this side whole; null if none does. */
  private @Nullable OutputId asideOf(Side side, TaskOutput output) {
    OutputId id =
        side == Side.LEFT
            ? JoinOutput.REJECTS
            : output.has(JoinOutput.RIGHT_REJECTS) ? JoinOutput.RIGHT_REJECTS : OutputId.DROPPED;
    return output.has(id) && (side == Side.RIGHT || layout.rejectsWhole()) ? id : null;
  }

  /** The dialect in which they are set aside, if it is not the result's. */
  @Nullable OutputDialect asideDialect(Side side, TaskOutput output) {
    OutputId id = asideOf(side, output);
    return id == null ? null : output.ownDialectOf(id);
  }

  /** Whether they are set aside with the text that the result has of them. */
  boolean needsAllColumns(Side side, TaskOutput output) {
    return asideOf(side, output) != null && asideDialect(side, output) == null;
  }

  public ProjectedRow newRow(Side side, TaskOutput output) {
    return needsAllColumns(side, output)
        ? layout.newRow(side)
        : layout.newNarrowRow(side, asideDialect(side, output) != null);
  }

  public JoinRules withKeys(JoinKeys other) {
    return new JoinRules(other, mode, match, nullsMatch, layout, keepOrder, showsWholeRows);
  }
}
