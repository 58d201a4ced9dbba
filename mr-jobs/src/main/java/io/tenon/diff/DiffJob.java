package io.tenon.diff;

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
import io.tenon.job.Shuffles;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.key.KeyEncoder;
import io.tenon.key.ValueFormat;
import io.tenon.matching.MismatchAdvice;
import io.tenon.matching.Repeats;
import io.tenon.output.OutputTarget;
import io.tenon.output.delimited.OutputId;
import io.tenon.report.Differences;
import io.tenon.report.Report;
import io.tenon.runtime.Note;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * One job: mappers deal both sides into sampled key ranges, and reducers sort each range by key and
 * pair its rows.
 */
public final class DiffJob implements Plan {
  static final List<String> ADDED_COLUMNS = List.of("status", "differences");

  private static final List<RowCounter> FATES = List.of(RowCounter.USED, RowCounter.UNMATCHED);

  /** What its tasks are told. */
  record Spec(
      JoinKeys keys,
      boolean nullsMatch,
      ComparedColumns compared,
      boolean all,
      List<ColumnChooser.Choice> columns,
      RowLayout layout,
      KeyRanges ranges)
      implements Serializable {}

  private final DiffSpec spec;
  private final List<Survey> surveys;
  private final JoinKeys keys;
  private final ComparedColumns compared;
  private final List<ColumnChooser.Choice> columns;
  private final List<PlannedInput> inputs;
  private final int reducers;
  private final int buckets;

  public static Command command(DiffSpec spec) {
    return new Command(
        spec,
        OutputTarget.ifNamed(OutputId.MAIN, spec.output().path()),
        execution -> new DiffJob(spec, execution));
  }

  private DiffJob(DiffSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    List<KeySpec> named = Stream.concat(spec.on().stream(), spec.compare().stream()).toList();
    Survey left = execution.survey(spec.left(), named);
    Survey right = execution.survey(spec.right(), named.stream().map(KeySpec::ofRight).toList());
    surveys = List.of(left, right);
    keys = JoinKeys.resolve(spec.on(), left.keys(), right.keys());
    compared = ComparedColumns.of(spec, keys, left.keys(), right.keys());
    columns =
        new ColumnChooser(
                left.keys(), right.keys(), keys, JoinMode.FULL, spec.rightPrefix(), ADDED_COLUMNS)
            .choose(spec.select());
    inputs =
        List.of(
            new PlannedInput(
                "left",
                execution.split(left.input(), Side.LEFT.index()),
                List.of(keys.left(), compared.left()),
                FATES),
            new PlannedInput(
                "right",
                execution.split(right.input(), Side.RIGHT.index()),
                List.of(keys.right(), compared.right()),
                FATES));
    long bytes = left.input().textBytes() + right.input().textBytes();
    reducers = execution.resources().reducers(bytes);
    buckets = execution.resources().buckets(bytes, reducers);
  }

  @Override
  public List<PlannedInput> inputs() {
    return inputs;
  }

  private List<String> header() {
    return columns.stream().map(ColumnChooser.Choice::name).toList();
  }

  @Override
  public List<PlannedOutput> outputs() {
    boolean named =
        inputs.stream().anyMatch(input -> input.columns().named())
            || ColumnChooser.hasAlias(spec.select());
    return List.of(
        ColumnChooser.output(OutputId.MAIN, columns, named, JobCounter.OUTPUT_ROWS.counterName()));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("range", "sampled key ranges give one order across all reducers");
  }

  @Override
  public List<String> describe() {
    return List.of(
        "left keys: " + keys.left().describe(),
        "right keys: " + keys.right().describe(),
        "compared: " + (compared.names().isEmpty() ? "nothing" : compared.left().describe()),
        "result columns: " + Messages.names(header()),
        Shuffles.describe(buckets, "bucket", reducers));
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    JoinKeys ordered = keys.withFormat(keys::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER);
    KeyRanges.Sample sample = new KeyRanges.Sample();

    for (Side side : Side.values()) {
      KeyEncoder encoder = new KeyEncoder(ordered.of(side));
      Shuffles.sampleRows(
          splits().get(side.index()),
          buckets,
          execution.conf(),
          (row, position) -> sample.add(encoder.encode(row), 0));
    }
    RowLayout layout =
        new RowLayout(
            columns, inputs.get(0).columns().size(), inputs.get(1).columns().size(), JoinMode.FULL);
    Job job =
        execution.newJob(
            "diff",
            new Spec(
                ordered,
                spec.nullsMatch(),
                compared,
                spec.all(),
                columns,
                layout,
                sample.cut(buckets)),
            splits());
    job.setMapperClass(DiffMapper.class);
    job.setReducerClass(DiffReducer.class);
    Shuffles.inOrder(job, buckets, reducers);
    execution.runtime().expectShuffle(job);
    execution.run(job, splits());
  }

  @Override
  public Report report(Ledger ledger, Configuration conf) {
    List<String> names = compared.names();
    long changed = 0;
    long[] changes = new long[names.size()];
    for (ByteBuffer note : ledger.notes(Note.Topic.CHANGES)) {
      changed += note.getLong();
      for (int column = 0; column < changes.length; column++) {
        changes[column] += note.getLong();
      }
    }
    String left = inputs.get(0).name();
    return new Differences(
        changed,
        ledger.count(RowCounter.UNMATCHED.of(left)),
        ledger.count(RowCounter.UNMATCHED.of(inputs.get(1).name())),
        ledger.count(RowCounter.USED.of(left)) - changed,
        IntStream.range(0, changes.length)
            .mapToObj(column -> new Differences.Changes(names.get(column), changes[column]))
            .toList(),
        compared.leftOnly(),
        compared.rightOnly(),
        compared.leftOut());
  }

  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    List<String> lines = new ArrayList<>();
    Repeats repeats = Repeats.in(ledger);
    for (Side side : Side.values()) {
      if (repeats.rows(side) > 0) {
        lines.add(
            "the key repeats in %s of %s, first with %s; such rows pair with their equals, and then in input order"
                .formatted(
                    Messages.count(repeats.rows(side), "row"),
                    splits().get(side.index()).input().name(),
                    repeats.example(side, keys, splits(), conf)));
      }
    }
    if (inputs.stream().anyMatch(input -> MismatchAdvice.hasMismatch(ledger, input))) {
      lines.addAll(MismatchAdvice.lines(keys, surveys, inputs, ledger, conf));
    }
    return lines;
  }
}
