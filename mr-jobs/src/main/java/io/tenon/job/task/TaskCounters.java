package io.tenon.job.task;

import java.util.List;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A task's entries in the ledger. Hadoop keeps only those of the attempt that succeeds. */
public record TaskCounters(TaskAttemptContext context, List<String> inputNames) {
  public void add(int input, RowCounter counter, long rows) {
    counter.of(inputNames.get(input)).in(context).increment(rows);
  }

  public void add(JobCounter counter, long amount) {
    of(counter).increment(amount);
  }

  Counter of(JobCounter counter) {
    return counter.counterName().in(context);
  }
}
