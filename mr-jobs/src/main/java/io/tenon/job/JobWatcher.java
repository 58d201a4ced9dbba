package io.tenon.job;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.jspecify.annotations.Nullable;

/** Submits one job and waits for it, showing progress. If it fails, throws what its task threw. */
final class JobWatcher {
  private static final long CLUSTER_POLL_MILLIS = 500;
  private static final long MAX_EMBEDDED_POLL_MILLIS = 25;
  private static final long STOP_WAIT_MILLIS = 1500;

  /** The part of a job with reducers that its mappers are taken to be. */
  private static final double MAP_SHARE = 0.55;

  private final Job job;
  private final boolean embedded;
  private final Reporter reporter;
  private final long inputBytes;
  private final FailureBoard failures;

  JobWatcher(Job job, boolean embedded, Reporter reporter, long inputBytes) {
    this.job = job;
    this.embedded = embedded;
    this.reporter = reporter;
    this.inputBytes = inputBytes;
    failures = FailureBoard.of(job.getConfiguration());
  }

  Counters run() throws IOException {
    LocalFaults local = embedded ? LocalFaults.listen() : null;
    try {
      job.submit();
      if (!embedded) {
        reporter.notice("submitted " + job.getJobID() + " (" + job.getJobName() + ")");
      }
      if (embedded ? await() : awaitOrKill()) {
        return counters();
      }
      TaskFailure failure = failures.earliest();
      if (failure != null) {
        throw failure.error();
      }
      throw new IOException(whyItFailed(local == null ? null : local.fault()));
    } catch (InterruptedException e) {
      stop();
      throw new InterruptedIOException();
    } catch (ClassNotFoundException e) {
      throw new IOException("the job needs the class " + e.getMessage(), e);
    } finally {
      reporter.endProgress();
      if (local != null) {
        local.close();
      }
    }
  }

  /** A job that nobody watches any more would run on, and write where nobody cleans up. */
  private boolean awaitOrKill() throws IOException, InterruptedException {
    try {
      return await();
    } catch (IOException | RuntimeException e) {
      // An interrupt during a remote call arrives this way too, and would fail the next call.
      Thread.interrupted();
      try {
        job.killJob();
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
  }

  /** Hadoop's own wait would poll every five seconds. */
  private boolean await() throws IOException, InterruptedException {
    for (int polls = 0; !job.isComplete(); polls++) {
      Thread.sleep(
          embedded ? Math.min(2 + polls / 8, MAX_EMBEDDED_POLL_MILLIS) : CLUSTER_POLL_MILLIS);
      if (!embedded && failures.earliest() != null) {
        job.killJob();
        return false;
      }
      if (reporter.wantsProgress()) {
        reporter.progress(Execution.phaseOf(job), fractionDone(), inputBytes);
      }
    }
    return job.isSuccessful();
  }

  private Counters counters() throws IOException {
    Counters counters = job.getCounters();
    if (counters == null) {
      throw new IOException(
          job.getJobID()
              + " succeeded, but its row counts cannot be fetched; is the job history server"
              + " running?");
    }
    return counters;
  }

  private double fractionDone() throws IOException {
    Counters counters = job.getCounters();
    if (counters == null) {
      return 0;
    }
    double read = share(JobCounter.BYTES_READ.counterName().valueIn(counters), inputBytes);
    long shuffled = JobCounter.BYTES_SHUFFLED.counterName().valueIn(counters);
    long reduced = JobCounter.BYTES_REDUCED.counterName().valueIn(counters);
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

  private String whyItFailed(@Nullable Throwable localFault)
      throws IOException, InterruptedException {
    if (localFault != null) {
      return TaskFailure.of(localFault, 0).error().getMessage();
    }
    if (embedded) {
      return "the job failed, and Hadoop gave no reason; --verbose shows its log";
    }
    JobStatus status = job.getStatus();
    String info = status.getFailureInfo().lines().findFirst().orElse("");
    return job.getJobID()
        + (status.getState() == JobStatus.State.KILLED ? " was killed" : " failed")
        + (info.isBlank() || info.equals("NA") ? "" : ": " + info)
        + "; see "
        + job.getTrackingURL();
  }

  /** Waits a little, so that no task is still writing when the folders are removed. */
  private void stop() throws IOException {
    if (job.getJobID() == null) {
      return;
    }
    if (!embedded) {
      job.killJob();
      return;
    }
    failures.post(TaskFailure.of(new InterruptedIOException(), -1));
    long deadline = System.currentTimeMillis() + STOP_WAIT_MILLIS;
    while (!job.isComplete() && System.currentTimeMillis() < deadline) {
      LockSupport.parkNanos(5_000_000);
    }
  }
}
