package io.tenon.join.rules;

import io.tenon.columns.CarriedText;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskOutput;
import io.tenon.matching.JoinOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a join means, whatever its strategy. {@code showsWholeRows} says that a user's partitioner
 * gets each row's text. With {@code asOf}, the last part of the keys is that of {@code --as-of}.
 */
public record JoinRules(
    JoinKeys keys,
    @Nullable AsOf asOf,
    JoinMode mode,
    Match match,
    boolean nullsMatch,
    RowLayout layout,
    boolean keepOrder,
    boolean showsWholeRows)
    implements Serializable {
  CarriedText carried(Side side, Task task) {
    TaskOutput output = task.output();
    OutputId id =
        side == Side.LEFT
            ? JoinOutput.REJECTS
            : output.has(JoinOutput.RIGHT_REJECTS) ? JoinOutput.RIGHT_REJECTS : OutputId.DROPPED;
    boolean takesWhole = output.has(id) && (side == Side.RIGHT || layout.rejectsWhole());
    return new CarriedText(layout, side, takesWhole ? id : null, task);
  }

  public ProjectedRow newRow(Side side, Task task) {
    return carried(side, task).newRow();
  }

  public JoinRules withKeys(JoinKeys other) {
    return new JoinRules(other, asOf, mode, match, nullsMatch, layout, keepOrder, showsWholeRows);
  }
}
