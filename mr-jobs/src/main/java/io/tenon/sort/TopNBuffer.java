package io.tenon.sort;

import io.tenon.bytes.Slice;
import io.tenon.job.task.EncodedRows;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.PrefixSorter;
import io.tenon.shuffle.Spills;
import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A mapper's rows that may still be kept. A row that loses among some rows loses among all, so the
 * list is sorted and thinned out whenever it has grown. If that drops few rows, all later ones go
 * straight to the shuffle.
 */
final class TopNBuffer {

  private static final long FIRST_ROUND_BYTES = 128 << 10;
  private static final long MAX_BYTES = 64 << 20;

  private final Limit limit;
  private final long budget;
  private final IOConsumer<Entry> survivors;
  private final DroppedRows dropped;
  private final PrefixSorter sorter = new PrefixSorter();
  private final Candidate candidate;
  private EntryBuffer rows = new EntryBuffer();
  private EntryBuffer spare = new EntryBuffer();
  private long roundBytes;
  private long addedSincePassing;
  private boolean deferred;
  private @Nullable Slice cutoff;

  /** The size of each of the two buffers. */
  static long budget(long sortBytes) {
    return Math.min(sortBytes / 4, MAX_BYTES);
  }

  /** {@code survivors} go on to the shuffle. Those with equal keys come in input order. */
  TopNBuffer(Limit limit, Spills spills, IOConsumer<Entry> survivors, DroppedRows dropped) {
    this.limit = limit;
    this.survivors = survivors;
    this.dropped = dropped;
    budget = budget(spills.budgetBytes());
    roundBytes = Math.min(FIRST_ROUND_BYTES, budget);
    candidate = new Candidate(limit, dropped.newAmounts());
    // Repeats are found sooner by their hash than by sorting.
    deferred = limit.onlyDropsRepeats();
  }

  /**
   * Drops a batch's rows, from this one on, while enough earlier rows are known to come before
   * them, or while they are {@code repeats}. Returns the first other one, which is then the current
   * row.
   */
  int dropExcluded(EncodedRows batch, int from, boolean @Nullable [] repeats) throws IOException {
    int row = from;
    for (; row < batch.size(); row++) {
      batch.moveTo(row);
      if (repeats != null ? !repeats[row] : cutoff == null || batch.key().compare(cutoff) < 0) {
        break;
      }
      if (dropped.areWritten()) {
        dropped.write(batch.asideText());
      }
    }
    dropped.count(batch, from, row);
    return row;
  }

  void add(Entry row) throws IOException {
    if (deferred) {
      survivors.accept(row);
      return;
    }
    rows.add(row);
    addedSincePassing++;
    if (rows.footprint() > roundBytes) {
      thinOut();
      roundBytes = Math.max(roundBytes, Math.min(4 * rows.footprint(), budget));
      if (rows.footprint() > budget / 2) {
        deferred = 2L * rows.size() > addedSincePassing;
        passOn();
      }
    }
  }

  private void thinOut() throws IOException {
    LimitFilter filter = new LimitFilter(limit);
    EntryCursor sorted = sorter.sorted(rows);
    for (Entry row = sorted.next(); row != null; row = sorted.next()) {
      // Only a reducer knows whether a doubtful row would be within the limit at all.
      if (filter.judge(candidate.view(row)) != LimitFilter.Verdict.DROP) {
        spare.add(row);
      } else {
        dropped.add(candidate);
      }
    }
    cutoff = filter.cutoff() != null ? filter.cutoff() : cutoff;
    EntryBuffer kept = spare;
    spare = rows;
    spare.clear();
    rows = kept;
  }

  private void passOn() throws IOException {
    Entry row = new Entry();
    for (int index = 0; index < rows.size(); index++) {
      survivors.accept(rows.get(index, row));
    }
    rows.clear();
    addedSincePassing = 0;
  }

  void finish() throws IOException {
    thinOut();
    passOn();
  }
}
