package io.tenon.cli;

import io.tenon.job.Run;
import io.tenon.storage.Faults;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * On Ctrl-C or a termination signal, gives the command a moment to stop and clean up, and then
 * cleans up for it.
 */
final class InterruptGuard implements AutoCloseable {
  private static final long GRACE_SECONDS = 3;
  private static final long CLUSTER_GRACE_SECONDS = 20;

  private final Thread command = Thread.currentThread();
  private final Thread hook = new Thread(this::interruptCommand, "tenon-interrupt");
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Console console;
  private volatile @Nullable Run run;
  private volatile boolean fired;

  static final String MESSAGE = "interrupted; no output was written";

  InterruptGuard(Console console) {
    this.console = console;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  void watch(Run started) {
    run = started;
  }

  boolean hasFired() {
    return fired;
  }

  private void interruptCommand() {
    Run current = run;
    if (current == null) {
      return;
    }
    try {
      // Publishing holds this lock, so it is never cut off halfway.
      synchronized (current.workspace()) {
        fired = true;
        command.interrupt();
      }
      if (!finished.await(
          current.resources().embedded() ? GRACE_SECONDS : CLUSTER_GRACE_SECONDS,
          TimeUnit.SECONDS)) {
        current.workspace().close();
        console.err().println("tenon: " + MESSAGE);
      }
    } catch (IOException | InterruptedException e) {
      console.err().println("tenon: interrupted, and could not clean up: " + Faults.describe(e));
    }
  }

  @Override
  public void close() {
    finished.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is running, and has just been released.
    }
  }
}
