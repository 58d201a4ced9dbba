package io.tenon.describe;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.Selection;
import io.tenon.infer.Sniffer;
import io.tenon.input.Chunk;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.task.FirstBadRow;
import io.tenon.job.task.TaskCounts;
import io.tenon.report.Description;
import io.tenon.report.Report;
import io.tenon.runtime.Totals;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One job without reducers. The driver adds up what its mappers report, and writes the result. */
public final class DescribeJob implements Plan {
  private static final List<String> HEADER =
      List.of("column", "type", "nulls", "distinct", "min", "max", "commonest");

  private final SplitInput input;
  private final DescribeMapper.Spec spec;
  private @Nullable Description description;

  private DescribeJob(SplitInput input, List<DescribedColumn> columns) {
    this.input = input;
    spec = new DescribeMapper.Spec(columns, Limits.of(columns.size()));
  }

  public static Command command(DescribeSpec spec) {
    return new Command(spec, execution -> plan(spec, execution));
  }

  private static Plan plan(DescribeSpec spec, Execution execution) throws IOException {
    execution.askNothing();
    Sniffer sniffer = execution.sniff(0, spec.input(), List.of());
    Selection selection = Selection.of(sniffer.keys(), spec.select());
    Input input = sniffer.input();
    return new DescribeJob(
        execution.split(input, 0, /* writesResult= */ false),
        selection.isWhole() ? flatColumnsOf(input, execution) : chosenColumnsOf(input, selection));
  }

  private static List<DescribedColumn> flatColumnsOf(Input input, Execution execution) {
    List<DescribedColumn> columns = new ArrayList<>();
    List<String> nested = new ArrayList<>();
    for (int column = 0; column < input.columns().size(); column++) {
      String name = input.columns().get(column).name();
      ValueType stored = input.source().storedTypeOf(column);
      if (stored != null && stored.kind() == ValueType.Kind.NESTED) {
        nested.add(name);
      } else {
        columns.add(DescribedColumn.of(input, column, name));
      }
    }
    if (!nested.isEmpty()) {
      execution.notice(
          "left out " + Messages.names(nested) + ", since Tenon reads no lists, maps or structs");
    }
    return columns;
  }

  private static List<DescribedColumn> chosenColumnsOf(Input input, Selection selection) {
    List<DescribedColumn> columns = new ArrayList<>();
    for (ColumnChooser.Choice choice : selection.columns()) {
      if (choice.leftColumn() < 0) {
        throw new UsageException(
            "--select: " + Messages.name(choice.name()) + " has no values to describe");
      }
      columns.add(DescribedColumn.of(input, choice.leftColumn(), choice.name()));
    }
    return columns;
  }

  @Override
  public List<PlannedInput> inputs() {
    return List.of(new PlannedInput(input, List.of(), List.of(RowCounter.USED)));
  }

  @Override
  public List<PlannedOutput> outputs() {
    return List.of(PlannedOutput.summary(HEADER));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("map-only", "what each split shows can be added up");
  }

  @Override
  public List<String> describe() {
    return List.of("shuffle: none; each mapper reports on the columns of its split");
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    Totals found =
        execution.run(execution.newJob("describe", spec, DescribeMapper.class, splits()), splits());
    long rows = found.sum(TaskCounts.class).orElseThrow().of(0).get(RowCounter.USED);
    Profiles profiles = found.sum(Profiles.class).orElseThrow();
    description = new Describer(input.input(), spec, profiles, rows).describe(execution.settled());
    execution.writeResult(description.columns().stream().map(DescribeJob::rowOf).toList());
  }

  private static List<@Nullable String> rowOf(Description.Column column) {
    return Arrays.<@Nullable String>asList(
        column.name(),
        column.type(),
        Long.toString(column.nulls()),
        (column.estimated() ? "~" : "") + column.distinct(),
        column.min(),
        column.max(),
        column.commonest().isEmpty() ? null : column.commonestText());
  }

  @Override
  public List<Report> findings(Ledger ledger, Configuration conf) {
    return List.of(requireNonNull(description));
  }

  @Override
  public List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    List<String> advice = new ArrayList<>();
    if (spec.limits().exactValues() < Limits.USUAL_EXACT_VALUES
        && requireNonNull(description).columns().stream().anyMatch(Description.Column::estimated)) {
      advice.add(
          "with so many columns, distinct is exact only up to %s; --select of up to %s makes that %s"
              .formatted(
                  Messages.number(spec.limits().exactValues()),
                  Messages.count(Limits.USUAL_COLUMNS, "column"),
                  Messages.number(Limits.USUAL_EXACT_VALUES)));
    }
    FirstBadRow first =
        ledger.totals().all(FirstBadRow.class).stream()
            .min(Comparator.comparingLong(FirstBadRow::position))
            .orElse(null);
    if (first != null) {
      Chunk chunk = input.chunkAt(first.position());
      long line = input.input().source().lineOf(chunk, first.position(), conf);
      advice.add(
          "left out %s, which other commands stop at unless --bad-rows FILE sets them aside; the first is in %s"
              .formatted(
                  Messages.count(ledger.count(RowCounter.BAD.of(0)), "bad row"),
                  chunk.file().errorAt(line, first.problem()).getMessage()));
    }
    return advice;
  }
}
