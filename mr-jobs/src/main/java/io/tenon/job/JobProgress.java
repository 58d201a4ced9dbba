package io.tenon.job;

import io.tenon.job.task.ProgressCounter;
import io.tenon.runtime.Reporter;
import java.io.IOException;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/** Tells a reporter how far a job has come. */
record JobProgress(Job job, String phase, long inputBytes, Reporter reporter)
    implements IORunnable {
  /** The part of a job with reducers that its mappers are taken to be. */
  private static final double MAP_SHARE = 0.55;

  @Override
  public void run() throws IOException {
    if (reporter.wantsProgress()) {
      reporter.progress(phase, fractionDone(), inputBytes);
    }
  }

  private double fractionDone() throws IOException {
    Counters counters = job.getCounters();
    if (counters == null) {
      return 0;
    }
    double read = share(ProgressCounter.BYTES_READ.valueIn(counters), inputBytes);
    long shuffled = ProgressCounter.BYTES_SHUFFLED.valueIn(counters);
    long reduced = ProgressCounter.BYTES_REDUCED.valueIn(counters);
    if (job.getNumReduceTasks() == 0 || (shuffled == 0 && read > 0)) {
      return read;
    }
    return reduced > 0 && shuffled == 0
        ? share(reduced, inputBytes)
        : MAP_SHARE * (reduced > 0 ? 1 : read) + (1 - MAP_SHARE) * share(reduced, shuffled);
  }

  private static double share(long part, long whole) {
    return Math.min((double) part / (double) Math.max(whole, 1), 1);
  }
}
