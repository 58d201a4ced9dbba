package io.tenon.reconcile;

import io.tenon.columns.CarriedText;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.PositionRanges;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.KeyRanges;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the tasks of one rule's job are told.
 *
 * @param ranges those of this rule's buckets
 * @param nextRanges those of the next rule's; null for the last
 * @param rejectOrder null unless this is the last rule, and its open rows are written
 * @param firstSegment the number of the first reducer's segment of the result
 */
record PassSpec(
    RuleKeys keys,
    Pass pass,
    RowLayout layout,
    KeyRanges ranges,
    int reducers,
    int firstSegment,
    @Nullable KeyRanges nextRanges,
    @Nullable PositionRanges rejectOrder)
    implements Serializable {

  /** The shuffle brings a reducer these first; see {@link RowNumbers}. */
  static final int COUNT_TAG = 0;

  static int tagOf(Side side) {
    return 1 + side.index();
  }

  static OutputId rejectsOf(Side side) {
    return side == Side.LEFT ? JoinOutput.REJECTS : JoinOutput.RIGHT_REJECTS;
  }

  CarriedText carried(Side side, Task task) {
    return new CarriedText(
        layout, side, task.output().has(rejectsOf(side)) ? rejectsOf(side) : null, task);
  }
}
