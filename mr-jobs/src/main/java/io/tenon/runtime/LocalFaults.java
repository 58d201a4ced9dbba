package io.tenon.runtime;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.jspecify.annotations.Nullable;

/**
 * Catches what fails an embedded job outside Tenon's code, which Hadoop only logs, until it is
 * closed.
 */
public final class LocalFaults implements AutoCloseable {
  private record Fault(String message, Throwable cause) {}

  private final Queue<Fault> faults = new ConcurrentLinkedQueue<>();
  private final Runnable stop =
      Log4j.listen(LocalJobRunner.class, (message, cause) -> faults.add(new Fault(message, cause)));

  /**
   * The first fault of a job whose id starts with this text. Other threads' jobs log theirs here
   * too.
   */
  public @Nullable Throwable firstOf(String jobId) {
    return faults.stream()
        .filter(fault -> fault.message().startsWith(jobId))
        .findFirst()
        .map(Fault::cause)
        .orElse(null);
  }

  @Override
  public void close() {
    stop.run();
  }
}
