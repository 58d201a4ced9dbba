package io.tenon.job.task;

import io.tenon.input.Chunk;
import io.tenon.runtime.JobChannel;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Tells Hadoop that a task is alive, and stops it once its work has become pointless. */
public final class Heartbeat {
  /** Thrown in a task that need not go on. */
  static final class Stopped extends RuntimeException {
    Stopped() {
      super("stopped, because the job has failed or was interrupted", null, false, false);
    }
  }

  private final TaskAttemptContext context;
  private final JobChannel channel;
  private int rank;

  Heartbeat(TaskAttemptContext context, JobChannel channel) {
    this.context = context;
    this.channel = channel;
  }

  void beat() {
    context.progress();
    if (channel.hasFailedBefore(rank)) {
      throw new Stopped();
    }
  }

  /**
   * For a task that waits for others or follows them, and so cannot find an earlier error than
   * theirs.
   */
  public void stopIfAnyFailed() {
    rank = Integer.MAX_VALUE;
    beat();
  }

  void reach(Chunk chunk) {
    rank = chunk.rank();
  }

  /** The rank of the chunk that the task has come to. */
  int rank() {
    return rank;
  }
}
