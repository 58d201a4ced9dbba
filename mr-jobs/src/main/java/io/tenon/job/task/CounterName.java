package io.tenon.job.task;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A Hadoop counter. */
public record CounterName(String group, String name) {
  public Counter in(TaskAttemptContext context) {
    return context.getCounter(group, name);
  }

  public long valueIn(Counters counters) {
    return counters.findCounter(group, name).getValue();
  }
}
