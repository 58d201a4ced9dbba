package io.tenon.join;

import io.tenon.columns.ColumnChooser;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.infer.Survey;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.join.replicated.ReplicatedJoin;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinOutput;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.RepeatedKeys;
import io.tenon.matching.MismatchAdvice;
import io.tenon.matching.Repeats;
import io.tenon.output.OutputTarget;
import io.tenon.output.delimited.OutputId;
import io.tenon.report.Report;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.runtime.Note;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Settles a join's keys and columns, and runs it with the strategy that was chosen. */
public final class JoinPlan implements Plan {
  private static final String LEFT = "left";
  private static final List<RowCounter> FATES =
      List.of(RowCounter.USED, RowCounter.UNMATCHED, RowCounter.DROPPED);

  private final JoinSpec spec;
  private final List<Survey> surveys;
  private final JoinKeys keys;
  private final List<ColumnChooser.Choice> columns;
  private final List<ColumnChooser.Choice> rejectColumns;
  private final StrategyChoice choice;
  private JoinJob jobs;

  public static Command command(JoinSpec spec) {
    List<OutputTarget> outputs =
        new ArrayList<>(OutputTarget.ifNamed(OutputId.MAIN, spec.output().path()));
    outputs.addAll(OutputTarget.ifNamed(JoinOutput.REJECTS, spec.rejects()));
    outputs.addAll(OutputTarget.ifNamed(JoinOutput.RIGHT_REJECTS, spec.rightRejects()));
    outputs.addAll(OutputTarget.ifNamed(OutputId.DROPPED, spec.dropped()));
    return new Command(spec, outputs, execution -> new JoinPlan(spec, execution));
  }

  private JoinPlan(JoinSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    Survey left = execution.survey(spec.left(), spec.on());
    Survey right =
        execution.survey(spec.right(), spec.on().stream().map(KeySpec::ofRight).toList());
    surveys = List.of(left, right);
    keys = JoinKeys.resolve(spec.on(), left.keys(), right.keys());
    columns =
        new ColumnChooser(
                left.keys(), right.keys(), keys, spec.mode(), spec.rightPrefix(), List.of())
            .choose(spec.select());
    rejectColumns = rejectColumns(left, right);
    RowLayout layout =
        new RowLayout(
            columns,
            rejectColumns,
            left.input().columns().size(),
            right.input().columns().size(),
            spec.mode());
    JoinRules rules =
        new JoinRules(keys, spec.mode(), spec.match(), spec.nullsMatch(), layout, spec.keepOrder());
    choice = new StrategyChoice(spec, rules, surveys, execution);
    jobs = choice.choose();
  }

  private List<ColumnChooser.Choice> rejectColumns(Survey left, Survey right) {
    try {
      return spec.rejectsSelect() == null
          ? List.of()
          : new ColumnChooser(left.keys(), right.keys(), keys, JoinMode.ANTI, "", List.of())
              .choose(spec.rejectsSelect());
    } catch (UsageException e) {
      throw new UsageException(
          String.valueOf(e.getMessage()).replaceFirst("^--select", "--rejects-select"));
    }
  }

  @Override
  public Strategy strategy() {
    return jobs.strategy();
  }

  @Override
  public List<PlannedInput> inputs() {
    return List.of(
        new PlannedInput(LEFT, jobs.inputs().get(0), List.of(keys.left()), FATES),
        new PlannedInput("right", jobs.inputs().get(1), List.of(keys.right()), FATES));
  }

  @Override
  public List<PlannedOutput> outputs() {
    PlannedInput left = inputs().get(0);
    PlannedInput right = inputs().get(1);
    boolean named =
        left.columns().named()
            || (right.columns().named() && spec.mode().pairsRows())
            || ColumnChooser.hasAlias(spec.select());
    return List.of(
        ColumnChooser.output(OutputId.MAIN, columns, named, JobCounter.OUTPUT_ROWS.counterName()),
        rejectColumns.isEmpty()
            ? PlannedOutput.setAside(JoinOutput.REJECTS, left, RowCounter.UNMATCHED)
            : ColumnChooser.output(
                    JoinOutput.REJECTS,
                    rejectColumns,
                    left.columns().named() || ColumnChooser.hasAlias(spec.rejectsSelect()),
                    RowCounter.UNMATCHED.of(LEFT))
                .withPartsOf(left),
        PlannedOutput.setAside(JoinOutput.RIGHT_REJECTS, right, RowCounter.UNMATCHED),
        PlannedOutput.setAside(OutputId.DROPPED, right, RowCounter.DROPPED));
  }

  @Override
  public List<String> describe() {
    return List.of(
        "left keys: " + keys.left().describe(),
        "right keys: " + keys.right().describe(),
        "mode %s, match %s, nulls %s"
            .formatted(
                ListSyntax.spelling(spec.mode()),
                ListSyntax.spelling(spec.match()),
                spec.nullsMatch() ? "match" : "match nothing"),
        "result columns: "
            + Messages.names(columns.stream().map(ColumnChooser.Choice::name).toList()),
        jobs.describe());
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    try {
      jobs.runJobs(execution);
    } catch (MemoryExceededException e) {
      if (spec.strategy() != JoinStrategy.AUTO || !(jobs instanceof ReplicatedJoin)) {
        throw e;
      }
      jobs = choice.shuffled(jobs.inputs(), "the replicated table turned out not to fit");
      jobs.runJobs(execution);
    }
  }

  @Override
  public @Nullable Report report(Ledger ledger, Configuration conf) throws IOException {
    return RepeatedKeys.report(ledger.notes(Note.Topic.REPEATED_KEYS), keys, splits(), conf);
  }

  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    List<String> lines = new ArrayList<>();
    Repeats repeats = Repeats.in(ledger);
    long repeated = repeats.rows(Side.LEFT);
    if (repeated > 0) {
      lines.add(
          "repeated %s for several partners, the first with the key %s; --match first, last or one-to-one gives a row one partner"
              .formatted(
                  Messages.count(repeated, "left row"),
                  repeats.example(Side.LEFT, keys, splits(), conf)));
    }
    // A lookup table is seldom used whole, so its unmatched rows count only if they are written.
    boolean writesRights = spec.mode().keepsUnmatchedRight() || spec.rightRejects() != null;
    if (MismatchAdvice.hasMismatch(ledger, inputs().get(0))
        || (writesRights && MismatchAdvice.hasMismatch(ledger, inputs().get(1)))) {
      lines.addAll(MismatchAdvice.lines(keys, surveys, inputs(), ledger, conf));
    }
    return lines;
  }
}
