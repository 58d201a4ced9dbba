package io.tenon.join;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.job.Command;
import io.tenon.job.CountingPass;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.join.merge.DisorderException;
import io.tenon.join.replicated.ReplicatedJoin;
import io.tenon.join.rules.AsOf;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.RepeatedKeys;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.MismatchAdvice;
import io.tenon.matching.Repeats;
import io.tenon.output.sink.OutputId;
import io.tenon.report.Report;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.runtime.Totals;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.spec.TenonException;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Resolves a join's keys and columns, and runs it with the strategy that was chosen. */
public final class JoinPlan implements Plan {
  private static final List<RowCounter> FATES =
      List.of(RowCounter.USED, RowCounter.UNMATCHED, RowCounter.DROPPED);

  private final JoinSpec spec;
  private final List<Sniffer> sniffers;
  private final JoinKeys exactKeys;

  /** The exact keys, and then that of {@code --as-of}. */
  private final JoinKeys keys;

  private final List<ColumnChooser.Choice> columns;
  private final List<ColumnChooser.Choice> rejectColumns;
  private final JoinJob jobs;

  public static Command command(JoinSpec spec) {
    return new Command(spec, execution -> new JoinPlan(spec, execution))
        .with(JoinOutput.REJECTS, spec.rejects())
        .with(JoinOutput.RIGHT_REJECTS, spec.rightRejects())
        .with(OutputId.DROPPED, spec.dropped());
  }

  private JoinPlan(JoinSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    List<KeySpec> named =
        Stream.concat(spec.on().stream(), Stream.ofNullable(spec.asOf()).map(NearKey::key))
            .toList();
    Sniffer left = execution.sniff(0, spec.left(), named);
    Sniffer right = execution.sniff(1, spec.right(), named.stream().map(KeySpec::ofRight).toList());
    sniffers = List.of(left, right);
    exactKeys = JoinKeys.resolve(spec.on(), left.keys(), right.keys());
    NearKey asOf = spec.asOf();
    keys = asOf == null ? exactKeys : exactKeys.then(resolveAsOf(asOf.key(), left, right));
    columns =
        new ColumnChooser(
                left.keys(), right.keys(), exactKeys, spec.mode(), spec.rightPrefix(), List.of())
            .choose(spec.select());
    rejectColumns = rejectColumns(left, right);
    RowLayout layout =
        new RowLayout(
            columns,
            rejectColumns,
            left.input().columns(),
            right.input().columns(),
            spec.mode(),
            execution.namingColumns(
                List.of(left.input(), right.input()), List.of(keys.left(), keys.right())));
    JoinRules rules =
        new JoinRules(
            keys,
            asOf == null ? null : new AsOf(asOf.tolerance()),
            spec.mode(),
            spec.match(),
            spec.nullsMatch(),
            layout,
            spec.keepOrder(),
            spec.partitioner() != null);
    jobs = new StrategyChoice(spec, rules, sniffers, execution).choose();
  }

  private static JoinKeys resolveAsOf(KeySpec key, Sniffer left, Sniffer right) {
    JoinKeys value = JoinKeys.resolve("--as-of", List.of(key), left.keys(), right.keys());
    KeyType type = value.left().parts().get(0).format().type();
    if (value.size() > 1 || (type != KeyType.DATE && type != KeyType.NUM)) {
      throw new UsageException(
          "--as-of needs to know what its values are; write %1$s:date or %1$s:num"
              .formatted(Messages.visible(key.text())));
    }
    return value.computable("--as-of");
  }

  private List<ColumnChooser.Choice> rejectColumns(Sniffer left, Sniffer right) {
    try {
      return spec.rejectsSelect() == null
          ? List.of()
          : new ColumnChooser(left.keys(), right.keys(), exactKeys, JoinMode.ANTI, "", List.of())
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
        new PlannedInput(jobs.inputs().get(0), List.of(keys.left()), FATES),
        new PlannedInput(jobs.inputs().get(1), List.of(keys.right()), FATES));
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
        ColumnChooser.output(
            OutputId.MAIN,
            spec.mode().keepsUnmatchedRight()
                ? columns
                : columns.stream().map(ColumnChooser.Choice::inLeftRows).toList(),
            named,
            RowCounter.RESULT.of(0)),
        rejectColumns.isEmpty()
            ? PlannedOutput.setAside(JoinOutput.REJECTS, left, RowCounter.UNMATCHED)
            : ColumnChooser.output(
                    JoinOutput.REJECTS,
                    rejectColumns.stream().map(ColumnChooser.Choice::inLeftRows).toList(),
                    left.columns().named() || ColumnChooser.hasAlias(spec.rejectsSelect()),
                    RowCounter.UNMATCHED.of(left.index()))
                .from(new PlannedOutput.Source(left.index(), false)),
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
                ListSyntax.keyword(spec.mode()),
                ListSyntax.keyword(spec.match()),
                spec.nullsMatch() ? "match" : "match nothing"),
        "result columns: "
            + Messages.names(columns.stream().map(ColumnChooser.Choice::name).toList()),
        jobs.describe());
  }

  @Override
  public CountingPass.@Nullable Counter counter() {
    return jobs.counter();
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    jobs.runJobs(counted, execution);
  }

  @Override
  public boolean canAvoid(TenonException failure) {
    return failure instanceof DisorderException
        || (failure instanceof MemoryExceededException
            && spec.strategy() == JoinStrategy.AUTO
            && jobs instanceof ReplicatedJoin);
  }

  @Override
  public List<Report> findings(Ledger ledger, Configuration conf) throws IOException {
    // The left rows of an as-of join share no key, and the advice counts those that were repeated.
    return spec.asOf() != null
        ? List.of()
        : ledger.totals().sum(RepeatedKeys.class).orElseThrow().findings(keys, splits(), conf);
  }

  @Override
  public String adviceOnNulls() {
    return spec.asOf() == null ? Plan.super.adviceOnNulls() : "";
  }

  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    List<String> lines = new ArrayList<>();
    Repeats repeats = ledger.totals().sum(Repeats.class).orElseThrow();
    long repeated = repeats.rows(Side.LEFT);
    if (repeated > 0) {
      lines.add(
          "repeated %s for several partners, the first with the key %s; --match %s gives a row one partner"
              .formatted(
                  Messages.count(repeated, "left row"),
                  repeats.example(Side.LEFT, keys, splits(), conf),
                  spec.asOf() == null ? "first, last or one-to-one" : "first or last"));
    }
    // A lookup table is seldom used whole, so its unmatched rows count only if they are written.
    boolean writesRights = spec.mode().keepsUnmatchedRight() || spec.rightRejects() != null;
    boolean hasMismatch =
        MismatchAdvice.hasMismatch(ledger, inputs().get(0))
            || (writesRights && MismatchAdvice.hasMismatch(ledger, inputs().get(1)));
    if (hasMismatch && exactKeys.size() > 0) {
      lines.addAll(
          MismatchAdvice.lines(
              spec.mode() == JoinMode.ANTI, exactKeys, sniffers, inputs(), ledger, conf));
    }
    return lines;
  }
}
