package io.tenon.job;

import io.tenon.accounts.RowCounter;
import io.tenon.format.Columns;
import io.tenon.input.SplitInput;
import io.tenon.key.Key;
import java.util.List;

/**
 * An input of a plan.
 *
 * @param keys all that the command reads its columns as
 * @param fates what can become of a good row; each has exactly one of these
 */
public record PlannedInput(SplitInput splits, List<Key> keys, List<RowCounter> fates) {
  public Columns columns() {
    return splits.input().columns();
  }

  /** The key by which its rows are matched or ordered. */
  Key firstKey() {
    return keys.isEmpty() ? Key.NONE : keys.get(0);
  }

  public int index() {
    return splits.index();
  }
}
