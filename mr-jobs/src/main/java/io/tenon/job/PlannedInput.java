package io.tenon.job;

import io.tenon.format.Columns;
import io.tenon.input.SplitInput;
import io.tenon.job.task.RowCounter;
import java.util.List;

/**
 * An input of a plan.
 *
 * @param name what counters and statistics call it
 * @param fates what can become of a good row; each has exactly one of these
 */
public record PlannedInput(String name, SplitInput splits, List<RowCounter> fates) {
  /** The one input of a command that uses every row. */
  public static PlannedInput sole(SplitInput splits) {
    return new PlannedInput("input", splits, List.of(RowCounter.USED));
  }

  public Columns columns() {
    return splits.input().columns();
  }
}
