package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs shell commands in the test's folder, with the {@code tenon} launcher on the path. */
@Tag("slow")
@Timeout(600)
abstract class Launched extends Workspace {
  static final Path LAUNCHER = Path.of(System.getProperty("tenon.launcher"));

  private final List<Process> started = new ArrayList<>();

  /** Outside the folder, so that they do not count as something the command left behind. */
  @TempDir Path streams;

  /** A shell command that has been started. */
  final class Running {
    private final String script;
    private final Map<String, Integer> before = snapshot();
    private final Path out = streams.resolve(started.size() + ".out");
    private final Path err = streams.resolve(started.size() + ".err");
    private final Process process;

    private Running(String script) throws IOException {
      this.script = script;
      var builder = new ProcessBuilder("bash", "-o", "pipefail", "-c", script);
      builder.environment().merge("PATH", LAUNCHER.getParent() + ":", (path, own) -> own + path);
      builder.directory(folder.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
      process = builder.start();
      started.add(process);
      process.getOutputStream().close();
    }

    void awaitFile(Path file) throws IOException, InterruptedException {
      while (!Files.exists(file)) {
        assertThat(process.isAlive()).as("still running: %s", Files.readString(err)).isTrue();
        Thread.sleep(20);
      }
    }

    /** Does nothing if the command ends first. */
    void signalWhen(Callable<Boolean> condition, String name) throws Exception {
      while (process.isAlive() && !condition.call()) {
        Thread.sleep(1);
      }
      new ProcessBuilder("bash", "-c", "kill -%s %d".formatted(name, process.pid()))
          .start()
          .waitFor();
    }

    void signal(String name) throws IOException, InterruptedException {
      String kill = "kill -%s %d".formatted(name, process.pid());
      assertThat(new ProcessBuilder("bash", "-c", kill).start().waitFor()).isZero();
    }

    Result finish() throws IOException, InterruptedException {
      int status = process.waitFor();
      return new Result(
          script, status, Files.readString(out), Files.readString(err), changedSince(before));
    }
  }

  /**
   * Skips a test that this machine cannot run, and says so. With {@code -Dtenon.strict} it fails
   * instead.
   */
  static void requireMachine(boolean hasIt, String what) {
    String message = "this test needs " + what;
    if (!hasIt && !Boolean.getBoolean("tenon.strict")) {
      System.err.println("SKIPPED: " + message);
      abort(message);
    }
    assertThat(hasIt).as(message).isTrue();
  }

  final Running start(String script) throws IOException {
    return new Running(script);
  }

  final Result shell(String script) throws IOException, InterruptedException {
    return start(script).finish();
  }

  @AfterEach
  final void stopWhatAFailedTestLeftRunning() {
    for (Process process : started) {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
    }
  }
}
