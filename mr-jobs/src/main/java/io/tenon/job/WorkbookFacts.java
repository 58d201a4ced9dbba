package io.tenon.job;

import static java.util.Objects.requireNonNullElse;

import io.tenon.input.Input;
import io.tenon.job.task.RowCounter;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.output.OutputTarget;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.output.workbook.SummarySheet;
import io.tenon.spec.Column;
import io.tenon.spec.SheetName;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a workbook needs to know of a job, besides its rows. */
final class WorkbookFacts {
  private static final List<RowCounter> SHOWN =
      List.of(
          RowCounter.READ,
          RowCounter.USED,
          RowCounter.UNMATCHED,
          RowCounter.DROPPED,
          RowCounter.BAD,
          RowCounter.BLANK,
          RowCounter.SKIPPED);

  private WorkbookFacts() {}

  static List<ColumnHint> hints(
      PlannedOutput output, List<PlannedInput> inputs, WriteSpec writing) {
    List<ColumnHint> hints = new ArrayList<>();
    for (List<PlannedOutput.Origin> origins : output.origins()) {
      List<ColumnHint> each =
          origins.stream()
              .map(origin -> hint(inputs.get(origin.input()), origin.column(), writing))
              .distinct()
              .toList();
      hints.add(
          each.isEmpty()
              ? ColumnHint.NONE
              : each.size() == 1 ? each.get(0) : mixed(each.get(0), each.get(1)));
    }
    return hints;
  }

  /** For a shared key, whose values come from both sides. Only what holds for both counts. */
  private static ColumnHint mixed(ColumnHint left, ColumnHint right) {
    boolean alike = Objects.equals(left.format(), right.format());
    boolean text =
        Stream.of(left, right).anyMatch(side -> ValueFormat.TEXT.equals(side.format()))
            || left.decimal() != right.decimal();
    return new ColumnHint(
        text ? ValueFormat.TEXT : alike ? left.format() : null,
        left.decimal(),
        left.commaIsLikely() || right.commaIsLikely(),
        left.nulls().stream().filter(right.nulls()::contains).toList());
  }

  private static ColumnHint hint(PlannedInput planned, int column, WriteSpec writing) {
    Input input = planned.splits().input();
    ValueFormat format =
        Stream.concat(planned.keys().stream(), Stream.of(input.checked()))
            .flatMap(key -> key.parts().stream())
            .filter(
                part ->
                    part.column() == column && !part.untyped() && !part.format().type().isText())
            .map(Key.Part::format)
            .findFirst()
            .orElse(
                input.columns().get(column).type() == Column.Type.STRING ? ValueFormat.TEXT : null);
    return new ColumnHint(
        format,
        input.options().decimal(),
        ";".equals(input.delimiter()),
        writing.nullText() == null ? input.options().nulls() : List.of(writing.nullText()));
  }

  static SummarySheet summary(
      List<Ledger.Account> inputs,
      List<OutputTarget> outputs,
      Ledger ledger,
      List<String> remarks) {
    List<String> header = new ArrayList<>(List.of("Input", "File", "Keys"));
    SHOWN.forEach(counter -> header.add(StringUtils.capitalize(ListSyntax.spelling(counter))));
    List<SummarySheet.Line> read =
        inputs.stream()
            .map(
                input ->
                    new SummarySheet.Line(
                        List.of(
                            input.input().name(),
                            input.path(),
                            input.input().keys().get(0).describe()),
                        SHOWN.stream().map(input::count).toList()))
            .toList();
    List<SummarySheet.Line> written =
        outputs.stream()
            .map(
                output ->
                    new SummarySheet.Line(
                        List.of(
                            output.id().name(),
                            SheetName.fileOf(output.path()),
                            requireNonNullElse(SheetName.of(output.path()), "")),
                        List.of(ledger.rowsIn(output.id()))))
            .toList();
    return new SummarySheet(
        List.of(
            new SummarySheet.Block(header, read),
            new SummarySheet.Block(List.of("Output", "File", "Sheet", "Rows"), written)),
        remarks);
  }
}
