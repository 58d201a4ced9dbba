package io.tenon.runtime;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/** Catches what fails an embedded job outside Tenon's code, which Hadoop only logs. */
public final class LocalFaults extends AppenderSkeleton implements AutoCloseable {
  private static final Logger RUNNER_LOG = Logger.getLogger(LocalJobRunner.class);

  private final Queue<LoggingEvent> events = new ConcurrentLinkedQueue<>();

  public static LocalFaults listen() {
    LocalFaults faults = new LocalFaults();
    RUNNER_LOG.addAppender(faults);
    return faults;
  }

  /** Of the jobs whose id starts in this way. Other threads may be running jobs too. */
  public @Nullable Throwable firstOf(String jobId) {
    return events.stream()
        .filter(event -> String.valueOf(event.getMessage()).startsWith(jobId))
        .findFirst()
        .map(event -> event.getThrowableInformation().getThrowable())
        .orElse(null);
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      events.add(event);
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    RUNNER_LOG.removeAppender(this);
  }
}
