package io.tenon.job;

import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/** Catches what fails an embedded job outside Tenon's code, which Hadoop only logs. */
public final class LocalFaults extends AppenderSkeleton {
  private static final Logger RUNNER_LOG = Logger.getLogger(LocalJobRunner.class);

  private volatile @Nullable Throwable fault;

  public static LocalFaults listen() {
    LocalFaults faults = new LocalFaults();
    RUNNER_LOG.addAppender(faults);
    return faults;
  }

  public @Nullable Throwable fault() {
    return fault;
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null && fault == null) {
      fault = event.getThrowableInformation().getThrowable();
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
