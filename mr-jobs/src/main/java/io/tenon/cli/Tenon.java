package io.tenon.cli;

import io.tenon.job.Command;
import io.tenon.job.Driver;
import io.tenon.job.Execution;
import io.tenon.job.MemoryExceededException;
import io.tenon.job.Outcome;
import io.tenon.job.Reporter;
import io.tenon.job.RunOptions;
import io.tenon.output.OutputSpec;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Login;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.jspecify.annotations.Nullable;

/** Runs one command line, and gives its exit status. */
public final class Tenon {
  private static final int FAILED = 1;
  private static final int WRONG_CALL = 2;

  private enum Target {
    JOB,
    PIG,
    OOZIE
  }

  private final Configuration conf;
  private final Console console;
  private final Outcome outcome = new Outcome();
  private @Nullable Invocation call;
  private @Nullable Stats stats;
  private @Nullable String error;

  public Tenon(Configuration conf, Console console) {
    this.conf = conf;
    this.console = console;
  }

  public int run(String... args) {
    try (InterruptGuard guard = new InterruptGuard(console, outcome)) {
      int status = 0;
      try {
        dispatch(PercentEncoding.decode(List.of(args)), guard);
      } catch (IOException | RuntimeException | Error e) {
        if (outcome.isPublished()) {
          warn("the outputs are published, but cleaning up failed", e);
        } else {
          status = fail(e, guard.hasFired());
        }
      }
      try {
        report();
      } catch (IOException | RuntimeException | FSError e) {
        warn("cannot write the statistics", e);
      }
      return status;
    }
  }

  private void warn(String what, Throwable cause) {
    console
        .err()
        .println("tenon: " + what + ": " + Messages.visible(ErrorMessages.describe(cause)));
  }

  /** Why the last run failed. */
  @Nullable String error() {
    return error;
  }

  private void dispatch(List<String> words, InterruptGuard guard) throws IOException {
    GenericOptions generic = GenericOptions.extract(words);
    if (generic.rest().isEmpty()) {
      console.err().print(Help.OVERVIEW);
      throw new UsageException("name a command");
    }
    String name = generic.rest().get(0);
    List<String> rest = generic.rest().subList(1, generic.rest().size());
    Verb verb = ListSyntax.constant(Verb.values(), name);
    if (List.of("help", "--help", "-h").contains(name)) {
      console.print(help(rest.isEmpty() ? "" : rest.get(0)));
    } else if (name.equals("--version")) {
      console.print("tenon " + Tenon.class.getPackage().getImplementationVersion() + "\n");
    } else if (verb == null && !name.equals("run")) {
      throw new UsageException(
          name.equals("pig")
              ? "pig needs the tenon launcher; on a cluster, REGISTER tenon-pig.jar in Pig itself"
              : Messages.quote(name) + " is no command; use join, sort, partition, run or pig");
    } else if (rest.contains("--help") || rest.contains("-h")) {
      console.print(help(name));
    } else {
      Login.ensure();
      generic.applyTo(conf);
      perform(verb == null ? JobFile.load(rest, generic, conf) : parse(verb, rest, generic), guard);
    }
  }

  private static String help(String command) {
    Verb verb = ListSyntax.constant(Verb.values(), command);
    return verb != null ? Help.of(verb) : command.equals("run") ? Help.RUN : Help.OVERVIEW;
  }

  private static Invocation parse(Verb verb, List<String> words, GenericOptions generic) {
    Arguments arguments =
        Arguments.parse(words, Arguments.vocabulary(verb), ListSyntax.spelling(verb));
    return new Invocation(verb, arguments.inputs(), arguments.settings(), generic);
  }

  private void perform(Invocation invocation, InterruptGuard guard) throws IOException {
    call = invocation;
    Settings settings = invocation.settings();
    Optional<Setting> statsName = settings.get(Opt.STATS);
    if (statsName.isPresent() && !settings.has(Opt.EMIT) && !settings.has(Opt.EXPLAIN)) {
      stats = new Stats(statsName.get().nonEmpty(), invocation, console, conf);
    }
    Command command = Specs.command(invocation, conf);
    OutputSpec outputs = Specs.outputs(invocation, console);
    RunOptions options = Specs.running(settings);
    if (settings.has(Opt.EMIT)) {
      console.print(emit(invocation, command));
      return;
    }
    if (settings.has(Opt.VERBOSE)) {
      Logging.configure(true);
    }
    Reporter reporter =
        new ConsoleReporter(
            console, settings.has(Opt.QUIET), settings.has(Opt.VERBOSE), System::currentTimeMillis);
    try (Execution execution = new Execution(conf, options, reporter, console.in(), outcome)) {
      guard.watch(execution);
      Driver driver = new Driver(execution, outputs, console.streams(), outcome);
      if (settings.has(Opt.EXPLAIN)) {
        console.print(
            driver.explain(command).stream()
                .map(line -> Messages.visible(line) + "\n")
                .collect(Collectors.joining()));
      } else {
        driver.execute(command);
        Summary.lines(invocation.verb(), outcome).forEach(reporter::notice);
      }
    }
  }

  private static String emit(Invocation given, Command command) {
    Invocation call =
        new Invocation(
            given.verb(), given.inputs(), given.settings().without(Opt.EMIT), given.generic());
    return switch (given.settings().require(Opt.EMIT, given.verb()).choice(Target.values())) {
      case JOB -> JobFile.write(call);
      case PIG -> PigScript.write(call, command);
      case OOZIE -> OozieWorkflow.write(call);
    };
  }

  private int fail(Throwable thrown, boolean interrupted) {
    Thread.interrupted();
    if (interrupted) {
      error = InterruptGuard.MESSAGE;
    } else if (thrown instanceof UsageException
        || thrown instanceof BadInputException
        || thrown instanceof MemoryExceededException) {
      error = String.valueOf(thrown.getMessage());
    } else if (thrown instanceof OutOfMemoryError) {
      error = "out of memory; raise --memory";
    } else {
      error =
          ErrorMessages.describe(thrown)
              + (thrown instanceof RuntimeException ? "; --verbose shows more" : "");
    }
    console.err().println("tenon: " + Messages.visible(error));
    if (call != null && call.settings().has(Opt.VERBOSE)) {
      thrown.printStackTrace(console.err());
    }
    return thrown instanceof UsageException ? WRONG_CALL : FAILED;
  }

  private void report() throws IOException {
    if (stats != null && call != null) {
      stats.write(call.verb(), outcome, error);
    }
    OozieAction.report(outcome, error);
  }
}
