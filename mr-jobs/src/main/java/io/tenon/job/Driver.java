package io.tenon.job;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RunReport;
import io.tenon.infer.Sniffer;
import io.tenon.input.Input;
import io.tenon.input.Question;
import io.tenon.input.SplitInput;
import io.tenon.input.WrongGuessException;
import io.tenon.output.Destinations;
import io.tenon.output.OutputTarget;
import io.tenon.output.Outputs;
import io.tenon.output.Parts;
import io.tenon.output.Streams;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.report.Report;
import io.tenon.runtime.Totals;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.TenonException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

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
  private final Interview interview;

  /** Refuses outputs that exist or collide, before any input is read. */
  public Driver(Command command, Streams streams, Execution execution) throws IOException {
    this.command = command;
    spec = command.spec().output();
    this.execution = execution;
    outcome = execution.outcome();
    targets =
        command
            .with(OutputId.BAD_ROWS, spec.badRows())
            .with(OutputId.REPORT, spec.report())
            .outputs();
    destinations =
        new Destinations(
            targets, spec, streams, execution.workspace(), execution.conf(), execution::notice);
    outputs = new Outputs(destinations);
    inPlace = new InPlace(destinations, spec);
    interview = new Interview(execution, this::planOnce, spec.badRows() != null);
    if (command.writesValues()) {
      execution.inputs().setOutputs(destinations);
    }
    execution.inputs().setTotalsOf(command.spec());
    execution.setTakesSamples(isAudited());
  }

  /** Whether an output shows the run's {@link Audit}. */
  public boolean isAudited() {
    return destinations.showAudit();
  }

  public List<String> explain() throws IOException {
    Plan plan = plan();
    List<String> lines = new ArrayList<>();
    for (SplitInput input : plan.splits()) {
      Sniffer sniffer = execution.inputs().snifferOf(input.index());
      lines.addAll(input.input().describe());
      lines.add("  " + Messages.count(input.splitCount(), "split"));
      lines.add("  to pin this reading: " + sniffer.pins(plan.inputs().get(input.index()).keys()));
      Stream.ofNullable(sniffer.question())
          .flatMap(String::lines)
          .forEach(
              question -> lines.add("  unless later rows settle it, a run will ask: " + question));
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

  /** {@code commandLine} is for the {@link Audit}, and may be empty if there is none. */
  public void execute(List<String> commandLine) throws IOException {
    Ledger ledger = outcome.ledger();
    Plan plan;
    try {
      plan = runUntilVerified();
      ledger.requireBalance(plan.inputs(), outputsOf(plan));
    } catch (BadInputException | JobFailedException | IOException | InternalError e) {
      // An input that was replaced meanwhile would be the true cause, also of a fault in its
      // mapping.
      if (!(e instanceof InterruptedIOException) || e instanceof SocketTimeoutException) {
        execution.inputs().requireUnchanged();
      }
      throw e;
    }
    execution.runtime().releaseBlocks();
    RunReport report = reportOn(plan);
    if (!report.breaches().isEmpty() && !command.resultIsEvidence()) {
      destinations.withholdResult();
    }
    if (isAudited()) {
      List<OutputTarget> withheld =
          targets.stream().filter(target -> !destinations.ids().contains(target.id())).toList();
      report = report.withAudit(Audits.of(command.spec(), commandLine, plan, withheld, execution));
    }
    outputs.publish(
        ledger.totals().all(WrittenSegment.class),
        destinations.typeValues()
            ? ColumnHints.of(outputsOf(plan), plan.inputs(), execution.inputs(), spec.writing())
            : Map.of(),
        report,
        execution.inputs()::requireUnchanged,
        outcome::published);
    ledger.endPhase("publish");
  }

  /** The report reads the inputs, so it is made before publishing, which may replace one. */
  private RunReport reportOn(Plan plan) throws IOException {
    Ledger ledger = outcome.ledger();
    List<InputAccount> accounts = ledger.accountsOf(plan.inputs());
    List<Report> findings = plan.findings(ledger, execution.conf());
    return outcome.reportOf(
        accounts,
        findings,
        GateCheck.breaches(command.spec(), accounts, ledger.rowsIn(OutputId.MAIN), findings),
        Remarks.on(command.spec(), plan, findings, inPlace, execution));
  }

  /**
   * Plans again from what each attempt has learnt. Nothing can be learnt twice, so the loop ends.
   */
  private Plan runUntilVerified() throws IOException {
    Plan plan = plan();
    outcome.ledger().endPhase("plan");
    while (true) {
      try {
        if (attempt(plan)) {
          return plan;
        }
      } catch (TenonException failure) {
        if (!execution.setbacks().learnFrom(failure, plan)) {
          if (!(failure instanceof Question question)) {
            throw failure;
          }
          interview.settle(question);
        }
      }
      execution.startOver();
      plan = plan();
    }
  }

  /**
   * Returns whether the plan's result stands. If it does not, the evidence of all rows is in, and
   * the next plan rests on that.
   */
  private boolean attempt(Plan plan) throws IOException {
    boolean restsOnAllRows = execution.inputs().areObserved();
    if (restsOnAllRows) {
      execution.inputs().requireNoQuestion();
    }
    setUpTasks(plan);
    if (execution.inputs().hasQuestion() || execution.setbacks().has(WrongGuessException.class)) {
      execution.judge(plan, CountingPass.gatherEvidence(plan.splits(), execution));
      return false;
    }
    Totals counted = CountingPass.runFor(plan, spec.badRows() != null, execution);
    Parts parts = plan.parts(counted);
    if (parts != null) {
      destinations.chooseParts(parts);
      execution.inputs().protectFrom(destinations);
    }
    plan.runJobs(counted, execution);
    return execution.judge(plan, outcome.ledger().totals()) || restsOnAllRows;
  }

  private Plan plan() throws IOException {
    while (true) {
      try {
        return planOnce();
      } catch (Question question) {
        interview.settle(question);
      }
    }
  }

  private Plan planOnce() throws IOException {
    Plan plan = command.planner().apply(execution);
    outcome.planned(plan);
    execution.inputs().protectFrom(destinations);
    for (SplitInput input : plan.splits()) {
      inPlace.requireNothingLost(input.input(), command.lossInPlace());
    }
    return plan;
  }

  /** The plan's outputs that the user has asked for. */
  private List<PlannedOutput> outputsOf(Plan plan) {
    return Stream.concat(
            plan.outputs().stream(),
            Stream.of(PlannedOutput.badRowsOf(plan.inputs()), PlannedOutput.REPORT))
        .filter(output -> targets.stream().anyMatch(target -> target.id().equals(output.id())))
        .toList();
  }

  private OutputTexts textsOf(Plan plan) {
    return new OutputTexts(
        inputsOf(plan),
        outputsOf(plan),
        destinations,
        spec.writing(),
        new OutputTypes(inputsOf(plan), execution),
        execution.resources().blockBufferBytes());
  }

  private static List<Input> inputsOf(Plan plan) {
    return plan.splits().stream().map(SplitInput::input).toList();
  }

  private void setUpTasks(Plan plan) throws IOException {
    OutputTexts texts = textsOf(plan);
    String preamble = inPlace.preamble(inputsOf(plan), texts.main(), execution.conf());
    Map<OutputId, SegmentStyle> styles = new HashMap<>();
    for (PlannedOutput output : outputsOf(plan)) {
      // Rows that are written beside their output reach it by a rename, and never lie outside its
      // encryption zone.
      Path near = destinations.makeHiddenFolder(output.id());
      Path folder =
          near != null && execution.runtime().tasksReach(near)
              ? near
              : execution.runtime().scratchFolder();
      styles.put(output.id(), outputs.chooseStyle(output.id(), texts.of(output, preamble), folder));
    }
    execution.setTaskInputs(plan.splits());
    execution.setTaskOutputs(styles, plan.inputs());
  }
}
