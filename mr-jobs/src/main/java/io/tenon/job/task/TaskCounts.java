package io.tenon.job.task;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.accounts.RunReport;
import io.tenon.runtime.Tally;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A task's entries in the ledger. */
public final class TaskCounts implements Tally<TaskCounts> {
  private final RowCounts[] inputs = {new RowCounts(), new RowCounts()};
  private final Map<Integer, Long> reducerRows = new HashMap<>();
  long shuffledBytes;
  long spills;

  /** A command has one input or two. */
  public RowCounts of(int input) {
    return inputs[input];
  }

  void addReceived(int reducer, long rows) {
    reducerRows.merge(reducer, rows, Long::sum);
  }

  @Override
  public void add(TaskCounts other) {
    Arrays.setAll(inputs, input -> inputs[input].add(other.inputs[input]));
    other.reducerRows.forEach(this::addReceived);
    shuffledBytes += other.shuffledBytes;
    spills += other.spills;
  }

  public long receivedBy(int reducer) {
    return reducerRows.getOrDefault(reducer, 0L);
  }

  public RunReport.Effort effort(List<Long> listedRows, List<RunReport.Phase> phases) {
    return new RunReport.Effort(listedRows, shuffledBytes, spills, List.copyOf(phases));
  }

  /** For those who watch the job in Hadoop's own pages. */
  void copyToCounters(TaskAttemptContext context, int inputCount) {
    for (int input = 0; input < inputCount; input++) {
      for (RowCounter counter : RowCounter.REPORTED) {
        context
            .getCounter("Tenon " + InputAccount.nameOf(input, inputCount) + " rows", counter.name())
            .increment(inputs[input].get(counter));
      }
    }
  }
}
