package io.tenon.job.task;

import io.tenon.accounts.RowCounter;
import io.tenon.runtime.Tally;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A task's entries in the ledger. */
public final class TaskCounts implements Tally<TaskCounts> {
  private static final long serialVersionUID = 1;
  private static final int MAX_INPUTS = 2;
  private static final int COUNTERS = RowCounter.values().length;

  private final long[] rows = new long[MAX_INPUTS * COUNTERS];
  long shuffledBytes;
  long spills;

  /** Counts what has become of one row. */
  public void add(int input, RowCounter fate) {
    add(input, fate, 1);
  }

  public void add(int input, RowCounter counter, long count) {
    rows[indexOf(input, counter)] += count;
  }

  @Override
  public void add(TaskCounts other) {
    Arrays.setAll(rows, i -> rows[i] + other.rows[i]);
    shuffledBytes += other.shuffledBytes;
    spills += other.spills;
  }

  public long get(RowCounter.Of count) {
    return rows[indexOf(count.input(), count.counter())];
  }

  @SuppressWarnings("EnumOrdinal") // It is asked for every row, and never stored.
  private static int indexOf(int input, RowCounter counter) {
    return input * COUNTERS + counter.ordinal();
  }

  public long shuffledBytes() {
    return shuffledBytes;
  }

  public long spills() {
    return spills;
  }

  /** For those who watch the job in Hadoop's own pages. */
  void copyToCounters(TaskAttemptContext context, List<String> inputNames) {
    for (int input = 0; input < inputNames.size(); input++) {
      for (RowCounter counter : RowCounter.REPORTED) {
        context
            .getCounter("Tenon " + inputNames.get(input) + " rows", counter.name())
            .increment(get(counter.of(input)));
      }
    }
  }
}
