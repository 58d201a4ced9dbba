package io.tenon.runtime;

import io.tenon.spec.JobFailedException;
import io.tenon.spec.TenonException;
import io.tenon.storage.ErrorMessages;
import java.io.Serializable;

/**
 * Why a task gave up. Hadoop does not hand a task's exception to the driver, so the task leaves
 * this.
 *
 * @param rank where in the input it happened; the lowest is the one to report
 * @param permanent whether another attempt would only meet it again
 */
public record TaskFailure(TenonException error, int rank, boolean permanent)
    implements Serializable {
  public static TaskFailure of(Throwable thrown, int rank) {
    if (thrown instanceof TenonException own) {
      return new TaskFailure(own, rank, true);
    }
    if (ErrorMessages.isOutOfMemory(thrown)) {
      String advice = "raise --memory, or the containers' size on a cluster";
      return of(new MemoryExceededException("a task ran out of memory; " + advice), rank);
    }
    return new TaskFailure(
        new JobFailedException(ErrorMessages.describe(thrown), thrown), rank, false);
  }
}
