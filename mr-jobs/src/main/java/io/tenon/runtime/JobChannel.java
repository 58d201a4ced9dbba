package io.tenon.runtime;

import io.tenon.shuffle.BlockStore;
import java.io.IOException;
import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** How the tasks of one job reach its driver and each other, besides Hadoop's shuffle. */
public sealed interface JobChannel permits InProcessChannel, FolderChannel {
  static JobChannel of(Configuration job) {
    JobChannel shared = InProcessChannel.find(job);
    return shared != null ? shared : new FolderChannel(job);
  }

  default boolean isInProcess() {
    return blockStore() != null;
  }

  /** Gives the tasks their one spec, before the job is submitted. */
  void send(Serializable spec) throws IOException;

  <T> T receive(Class<T> specType) throws IOException;

  /**
   * The one object of this class and key for all tasks that have this channel. If it is {@code
   * Closeable}, it is closed when the job ends.
   */
  <T> T shared(Class<T> type, Object key, Supplier<T> factory);

  /** Null if blocks must carry their own bytes. */
  @Nullable BlockStore blockStore();

  void report(Receipt receipt) throws IOException;

  /** The sum of all tasks' receipts, once the job has succeeded. */
  Totals totals() throws IOException;

  void report(TaskFailure failure) throws IOException;

  @Nullable TaskFailure earliestFailure() throws IOException;

  /** Whether a task that has come this far should stop. It is asked often, so it must be cheap. */
  boolean hasFailedBefore(int rank);
}
