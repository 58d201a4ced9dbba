package io.tenon;

import io.tenon.accounts.RunReport;
import io.tenon.command.Commands;
import io.tenon.job.Command;
import io.tenon.job.Driver;
import io.tenon.job.Execution;
import io.tenon.job.Outcome;
import io.tenon.options.SpecPrinter;
import io.tenon.output.Streams;
import io.tenon.runtime.Log4j;
import io.tenon.runtime.Reporter;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.JobSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.ErrorMessages;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;

/**
 * Runs a job from Java. It prints nothing and never ends the JVM, and any number of threads may
 * call it.
 *
 * <pre>{@code
 * Result result =
 *     Tenon.run(SortSpec.builder(InputSpec.of("in.csv")).by("amount:desc").output("out.csv").build());
 * }</pre>
 */
public final class Tenon {
  private Tenon() {}

  /** Uses the Hadoop configuration on the class path. Without one, the job runs in this process. */
  public static Result run(JobSpec spec) {
    return run(spec, new Configuration());
  }

  /**
   * Returns once all outputs are published. {@code conf} is not changed.
   *
   * @throws TenonException if the result could not be published. An interrupt stops the job and
   *     gives a {@link JobFailedException}
   */
  public static Result run(JobSpec spec, Configuration conf) {
    Command command = Commands.of(spec);
    refuseStandardStreams(spec, command);
    Log4j.silenceUnlessConfigured();
    Outcome outcome = new Outcome();
    Streams streams =
        new Streams(InputStream.nullInputStream(), System.out, System.err, 0, 0, false);
    try (HeapShare heap = HeapShare.take(spec.running(), conf);
        Execution execution =
            new Execution(
                conf, heap.limited(), Reporter.SILENT, streams.standardInput(), outcome)) {

      Driver driver = new Driver(command, streams, execution);
      driver.execute(driver.isAudited() ? SpecPrinter.print(spec).forAudit() : List.of());
    } catch (SocketTimeoutException e) {
      // Java makes this an InterruptedIOException, though nobody has interrupted the thread.
      requirePublished(outcome, ErrorMessages.describe(e), e);
    } catch (InterruptedException | InterruptedIOException | ClosedByInterruptException e) {
      Thread.currentThread().interrupt();
      requirePublished(outcome, "interrupted; no output was written", e);
    } catch (IOException | FSError e) {
      requirePublished(outcome, ErrorMessages.describe(e), e);
    }
    RunReport report = outcome.report();
    String breach = report.breach();
    if (breach != null) {
      throw new GateBreachedException(breach, report.breaches(), Result.of(report));
    }
    return Result.of(report);
  }

  /** Once the outputs are published, a failure is one of cleaning up, and is only noted. */
  private static void requirePublished(Outcome outcome, String message, Throwable cause) {
    if (!outcome.isPublished()) {
      throw new JobFailedException(message, cause);
    }
    outcome.note(
        "the outputs are published, but cleaning up failed: " + ErrorMessages.describe(cause));
  }

  private static void refuseStandardStreams(JobSpec spec, Command command) {
    if (spec.inputs().stream().anyMatch(input -> input.paths().contains("-"))
        || command.outputs().stream().anyMatch(output -> output.path().equals("-"))
        || "-".equals(spec.output().badRows())) {
      throw new UsageException(
          "a job that Java runs has no standard input or output; name its inputs and its output");
    }
  }
}
