package io.tenon.job;

import io.tenon.format.UnprovenSplitException;
import io.tenon.infer.Survey;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.input.WrongGuessException;
import io.tenon.output.Destinations;
import io.tenon.output.OutputTarget;
import io.tenon.output.Outputs;
import io.tenon.output.Parts;
import io.tenon.output.Streams;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.report.Breach;
import io.tenon.report.Report;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.OutputSpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Takes a command through its steps: check, plan, run, verify, balance, publish. */
public final class Driver {
  private final Command command;
  private final OutputSpec spec;
  private final Execution execution;
  private final Outcome outcome;
  private final List<OutputTarget> targets;
  private final Destinations destinations;
  private final Outputs outputs;
  private final InPlace inPlace;

  /** Refuses outputs that exist or collide, before any input is read. */
  public Driver(Command command, Streams streams, Execution execution) throws IOException {
    this.command = command;
    spec = command.spec().output();
    this.execution = execution;
    outcome = execution.outcome();
    targets = new ArrayList<>(command.outputs());
    targets.addAll(OutputTarget.ifNamed(OutputId.BAD_ROWS, spec.badRows()));
    destinations =
        new Destinations(
            targets, spec, streams, execution.workspace(), execution.conf(), execution::notice);
    outputs =
        new Outputs(destinations, spec, execution.workspace(), execution.conf(), execution::notice);
    inPlace = new InPlace(destinations, spec);
    execution.inputs().setWritesWorkbook(destinations.hasWorkbook());
  }

  public List<String> explain() throws IOException {
    Plan plan = plan();
    List<String> lines = new ArrayList<>();
    for (SplitInput input : plan.splits()) {
      Survey survey = execution.inputs().surveyOf(input.index());
      lines.addAll(input.input().describe());
      lines.add("  " + Messages.count(input.splitCount(), "split"));
      lines.add("  to pin this reading: " + survey.pins());
      if (survey.question() != null) {
        lines.add("  unless later rows settle it, a run will ask: " + survey.question());
      }
    }
    lines.addAll(plan.describe());
    lines.add("strategy: " + plan.strategy().name() + ", because " + plan.strategy().reason());
    lines.add(execution.runtime().describe());
    lines.add(
        "output: delimiter "
            + Messages.quote(textsOf(plan).main().delimiter())
            + ", "
            + spec.writing().encoding());
    return lines;
  }

  public void execute() throws IOException {
    Ledger ledger = outcome.ledger();
    Plan plan;
    try {
      plan = run();
      ledger.requireBalance(plan.inputs(), outputsOf(plan));
    } catch (BadInputException | JobFailedException | IOException e) {
      // An input that was replaced meanwhile would be the true cause.
      if (!(e instanceof InterruptedIOException)) {
        execution.inputs().requireUnchanged();
      }
      throw e;
    }
    execution.runtime().releaseBlocks();
    List<Ledger.Account> accounts = plan.inputs().stream().map(ledger::accountOf).toList();
    // These read the inputs, and publishing may replace one.
    Report report = plan.report(ledger, execution.conf());
    List<String> remarks = Remarks.on(plan, report, inPlace, execution);
    List<Breach> breaches =
        GateCheck.breaches(command.spec(), accounts, ledger.rowsIn(OutputId.MAIN), report);
    if (!breaches.isEmpty() && !command.resultIsEvidence()) {
      destinations.withholdResult();
    }
    outputs.publish(
        ledger.segments(),
        hints(plan),
        () ->
            WorkbookFacts.summary(
                accounts,
                targets,
                ledger,
                Stream.concat(remarks.stream(), breaches.stream().map(Breach::message)).toList()),
        execution.inputs()::requireUnchanged,
        written ->
            outcome.published(new Outcome.Counts(accounts, written, report, breaches, remarks)));
    ledger.endPhase("publish");
  }

  private Map<OutputId, List<ColumnHint>> hints(Plan plan) {
    return destinations.hasWorkbook()
        ? WorkbookFacts.hints(
            outputsOf(plan), plan.inputs(), execution.inputs().findings(), spec.writing())
        : Map.of();
  }

  private Plan run() throws IOException {
    try {
      return runUntilVerified();
    } catch (UnprovenSplitException e) {
      execution.startOverWithWholeFiles();
      return runUntilVerified();
    }
  }

  private Plan runUntilVerified() throws IOException {
    Plan plan = plan();
    outcome.ledger().endPhase("plan");
    if (!runOnProposal(plan)) {
      execution.startOver();
      execution.inputs().surveyAgain();
      plan = plan();
      execution.inputs().requireNoQuestion();
      setUpTasks(plan);
      runJobs(plan);
      execution.inputs().judge(plan.splits());
    }
    return plan;
  }

  /**
   * Runs the plan if the first rows allow it, and returns whether its result stands. If it does
   * not, the evidence of all rows is in, and the next plan rests on that.
   */
  private boolean runOnProposal(Plan plan) throws IOException {
    setUpTasks(plan);
    if (!execution.inputs().hasQuestion()) {
      try {
        runJobs(plan);
        return execution.inputs().judge(plan.splits());
      } catch (WrongGuessException e) {
        execution.startOver();
      }
    }
    ValueCensus.run(execution, plan.splits());
    execution.inputs().judge(plan.splits());
    return false;
  }

  private Plan plan() throws IOException {
    Plan plan = command.planner().plan(execution);
    outcome.planned(plan);
    execution.inputs().protectFrom(destinations);
    for (SplitInput input : plan.splits()) {
      inPlace.requireNothingLost(input.input(), command.resultIsEvidence());
    }
    return plan;
  }

  /** Those that were asked for. */
  private List<PlannedOutput> outputsOf(Plan plan) {
    return Stream.concat(plan.outputs().stream(), Stream.of(PlannedOutput.badRowsOf(plan.inputs())))
        .filter(output -> targets.stream().anyMatch(target -> target.id().equals(output.id())))
        .toList();
  }

  private OutputTexts textsOf(Plan plan) {
    return new OutputTexts(inputsOf(plan), outputsOf(plan), outputs, spec.writing());
  }

  private static List<Input> inputsOf(Plan plan) {
    return plan.splits().stream().map(SplitInput::input).toList();
  }

  private void setUpTasks(Plan plan) throws IOException {
    OutputTexts texts = textsOf(plan);
    String preamble = inPlace.preamble(inputsOf(plan), texts.main(), execution.conf());
    execution.setUpTasks(
        plan, outputs.chooseStyles(texts.all(preamble)), destinations.makeHiddenFolders());
  }

  private void runJobs(Plan plan) throws IOException {
    if (spec.badRows() != null) {
      execution.setTaskInputs(LineCensus.number(execution, plan.splits()));
    }
    Parts parts = plan.findParts(execution);
    if (parts != null) {
      destinations.settleParts(parts);
      execution.inputs().protectFrom(destinations);
    }
    plan.runJobs(execution);
  }
}
