package io.tenon.runtime;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Hadoop's buffer for a mapper's output. What fits in it is written once, and needs no merge. But a
 * task allocates all of it, so each sizes its own.
 */
public final class SortBuffer {
  private static final String MAX_MEGABYTES = "tenon.sort.mb.max";

  private SortBuffer() {}

  /** Lets the job's mappers enlarge their buffers, unless somebody has chosen the size. */
  static void allow(Configuration job, int maxMegabytes) {
    if (Defaults.isDefault(MRJobConfig.IO_SORT_MB, job)) {
      job.setInt(MAX_MEGABYTES, maxMegabytes);
    }
  }

  /**
   * Sizes a task's buffer, before Hadoop allocates it. Keys and positions add about a quarter to a
   * split's rows.
   */
  public static void fit(Configuration task, long splitBytes) {
    int megabytes = (int) Math.min(((splitBytes * 5 / 4) >> 20) + 2, task.getInt(MAX_MEGABYTES, 0));
    if (megabytes > task.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB)) {
      task.setInt(MRJobConfig.IO_SORT_MB, megabytes);
      task.setFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 1);
    }
  }
}
