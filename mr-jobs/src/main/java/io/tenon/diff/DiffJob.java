package io.tenon.diff;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.bytes.Slice;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.format.OutputDialect;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.ValueFormat;
import io.tenon.matching.MismatchAdvice;
import io.tenon.matching.Repeats;
import io.tenon.report.Differences;
import io.tenon.report.Report;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.BadInputException;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.NearKey;
import io.tenon.spec.TenonException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * One job: mappers deal both sides into sampled key ranges, and reducers sort each range by key and
 * pair its rows.
 */
public final class DiffJob implements Plan {

  private static final List<RowCounter> FATES = List.of(RowCounter.USED, RowCounter.UNMATCHED);

  /**
   * Lockstep is expected to shrink the shuffle by this factor. If it does not, the buckets are only
   * larger.
   */
  private static final int LOCKSTEP_SAVING = 4;

  /** What its tasks are told. */
  record Spec(
      JoinKeys keys,
      boolean nullsMatch,
      ComparedColumns compared,
      boolean all,
      ResultColumns columns,
      RowLayout layout,
      KeyRanges ranges,
      int reducers)
      implements Serializable {
    boolean hasKeys() {
      return keys.size() > 0;
    }

    /** Whether a left and a right row with the same text have the same key and values. */
    boolean areSidesReadAlike() {
      List<Key.Part> lefts = new ArrayList<>(keys.left().parts());
      List<Key.Part> rights = new ArrayList<>(keys.right().parts());
      lefts.addAll(compared.parts(Side.LEFT, column -> true));
      rights.addAll(compared.parts(Side.RIGHT, column -> true));
      return keys.left().nulls().equals(keys.right().nulls())
          && compared.all().stream().allMatch(column -> column.stored() == null)
          && IntStream.range(0, lefts.size())
              .allMatch(part -> lefts.get(part).isReadLike(rights.get(part)));
    }
  }

  private final DiffSpec spec;
  private final List<Sniffer> sniffers;
  private final JoinKeys keys;
  private final ComparedColumns compared;
  private final ResultColumns columns;
  private final List<PlannedInput> inputs;
  private final int reducers;
  private final int buckets;
  private final boolean inLockstep;

  public static Command command(DiffSpec spec) {
    return new Command(spec, execution -> new DiffJob(spec, execution));
  }

  private DiffJob(DiffSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    List<KeySpec> named =
        Stream.concat(
                spec.on().stream(),
                spec.compare().stream()
                    .map(NearKey::key)
                    .filter(key -> key.paired() || !key.column().contains("*")))
            .toList();
    Sniffer left = execution.sniff(0, spec.left(), named);
    Sniffer right = execution.sniff(1, spec.right(), named.stream().map(KeySpec::ofRight).toList());
    sniffers = List.of(left, right);
    keys = JoinKeys.resolve(spec.on(), left.keys(), right.keys());
    compared = ComparedColumns.of(spec, keys, left, right);
    columns = ResultColumns.of(spec, keys, compared, left, right);
    long bytes = left.input().textBytes() + right.input().textBytes();
    reducers = execution.resources().reducers(bytes);
    int usualBuckets = execution.resources().buckets(bytes, reducers);
    SplitInput lefts = execution.split(left.input(), Side.LEFT.index(), false);
    SplitInput besideLefts = execution.splitLike(left.input(), right.input(), Side.RIGHT.index());
    inLockstep =
        !spec.all()
            && usualBuckets > reducers
            && lefts.splitCount() == besideLefts.splitCount()
            && !execution.setbacks().has(BadInputException.class)
            && Lockstep.isPromising(firstKeys(Side.LEFT), firstKeys(Side.RIGHT));
    buckets =
        inLockstep
            ? execution.resources().buckets(bytes / LOCKSTEP_SAVING, reducers)
            : usualBuckets;
    SplitInput rights =
        inLockstep ? besideLefts : execution.split(right.input(), Side.RIGHT.index(), false);
    inputs = List.of(planned(Side.LEFT, lefts), planned(Side.RIGHT, rights));
  }

  private List<String> firstKeys(Side side) {
    Function<FieldValues, Slice> keyOf = keysOf(keys, side);
    List<String> firstKeys = new ArrayList<>();
    for (List<String> row : sniffers.get(side.index()).firstRows()) {
      try {
        firstKeys.add(keyOf.apply(FieldValues.of(row)).toLatin1());
      } catch (BadValueException e) {
        // The job will report this bad row, with its line.
      }
    }
    return firstKeys;
  }

  private PlannedInput planned(Side side, SplitInput input) {
    Key typed = new Key(compared.parts(side, ComparedColumn::isTyped), keys.of(side).nulls());
    return new PlannedInput(input, List.of(keys.of(side), typed), FATES);
  }

  @Override
  public List<PlannedInput> inputs() {
    return inputs;
  }

  @Override
  public List<PlannedOutput> outputs() {
    return List.of(columns.output(ColumnChooser.hasHeader(inputs, spec.select()), compared));
  }

  @Override
  public Strategy strategy() {
    return new Strategy(
        "range",
        "sampled key ranges give one order across all reducers"
            + (inLockstep ? "; both sides start in one order, so mappers cancel equal rows" : ""));
  }

  @Override
  public List<String> describe() {
    return List.of(
        "left keys: " + (keys.size() == 0 ? "the whole row" : keys.left().describe()),
        "right keys: " + (keys.size() == 0 ? "the whole row" : keys.right().describe()),
        "compared: " + compared.describe(),
        "result columns: "
            + Messages.names(columns.chosen().stream().map(ColumnChooser.Choice::name).toList()),
        Shuffles.describe(buckets, "bucket", reducers));
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    JoinKeys ordered = keys.withFormat(keys::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER);
    KeyRanges.Sample sample = new KeyRanges.Sample();

    for (Side side : Side.values()) {
      Function<FieldValues, Slice> keyOf = keysOf(ordered, side);
      splits()
          .get(side.index())
          .sample(
              Shuffles.rowsToSample(buckets),
              column -> keys.size() == 0 || keys.of(side).has(column),
              execution.conf(),
              (row, position) -> sample.add(keyOf.apply(row), 0));
    }
    RowLayout layout =
        new RowLayout(
            columns.chosen(),
            List.of(),
            inputs.get(0).columns(),
            inputs.get(1).columns(),
            JoinMode.FULL);
    Spec told =
        new Spec(
            ordered,
            spec.nullsMatch(),
            compared,
            spec.all(),
            columns,
            layout,
            sample.cut(buckets),
            reducers);
    Job job =
        inLockstep
            ? execution.newJob("diff", told, LockstepMapper.class, splits().subList(0, 1))
            : execution.newJob("diff", told, DiffMapper.class, splits());
    Shuffles.inOrder(job, DiffReducer.class, buckets, reducers);
    execution.runtime().expectShuffle(job);
    execution.run(job, splits());
  }

  /**
   * A mapper in lockstep meets the errors of two inputs in no order, so it takes a run without that
   * to name the first.
   */
  @Override
  public boolean canAvoid(TenonException failure) {
    return inLockstep && failure instanceof BadInputException;
  }

  private Function<FieldValues, Slice> keysOf(JoinKeys encoded, Side side) {
    if (encoded.size() > 0) {
      return new KeyEncoder(encoded.of(side))::encode;
    }
    CellPacker packer = new CellPacker(compared, keys.of(side), side);
    Cells cells = new Cells(compared, keys.of(side), side, OutputDialect.CSV);
    WholeRowKey key = new WholeRowKey();
    return row -> key.of(cells.moveTo(packer.pack(row), true, new Slice()));
  }

  @Override
  public List<Report> findings(Ledger ledger, Configuration conf) {
    ChangeCounts counts = ledger.totals().sum(ChangeCounts.class).orElseThrow();
    ChangedCells cells = ledger.totals().sum(ChangedCells.class).orElseThrow();
    long changed = counts.rows(Status.CHANGED);
    long tolerated = counts.rows(Status.TOLERATED);
    return List.of(
        new Differences(
            changed,
            ledger.count(RowCounter.UNMATCHED.of(Side.LEFT.index())),
            ledger.count(RowCounter.UNMATCHED.of(Side.RIGHT.index())),
            ledger.count(RowCounter.USED.of(Side.LEFT.index())) - changed - tolerated,
            tolerated,
            IntStream.range(0, compared.size())
                .mapToObj(
                    column ->
                        new Differences.Changes(
                            compared.all().get(column).name(),
                            counts.changed()[column],
                            counts.tolerated()[column],
                            cells.examplesOf(column)))
                .toList(),
            compared.leftOnly(),
            compared.rightOnly(),
            compared.leftOut()));
  }

  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    List<String> lines = new ArrayList<>(compared.remarks());
    if (keys.size() == 0) {
      if (inputs.stream().allMatch(input -> MismatchAdvice.hasMismatch(ledger, input))) {
        lines.add(
            "without a key, a row that has changed is one left-only and one right-only row; --on"
                + " KEYS pairs them");
      }
      return lines;
    }
    Repeats repeats = ledger.totals().sum(Repeats.class).orElseThrow();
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
      lines.addAll(
          MismatchAdvice.lines(/* seeksUnmatched= */ false, keys, sniffers, inputs, ledger, conf));
    }
    ChangeCounts counts = ledger.totals().sum(ChangeCounts.class).orElseThrow();
    if (counts.rows(Status.CHANGED) > 0) {
      ChangedCells cells = ledger.totals().sum(ChangedCells.class).orElseThrow();
      long pairs = ledger.count(RowCounter.USED.of(Side.LEFT.index()));
      lines.addAll(new SpellingAdvice(spec, compared, counts, cells, pairs, sniffers).lines());
    }
    return lines;
  }
}
