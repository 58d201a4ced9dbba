package io.tenon.partition;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.Selection;
import io.tenon.format.Columns;
import io.tenon.infer.Sniffer;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.CountingPass;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.Shuffles;
import io.tenon.job.task.InputMapper;
import io.tenon.key.Key;
import io.tenon.output.OutputTarget;
import io.tenon.output.Parts;
import io.tenon.output.sink.OutputId;
import io.tenon.runtime.Resources;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * One job that shuffles rows to their parts, or whose mappers write a few parts themselves. Where a
 * row's part depends on other rows, a counting pass comes first.
 */
public final class PartitionJob implements Plan {
  /** What its tasks are told. */
  record Spec(PartitionRules rules, PartChoice choice, KeyRanges ranges, PartLayout layout)
      implements Serializable {}

  /** A mapper can keep this many parts open at once. */
  private static final int MAX_DIRECT_PARTS = 16;

  private final PartitionSpec spec;
  private final PartitionRules rules;
  private final SplitInput input;
  private final Resources resources;

  public static Command command(PartitionSpec spec) {
    // The parts are described here only as far as they are known before any row is read.
    Parts parts =
        spec.method() == PartitionMethod.VALUE
            ? new Parts.Valued(spec.by().stream().map(KeySpec::column).toList(), List.of())
            : new Parts.Numbered(requireNonNullElse(spec.parts(), 1));
    return new Command(
        spec,
        List.of(new OutputTarget(OutputId.MAIN, spec.output().path(), parts)),
        execution -> new PartitionJob(spec, execution));
  }

  private PartitionJob(PartitionSpec spec, Execution execution) throws IOException {
    this.spec = spec;
    Sniffer sniffer =
        execution.sniff(
            0, spec.input(), Stream.concat(spec.by().stream(), spec.sort().stream()).toList());
    Key sort = sniffer.keys().forOrder(spec.sort());
    boolean byValue = spec.method() == PartitionMethod.VALUE;
    Key by = byValue ? sniffer.keys().forEquality(spec.by()) : sniffer.keys().forHash(spec.by());
    rules =
        new PartitionRules(spec.method(), by, sort, Selection.of(sniffer.keys(), spec.select()));
    if (byValue && spec.output().path().endsWith("/")) {
      requireKeysKeepTheirNames();
    }
    input =
        execution.split(
            sniffer.input(), 0, mayBeMapOnly(requireNonNullElse(spec.parts(), Integer.MAX_VALUE)));
    resources = execution.resources();
  }

  /** Readers would take the folder's value for that column's, or the reverse. */
  private void requireKeysKeepTheirNames() {
    List<ColumnChooser.Choice> columns = rules.selection().columns();
    for (int i = 0; i < columns.size(); i++) {
      String name = rules.selection().named() ? columns.get(i).name() : Integer.toString(i + 1);
      for (Key.Part key : rules.by().parts()) {
        if (Columns.fold(name).equals(Columns.fold(key.label()))
            && columns.get(i).leftColumn() != key.column()) {
          throw new UsageException(
              "--select gives another column the name %s, which the folders have; choose one with 'COLUMN as NAME'"
                  .formatted(Messages.quote(name)));
        }
      }
    }
  }

  @Override
  public List<PlannedInput> inputs() {
    return List.of(
        new PlannedInput(input, List.of(rules.by(), rules.sort()), List.of(RowCounter.USED)));
  }

  @Override
  public List<PlannedOutput> outputs() {
    return List.of(rules.selection().asResultOf(inputs().get(0)));
  }

  @Override
  public Strategy strategy() {
    return new Strategy(
        ListSyntax.keyword(spec.method()),
        switch (spec.method()) {
          case HASH -> "--by names keys";
          case ROUND_ROBIN -> "there is no --by";
          case VALUE -> "--method asks for it";
          case CONSECUTIVE -> "--max-rows is given";
        });
  }

  @Override
  public List<String> describe() {
    Integer parts = spec.parts();
    return List.of(
        "keys: " + (spec.by().isEmpty() ? "none" : rules.by().describe()),
        "order within a part: "
            + (spec.sort().isEmpty() ? "as in the input" : rules.sort().describe()),
        parts == null
            ? "shuffle: to the parts that a first job finds"
            : Shuffles.describe(parts, "part", layout(parts).reducers())
                + (mayBeMapOnly(parts) ? ", unless the mappers can write them in place" : ""));
  }

  private boolean mayBeMapOnly(int parts) {
    return parts <= MAX_DIRECT_PARTS && spec.sort().isEmpty() && spec.running().reducers() == null;
  }

  private PartLayout layout(int parts) {
    long bytes = input.input().textBytes();
    boolean sorts = !spec.sort().isEmpty();
    int ranges = sorts ? resources.buckets(bytes, parts) / parts : 1;
    return new PartLayout(
        parts, ranges, Math.min(resources.reducers(bytes), parts * ranges), sorts);
  }

  /** A mapper can tell a row's part by itself only by hash, or for round-robin over one split. */
  @Override
  public CountingPass.@Nullable Counter counter() {
    boolean mapperKnowsPart =
        spec.method() == PartitionMethod.HASH
            || (spec.method() == PartitionMethod.ROUND_ROBIN && input.splitCount() <= 1);
    return mapperKnowsPart ? null : rules;
  }

  private PartChoice choose(Totals counted) {
    return switch (spec.method()) {
      case HASH -> new PartChoice.Hash(requireNonNull(spec.parts()));
      case ROUND_ROBIN ->
          new PartChoice.InTurn(requireNonNull(spec.parts()), 1, rowsBefore(input, counted));
      case CONSECUTIVE ->
          PartChoice.InTurn.once(requireNonNull(spec.maxRows()), rowsBefore(input, counted));
      case VALUE ->
          new PartChoice.ByValue(counted.sum(DistinctValues.class).orElseThrow().inOrder());
    };
  }

  /** How many good rows come before each split, and lastly before the end. */
  static List<Long> rowsBefore(SplitInput input, Totals counted) {
    Map<Integer, ChunkEvidence> evidence = counted.byRank(ChunkEvidence.class, ChunkEvidence::rank);
    List<Long> rows = new ArrayList<>(List.of(0L));
    for (int split = 0; split < input.splitCount() && !evidence.isEmpty(); split++) {
      rows.add(
          rows.get(split)
              + input.chunksOf(split).stream()
                  .mapToLong(chunk -> requireNonNull(evidence.get(chunk.rank())).counts().good())
                  .sum());
    }
    return rows;
  }

  @Override
  public Parts parts(Totals counted) {
    PartChoice choice = choose(counted);
    return choice instanceof PartChoice.ByValue byValue
        ? new Parts.Valued(
            rules.by().parts().stream().map(Key.Part::label).toList(),
            byValue.values().stream().map(DistinctValues::decode).toList())
        : new Parts.Numbered(choice.parts());
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    PartChoice chosen = choose(counted);
    PartLayout layout = layout(Math.max(chosen.parts(), 1));
    KeyRanges ranges =
        Shuffles.sampleRanges(input, rules.sort(), layout.rangesPerPart(), execution.conf());
    boolean mapOnly = mayBeMapOnly(chosen.parts()) && execution.joinsSegmentsInPlace();
    Class<? extends InputMapper<?>> mapper =
        mapOnly ? MapOnlyPartitionMapper.class : PartitionMapper.class;
    Job job =
        execution.newJob("partition", new Spec(rules, chosen, ranges, layout), mapper, splits());
    if (!mapOnly) {
      Shuffles.inOrder(job, PartitionReducer.class, layout.buckets(), layout.reducers());
      execution.runtime().expectShuffle(job);
    }
    execution.run(job, List.of(input));
  }
}
