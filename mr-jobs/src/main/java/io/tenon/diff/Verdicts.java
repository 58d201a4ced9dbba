package io.tenon.diff;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.RowSampler;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskCounts;
import io.tenon.matching.FirstUnmatched;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Accounts for each row of a reducer once its partner is known, and has it written. */
final class Verdicts {
  private final DiffWriter out;
  private final TaskCounts counts;
  private final ChangeCounts changes;
  private final ChangedCells cells;
  private final FirstUnmatched firstUnmatched;
  private final @Nullable RowSampler sampler;
  private final boolean hasKeys;

  Verdicts(DiffJob.Spec spec, Task task) throws IOException {
    out = new DiffWriter(spec, task);
    counts = task.counts();
    sampler = task.sampler();
    changes = task.report(new ChangeCounts(spec.compared().size()));
    cells = task.report(new ChangedCells(spec.compared().size(), task.number(), spec.reducers()));
    firstUnmatched = task.report(new FirstUnmatched());
    hasKeys = spec.hasKeys();
  }

  void same(DiffRow left, DiffRow right) throws IOException {
    countPair(left, right);
    out.same(left, right);
  }

  /** {@code pair} has just compared the two. */
  void different(Slice key, Comparison pair, DiffRow left, DiffRow right) throws IOException {
    countPair(left, right);
    changes.count(pair);
    if (pair.status() == Status.CHANGED) {
      cells.offer(key, pair, left, right);
    }
    out.different(pair, left, right);
  }

  /** For a row that has no partner. */
  void alone(Side side, DiffRow row, boolean lacksKey) throws IOException {
    counts.of(side.index()).add(RowCounter.UNMATCHED, row.amounts());
    if (!lacksKey) {
      firstUnmatched.add(side, row.position());
    } else if (hasKeys) {
      counts.of(side.index()).add(RowCounter.NULL_KEYS);
    }
    if (sampler != null) {
      row.text().offerTo(sampler.unmatched(side.index()));
    }
    out.alone(side, row);
  }

  private void countPair(DiffRow left, DiffRow right) {
    counts.of(Side.LEFT.index()).add(RowCounter.USED, left.amounts());
    counts.of(Side.RIGHT.index()).add(RowCounter.USED, right.amounts());
  }
}
