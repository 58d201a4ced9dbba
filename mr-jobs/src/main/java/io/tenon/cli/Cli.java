package io.tenon.cli;

import io.tenon.command.Commands;
import io.tenon.emit.Emitter;
import io.tenon.emit.JobFile;
import io.tenon.job.Driver;
import io.tenon.job.Execution;
import io.tenon.job.Outcome;
import io.tenon.options.GenericOptions;
import io.tenon.options.Invocation;
import io.tenon.options.Option;
import io.tenon.options.PercentEncoding;
import io.tenon.options.Setting;
import io.tenon.options.Settings;
import io.tenon.options.SpecParser;
import io.tenon.output.Streams;
import io.tenon.runtime.Log4j;
import io.tenon.runtime.Reporter;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JobSpec;
import io.tenon.spec.TenonException;
import io.tenon.spec.UsageException;
import io.tenon.spec.Verb;
import io.tenon.storage.ErrorMessages;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.jspecify.annotations.Nullable;

/** Runs one command line, and gives its exit status. */
public final class Cli {
  private static final int FAILED = 1;
  private static final int WRONG_CALL = 2;
  private static final int BREACHED = 3;

  enum Format {
    CSV,
    TABLE
  }

  private final Configuration conf;
  private final Console console;
  private final Outcome outcome = new Outcome();
  private @Nullable Invocation call;
  private @Nullable Stats stats;
  private @Nullable String error;

  public Cli(Configuration conf, Console console) {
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
          console.printError(
              "the outputs are published, but cleaning up failed: " + ErrorMessages.describe(e));
        } else {
          status = fail(e, guard.hasFired());
        }
      }
      if (outcome.breach() != null) {
        error = outcome.breach();
        console.printError(error);
        status = statusOncePublished(outcome);
      }
      try {
        report();
      } catch (IOException | RuntimeException | FSError e) {
        console.printError("cannot write the statistics: " + ErrorMessages.describe(e));
      }
      return status;
    }
  }

  static int statusOncePublished(Outcome outcome) {
    return outcome.breach() == null ? 0 : BREACHED;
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
      console.print(Help.of(rest.isEmpty() ? "" : rest.get(0)));
    } else if (name.equals("--version")) {
      console.print("tenon " + Cli.class.getPackage().getImplementationVersion() + "\n");
    } else if (name.equals("completion") && !rest.contains("--help")) {
      Completion shell =
          rest.size() == 1 ? ListSyntax.constant(Completion.values(), rest.get(0)) : null;
      if (shell == null) {
        throw new UsageException("completion needs a shell: bash or zsh");
      }
      console.print(shell.script());
    } else if (verb == null && !List.of("run", "import", "completion").contains(name)) {
      throw new UsageException(
          name.equals("pig")
              ? "pig needs the tenon launcher; on a cluster, REGISTER tenon-pig.jar in Pig itself"
              : Messages.quote(name) + " is no command; use " + Messages.either(commands()));
    } else if (rest.contains("--help") || rest.contains("-h")) {
      console.print(Help.of(name));
    } else if (name.equals("import")) {
      generic.applyTo(conf);
      ImportCommand.run(rest, conf, console);
    } else {
      generic.applyTo(conf);
      perform(
          verb == null ? JobFile.load(rest, generic, conf) : Invocation.parse(verb, rest, generic),
          guard);
    }
  }

  static List<String> commands() {
    Stream<String> others = Stream.of("run", "import", "pig", "completion");
    return Stream.concat(Stream.of(Verb.values()).map(Verb::keyword), others).toList();
  }

  private void perform(Invocation invocation, InterruptGuard guard) throws IOException {
    call = invocation;
    Settings settings = invocation.settings();
    Optional<Setting> statsName = settings.get(Option.STATS);
    if (statsName.isPresent() && !settings.has(Option.EMIT) && !settings.has(Option.EXPLAIN)) {
      stats = new Stats(StatsFile.of(statsName.get().nonEmpty(), invocation, console, conf));
    }
    JobSpec spec = SpecParser.parse(invocation, conf);
    settings.refuseBoth(Option.QUIET, Option.VERBOSE);
    settings.refuseBoth(Option.EXPLAIN, Option.EMIT);
    Streams streams = console.streams(format(settings));
    Optional<Setting> emit = settings.get(Option.EMIT);
    if (emit.isPresent()) {
      console.print(emit.get().choice(Emitter.values()).print(spec, invocation));
    } else {
      execute(spec, invocation, streams, guard);
    }
  }

  private static @Nullable Format format(Settings settings) {
    Format format =
        settings.get(Option.FORMAT).map(name -> name.choice(Format.values())).orElse(null);
    if (format == Format.TABLE && !settings.outputPaths().contains("-")) {
      throw new UsageException("--format table is for standard output; leave out -o");
    }
    return format;
  }

  private void execute(JobSpec spec, Invocation invocation, Streams streams, InterruptGuard guard)
      throws IOException {
    Settings settings = invocation.settings();
    boolean verbose = settings.has(Option.VERBOSE);
    if (verbose) {
      Log4j.configure(true);
    }
    Reporter reporter =
        new ConsoleReporter(
            console, settings.has(Option.QUIET), verbose, System::currentTimeMillis);
    try (Execution execution =
        new Execution(conf, spec.running(), reporter, streams.standardInput(), outcome)) {
      guard.watch(execution);
      Driver driver = new Driver(Commands.of(spec), streams, execution);
      if (settings.has(Option.EXPLAIN)) {
        console.print(
            driver.explain().stream()
                .map(line -> Messages.visible(line) + "\n")
                .collect(Collectors.joining()));
      } else {
        driver.execute(driver.isAudited() ? invocation.forAudit() : List.of());
        Summary.lines(outcome.report()).forEach(reporter::notice);
      }
    }
  }

  private int fail(Throwable thrown, boolean interrupted) {
    Thread.interrupted();
    if (interrupted) {
      error = InterruptGuard.MESSAGE;
    } else if (thrown instanceof TenonException) {
      error = String.valueOf(thrown.getMessage());
    } else if (ErrorMessages.isOutOfMemory(thrown)) {
      error = "out of memory; raise --memory";
    } else {
      error =
          ErrorMessages.describe(thrown)
              + (thrown instanceof RuntimeException ? "; --verbose shows more" : "");
    }
    if (!interrupted && thrown instanceof BadInputException bad) {
      bad.causes().forEach(console::printError);
    } else {
      console.printError(error);
    }
    if (call != null && call.settings().has(Option.VERBOSE)) {
      thrown.printStackTrace(console.err());
    }
    return thrown instanceof UsageException ? WRONG_CALL : FAILED;
  }

  private void report() throws IOException {
    if (stats != null && call != null) {
      stats.write(call.verb(), outcome.report(), error);
    }
    OozieAction.report(outcome.report(), error);
  }
}
