package io.tenon.job.task;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The Hadoop counters from which the driver tells how far a running job has come. */
public enum ProgressCounter {
  BYTES_READ,
  BYTES_SHUFFLED,
  BYTES_REDUCED;

  private static final String GROUP = "Tenon";

  Counter in(TaskAttemptContext context) {
    return context.getCounter(GROUP, name());
  }

  public long valueIn(Counters counters) {
    return counters.findCounter(GROUP, name()).getValue();
  }
}
