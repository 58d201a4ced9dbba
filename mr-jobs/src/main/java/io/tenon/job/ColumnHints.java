package io.tenon.job;

import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.output.sink.ColumnHint;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.WriteSpec;
import io.tenon.value.ValueType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an output that stores typed values needs to know of its columns, besides their rows. */
final class ColumnHints {

  private ColumnHints() {}

  static Map<OutputId, List<ColumnHint>> of(
      List<PlannedOutput> outputs, List<PlannedInput> inputs, Inputs read, WriteSpec writing) {
    Map<OutputId, List<ColumnHint>> hints = new HashMap<>();
    for (PlannedOutput output : outputs) {
      List<ColumnHint> columns = new ArrayList<>();
      for (List<PlannedOutput.Origin> origins : output.origins()) {
        Stream<ColumnHint> each =
            origins.stream()
                .map(from -> hint(inputs.get(from.input()), read, from.column(), writing));
        columns.add(each.reduce(ColumnHints::mixed).orElse(ColumnHint.NONE));
      }
      hints.put(output.id(), columns);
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
        Stream.concat(left.marksSeen().stream(), right.marksSeen().stream())
            .collect(Collectors.toSet()),
        left.commaIsLikely() || right.commaIsLikely(),
        left.hasDateCells() || right.hasDateCells(),
        left.nulls().sharedWith(right.nulls()));
  }

  private static ColumnHint hint(PlannedInput planned, Inputs read, int column, WriteSpec writing) {
    Input input = planned.splits().input();
    ValueType kept = input.source().keptTypeOf(column);
    ValueFormat known = kept != null ? kept.format() : input.shaping().computedFormatOf(column);
    Nulls nulls =
        writing.nullText() != null
            ? Nulls.inText(List.of(writing.nullText()))
            : kept != null || known == null ? input.source().nulls() : Nulls.IN_TEXT;
    if (known != null) {
      return new ColumnHint(known, DecimalMark.POINT, Set.of(), false, false, nulls);
    }
    boolean isString = input.columns().get(column).type() == Column.Type.STRING;
    ValueFormat format =
        Stream.concat(planned.keys().stream(), Stream.of(input.checked()))
            .flatMap(key -> key.parts().stream())
            .filter(part -> part.column() == column && !part.untyped())
            .map(Key.Part::format)
            .filter(given -> !given.type().isText())
            .findFirst()
            .orElse(isString ? ValueFormat.TEXT : null);
    ColumnEvidence seen = read.observed(planned.index()).of(column);
    Set<DecimalMark> marks = EnumSet.allOf(DecimalMark.class);
    marks.removeIf(
        mark ->
            seen.count(one -> one.isNumber() && one.notations().equals(List.of(mark.text()))) == 0);
    if (input.source().stores(InputFile.StoredType.FRACTION, column)) {
      marks.add(DecimalMark.POINT);
    }
    return new ColumnHint(
        format,
        input.options().decimal(),
        marks,
        ";".equals(input.source().delimiter()),
        input.source().stores(InputFile.StoredType.DATE, column),
        nulls);
  }
}
