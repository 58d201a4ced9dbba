package io.tenon.reconcile;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.RowLayout;
import io.tenon.infer.Sniffer;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.Shuffles;
import io.tenon.job.task.RecordFile;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.MismatchAdvice;
import io.tenon.matching.PositionRanges;
import io.tenon.output.sink.OutputId;
import io.tenon.report.Reconciliation;
import io.tenon.report.Report;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.NearKey;
import io.tenon.spec.ReconcileSpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * A job for each rule. The first reads the inputs, and each deals the rows that stay open into the
 * buckets of the next. A last one writes the rejects, in the order of their inputs.
 */
public final class ReconcilePlan implements Plan {
  private static final List<String> ADDED_COLUMNS = List.of("rule", "match");
  private static final List<RowCounter> FATES = List.of(RowCounter.USED, RowCounter.UNMATCHED);

  /**
   * The buckets of later rules expect one row in this many to stay open. If more do, the buckets
   * are larger, which costs only time.
   */
  private static final int ROWS_PER_OPEN_ROW = 8;

  private static final double RIGHT_REJECTS_SHARE = 0.5;

  private final ReconcileSpec spec;
  private final List<Sniffer> sniffers;
  private final RuleKeys keys;
  private final List<ColumnChooser.Choice> columns;
  private final List<PlannedInput> inputs;
  private final int reducers;
  private final int buckets;
  private final int laterBuckets;

  public static Command command(ReconcileSpec spec) {
    return new Command(spec, execution -> new ReconcilePlan(spec, execution))
        .with(JoinOutput.REJECTS, spec.rejects())
        .with(JoinOutput.RIGHT_REJECTS, spec.rightRejects());
  }

  private ReconcilePlan(ReconcileSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    List<KeySpec> named =
        spec.rules().stream().flatMap(rule -> rule.keys().stream()).map(NearKey::key).toList();
    Sniffer left = execution.sniff(0, spec.left(), named);
    Sniffer right = execution.sniff(1, spec.right(), named.stream().map(KeySpec::ofRight).toList());
    sniffers = List.of(left, right);
    keys = RuleKeys.resolve(spec, left.keys(), right.keys());
    columns =
        new ColumnChooser(
                left.keys(),
                right.keys(),
                keys.parts(),
                JoinMode.FULL,
                spec.rightPrefix(),
                ADDED_COLUMNS)
            .withoutMerging()
            .choose(spec.select());
    inputs =
        List.of(
            new PlannedInput(
                execution.split(left.input(), 0, false), List.of(keys.parts().left()), FATES),
            new PlannedInput(
                execution.split(right.input(), 1, false), List.of(keys.parts().right()), FATES));
    long bytes = left.input().textBytes() + right.input().textBytes();
    reducers = execution.resources().reducers(bytes);
    buckets = execution.resources().buckets(bytes, reducers);
    laterBuckets = execution.resources().buckets(bytes / ROWS_PER_OPEN_ROW, reducers);
  }

  @Override
  public List<PlannedInput> inputs() {
    return inputs;
  }

  @Override
  public List<PlannedOutput> outputs() {
    boolean named = ColumnChooser.hasHeader(inputs, spec.select());
    return List.of(
        ColumnChooser.output(OutputId.MAIN, columns, named, RowCounter.RESULT.of(0)),
        PlannedOutput.setAside(JoinOutput.REJECTS, inputs.get(0), RowCounter.UNMATCHED),
        PlannedOutput.setAside(JoinOutput.RIGHT_REJECTS, inputs.get(1), RowCounter.UNMATCHED));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("range", "sampled key ranges give one order across all reducers");
  }

  @Override
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    lines.add("left keys: " + keys.parts().left().describe());
    lines.add("right keys: " + keys.parts().right().describe());
    spec.rules().forEach(rule -> lines.add("a job for the rule " + Messages.visible(rule.text())));
    lines.add(
        "result columns: "
            + Messages.names(columns.stream().map(ColumnChooser.Choice::name).toList()));
    lines.add(Shuffles.describe(buckets, "bucket", reducers) + ", and then only the open rows");
    return lines;
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    RuleKeys ordered = keys.inResultOrder();
    RowLayout layout =
        new RowLayout(
            columns,
            List.of(),
            inputs.get(0).columns(),
            inputs.get(1).columns(),
            JoinMode.FULL,
            execution.namingColumns(inputs));
    List<Pass> passes = ordered.passes();
    List<KeyRanges> ranges =
        ordered.sampleRanges(buckets, laterBuckets, splits(), execution.conf());
    Totals earlier = null;
    int tasks = reducers;
    for (Pass pass : passes) {
      boolean isLast = pass.index() == passes.size() - 1;
      KeyRanges next = isLast ? null : ranges.get(pass.index() + 1);
      PositionRanges order =
          isLast && writesRejects()
              ? PositionRanges.sample(splits(), laterBuckets, RIGHT_REJECTS_SHARE, execution)
              : null;
      PassSpec told =
          new PassSpec(
              ordered,
              pass,
              layout,
              ranges.get(pass.index()),
              tasks,
              pass.index() * reducers,
              next,
              order);
      earlier = run(told, earlier, execution);
      if (earlier.all(RecordFile.class).isEmpty()) {
        return;
      }
      tasks =
          Math.min(
              execution.resources().reducers(PassCounts.sumOf(pass, earlier).openBytes), reducers);

      if (order != null) {
        order.writeInOrder(earlier, tasks, splits(), execution);
      }
    }
  }

  private boolean writesRejects() {
    return spec.rejects() != null || spec.rightRejects() != null;
  }

  /** {@code earlier} is what the job of the rule before has reported; null for the first. */
  private Totals run(PassSpec told, @Nullable Totals earlier, Execution execution)
      throws IOException {
    String name = "rule " + (told.pass().index() + 1);
    Job job =
        earlier == null
            ? execution.newJob(name, told, ReconcileMapper.class, splits())
            : execution.newJob(name, told, RecordFile.PassOn.class, List.of());
    if (earlier == null) {
      execution.runtime().expectShuffle(job);
    } else {
      RecordFile.readAll(earlier, job);
    }
    Shuffles.inOrder(job, ReconcileReducer.class, told.ranges().count(), told.reducers());
    return execution.run(job, splits());
  }

  @Override
  public List<Report> findings(Ledger ledger, Configuration conf) {
    return List.of(
        new Reconciliation(
            keys.passes().stream()
                .map(
                    pass ->
                        PassCounts.sumOf(pass, ledger.totals()).outcome(pass, keys.parts().left()))
                .toList()));
  }

  /** Other key types are tried for the first rule, which most rows should meet. */
  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    return inputs.stream().allMatch(input -> MismatchAdvice.hasMismatch(ledger, input))
        ? MismatchAdvice.of(keys.exactKeysOf(keys.passes().get(0)), sniffers, inputs, ledger, conf)
            .onBetterKey()
        : List.of();
  }
}
