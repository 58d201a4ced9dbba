package io.tenon.job;

import static java.util.Objects.requireNonNullElse;

import io.tenon.infer.Findings;
import io.tenon.input.Input;
import io.tenon.job.task.RowCounter;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.output.OutputTarget;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.output.workbook.SummarySheet;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.SheetName;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a workbook needs to know of a job, besides its rows. */
final class WorkbookFacts {

  private WorkbookFacts() {}

  static Map<OutputId, List<ColumnHint>> hints(
      List<PlannedOutput> outputs,
      List<PlannedInput> inputs,
      List<Findings> findings,
      WriteSpec writing) {
    Function<PlannedOutput.Origin, ColumnHint> hint =
        origin ->
            hint(
                inputs.get(origin.input()), findings.get(origin.input()), origin.column(), writing);
    return outputs.stream()
        .collect(
            Collectors.toMap(
                PlannedOutput::id,
                output ->
                    output.origins().stream()
                        .map(
                            origins ->
                                origins.stream()
                                    .map(hint)
                                    .reduce(WorkbookFacts::mixed)
                                    .orElse(ColumnHint.NONE))
                        .toList()));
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
        Stream.concat(left.marksSeen().stream(), right.marksSeen().stream())
            .collect(Collectors.toSet()),
        left.commaIsLikely() || right.commaIsLikely(),
        left.hasDateCells() || right.hasDateCells(),
        left.nulls().stream().filter(right.nulls()::contains).toList());
  }

  private static ColumnHint hint(
      PlannedInput planned, Findings found, int column, WriteSpec writing) {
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
    ColumnEvidence seen = found.columns().getOrDefault(column, ColumnEvidence.NONE);
    Set<DecimalMark> marks = EnumSet.allOf(DecimalMark.class);
    marks.removeIf(
        mark ->
            seen.count(
                    spelling ->
                        spelling.isNumber() && spelling.notations().equals(List.of(mark.text())))
                == 0);
    if (input.hasFractionCells(column)) {
      marks.add(DecimalMark.POINT);
    }
    return new ColumnHint(
        format,
        input.options().decimal(),
        marks,
        ";".equals(input.delimiter()),
        input.hasDateCells(column),
        writing.nullText() == null ? input.options().nulls() : List.of(writing.nullText()));
  }

  static SummarySheet summary(
      List<Ledger.Account> inputs,
      List<OutputTarget> outputs,
      Ledger ledger,
      List<String> remarks) {
    List<String> header = new ArrayList<>(List.of("Input", "File", "Keys"));
    RowCounter.REPORTED.forEach(
        counter -> header.add(StringUtils.capitalize(ListSyntax.spelling(counter))));
    List<SummarySheet.Line> read =
        inputs.stream()
            .map(
                input ->
                    new SummarySheet.Line(
                        List.of(
                            input.input().name(),
                            input.path(),
                            input.input().keys().get(0).describe()),
                        RowCounter.REPORTED.stream().map(input::count).toList()))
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
