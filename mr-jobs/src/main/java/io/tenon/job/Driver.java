package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.infer.Survey;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.SplitInput;
import io.tenon.input.WrongGuessException;
import io.tenon.output.Heading;
import io.tenon.output.OutputSpec;
import io.tenon.output.Outputs;
import io.tenon.output.Streams;
import io.tenon.output.delimited.OutputRole;
import io.tenon.shuffle.BlockStore;
import io.tenon.spec.BadInputException;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;

/** Takes a command through its steps: check, plan, run, verify, balance, publish. */
public final class Driver {
  private final Execution execution;
  private final Outputs outputs;
  private final OutputSpec spec;
  private final Outcome outcome;

  public Driver(Execution execution, OutputSpec spec, Streams streams, Outcome outcome)
      throws IOException {
    this.execution = execution;
    this.spec = spec;
    this.outcome = outcome;
    outputs =
        new Outputs(spec, streams, execution.workspace(), execution.conf(), execution::notice);
  }

  public List<String> explain(Command command) throws IOException {
    Plan plan = plan(command);
    List<String> lines = new ArrayList<>();
    for (int side = 0; side < plan.inputs().size(); side++) {
      SplitInput input = plan.inputs().get(side);
      Survey survey = execution.inputs().surveyOf(side);
      lines.addAll(input.input().describe());
      lines.add("  " + Messages.count(input.splitCount(), "split"));
      lines.add("  to pin this reading: " + survey.pins());
      if (survey.question() != null) {
        lines.add("  unless later rows settle it, a run will ask: " + survey.question());
      }
    }
    lines.addAll(plan.describe());
    lines.add("strategy: " + plan.strategy().name() + ", because " + plan.strategy().reason());
    Resources resources = execution.resources();
    lines.add(
        resources.embedded()
            ? "runs here, on "
                + Messages.count(resources.slots(), "thread")
                + " in "
                + Messages.size(resources.heapBytes())
            : "runs on the cluster, with "
                + Messages.size(resources.heapBytes())
                + " for each task");
    lines.add(
        "output: delimiter "
            + Messages.quote(outputs.mainDialect(dialect(plan)).delimiter())
            + ", "
            + spec.options().encoding());
    return lines;
  }

  public void execute(Command command) throws IOException {
    Ledger ledger = outcome.ledger();
    Plan plan;
    List<Ledger.Account> accounts = new ArrayList<>();
    try {
      plan = runUntilVerified(command);
      for (int side = 0; side < plan.inputs().size(); side++) {
        accounts.add(
            ledger.account(plan.sideNames().get(side), plan.inputs().get(side).input().name()));
      }
      ledger.requireBalance(accounts, spec.names().keySet());
    } catch (BadInputException | IOException e) {
      // An input that was replaced meanwhile would be the true cause.
      if (!(e instanceof InterruptedIOException)) {
        execution.inputs().requireUnchanged();
      }
      throw e;
    }
    execution.discard(BlockStore.class);
    // Advice reads the inputs, and publishing may replace one.
    List<String> remarks = remarks(plan);
    outputs.publish(
        ledger.segments(),
        execution.inputs()::requireUnchanged,
        written -> outcome.published(accounts, written, remarks));
    ledger.endPhase("publish");
  }

  private Plan runUntilVerified(Command command) throws IOException {
    Plan plan = plan(command);
    outcome.ledger().endPhase("plan");
    if (!runOnProposal(plan)) {
      execution.startOver();
      execution.inputs().surveyAgain();
      plan = plan(command);
      String question = execution.inputs().question();
      if (question != null) {
        throw new BadInputException(question);
      }
      prepare(plan);
      runJobs(plan);
      execution.inputs().judge(plan.inputs());
    }
    return plan;
  }

  /**
   * Runs the plan if the first rows allow it, and returns whether its result stands. If it does
   * not, the evidence of all rows is in, and the next plan rests on that.
   */
  private boolean runOnProposal(Plan plan) throws IOException {
    prepare(plan);
    if (execution.inputs().question() == null) {
      try {
        runJobs(plan);
        return execution.inputs().judge(plan.inputs());
      } catch (WrongGuessException e) {
        execution.startOver();
      }
    }
    ValueCensus.run(execution, plan.inputs());
    execution.inputs().judge(plan.inputs());
    return false;
  }

  private void prepare(Plan plan) throws IOException {
    List<Input> inputs = plan.inputs().stream().map(SplitInput::input).toList();
    OutputDialect dialect = outputs.mainDialect(dialect(plan));
    Heading heading =
        new Heading(
            plan.headers(), Input.headerSpellings(inputs, dialect), preamble(inputs, dialect));
    execution.prepare(plan, outputs.style(dialect(plan), heading), outputs.prepare());
  }

  private void runJobs(Plan plan) throws IOException {
    if (execution.hasOutput(OutputRole.BAD_ROWS)) {
      execution.read(LineCensus.number(execution, plan.inputs()));
    }
    plan.execute(execution);
  }

  /**
   * The lines above the header of the file that the output replaces or, on request, of the first.
   */
  private String preamble(List<Input> inputs, OutputDialect dialect) throws IOException {
    for (Input input : inputs) {
      for (InputFile file : input.files()) {
        if (file.text().stored().origin() == StoredFile.Origin.NAMED
            && outputs.replaces(file.text().stored().path())) {
          return file.preamble(input.options(), dialect, execution.conf());
        }
      }
    }
    Input first = inputs.get(0);
    return spec.keepPreamble() && !first.files().isEmpty()
        ? first.files().get(0).preamble(first.options(), dialect, execution.conf())
        : "";
  }

  private List<String> remarks(Plan plan) {
    List<String> remarks = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    plan.keys().forEach(key -> parts.addAll(key.untypedParts()));
    if (!parts.isEmpty()) {
      remarks.add("compared " + String.join(", ", parts));
    }
    for (int side = 0; side < plan.inputs().size(); side++) {
      execution.inputs().surveyOf(side).proposals().stream()
          .flatMap(proposal -> proposal.remark().stream())
          .distinct()
          .forEach(remarks::add);
    }
    try {
      remarks.addAll(plan.advice(outcome.ledger(), execution));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // The result stands without it.
      remarks.add("could not look for advice: " + ErrorMessages.describe(e));
    }
    return remarks;
  }

  private Plan plan(Command command) throws IOException {
    Plan plan = command.plan(execution);
    outcome.planned(plan);
    for (StoredFile file : execution.inputs().files()) {
      outputs.protect(file.path(), file.name(), file.origin() == StoredFile.Origin.NAMED);
    }
    return plan;
  }

  private OutputDialect dialect(Plan plan) {
    for (SplitInput input : plan.inputs()) {
      if (input.input().delimiter() != null) {
        return spec.options().dialect(input.input().delimiter(), input.input().isUnquoted());
      }
    }
    return spec.options().dialect(null, plan.inputs().get(0).input().isUnquoted());
  }
}
