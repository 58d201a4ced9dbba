package io.tenon.cli;

import io.tenon.job.Execution;
import io.tenon.job.Outcome;
import io.tenon.storage.ErrorMessages;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * On Ctrl-C or a termination signal, gives the command a moment to stop and clean up, and then
 * cleans up for it. A signal that comes after the outputs are published changes nothing.
 */
final class InterruptGuard implements AutoCloseable {
  static final String MESSAGE = "interrupted; no output was written";

  private static volatile boolean ownsProcess;

  private final Thread command = Thread.currentThread();
  private final Thread hook = new Thread(this::interruptCommand, "tenon-interrupt");
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Console console;
  private final Outcome outcome;
  private volatile @Nullable Execution execution;
  private volatile boolean fired;

  InterruptGuard(Console console, Outcome outcome) {
    this.console = console;
    this.outcome = outcome;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Says that the process ends with the command. Under Pig or Oozie it does not. */
  static void ownProcess() {
    ownsProcess = true;
  }

  void watch(Execution started) {
    execution = started;
  }

  boolean hasFired() {
    return fired;
  }

  private void interruptCommand() {
    Execution current = execution;
    if (current == null) {
      return;
    }
    try {
      // Publishing holds this lock, so it is never cut off halfway.
      synchronized (current.workspace()) {
        fired = !outcome.isPublished();
        if (fired) {
          command.interrupt();
        }
      }
      boolean stopped =
          finished.await(current.runtime().stopTimeout().toSeconds(), TimeUnit.SECONDS);
      if (!fired) {
        // Otherwise the status would be the signal's.
        Runtime.getRuntime().halt(Cli.statusOncePublished(outcome));
      }
      if (!stopped) {
        current.workspace().close();
        console.printError(MESSAGE);
      }
    } catch (IOException | InterruptedException e) {
      console
          .err()
          .println("tenon: interrupted, and could not clean up: " + ErrorMessages.describe(e));
    }
  }

  @Override
  public void close() {
    if (ownsProcess && outcome.isPublished()) {
      ignoreSignals();
    }
    finished.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is running, and has just been released.
    }
  }

  /** No hook runs in a process's last moments. Only this unofficial class covers them. */
  private static void ignoreSignals() {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object ignore = handler.getField("SIG_IGN").get(null);
      for (String name : List.of("INT", "TERM", "HUP")) {
        Object named = signal.getConstructor(String.class).newInstance(name);
        signal.getMethod("handle", signal, handler).invoke(null, named, ignore);
      }
    } catch (ReflectiveOperationException absent) {
      // The hook covers all but those moments.
    }
  }
}
