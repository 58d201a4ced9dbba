package io.tenon.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.Input;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberCodec;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.text.Messages;
import io.tenon.value.NarrowTypeException;
import io.tenon.value.TypedColumn;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Chooses the types of an output that stores values. What a schema leaves open, such as a decimal's
 * places, comes from the first rows and from the values that earlier plans had no room for.
 */
record OutputTypes(List<Input> inputs, Execution execution) {
  /** So many digits fit in 64 bits. */
  private static final int USUAL_DIGITS = 18;

  List<TypedColumn> of(PlannedOutput output) {
    List<String> names =
        requireNonNullElse(output.header(), Columns.positions(output.origins().size()));
    // A bad row's record may be in any encoding.
    String binary = output.id().equals(OutputId.BAD_ROWS) ? names.get(names.size() - 1) : null;
    List<TypedColumn> columns = new ArrayList<>();
    for (String name : names) {
      ValueType own = name.equals(binary) ? ValueType.of(Kind.BINARY) : ValueType.STRING;
      List<TypedColumn> origins =
          output.origins().get(columns.size()).stream().map(origin -> from(origin, name)).toList();
      TypedColumn column =
          origins.stream()
              .reduce(TypedColumn::mixedWith)
              .orElse(new TypedColumn(name, own, null, Nulls.NONE));
      if (origins.size() == 2
          && column.type().holdsBytes()
          && !origins.stream().allMatch(origin -> origin.type().holdsBytes())) {
        execution.notice(
            "%s has values of both sides, which differ in type or notation, so it is written as strings; --select left.NAME,right.NAME keeps each side's type"
                .formatted(Messages.name(name)));
      }
      columns.add(column);
    }
    return columns;
  }

  private TypedColumn from(PlannedOutput.Origin origin, String name) {
    Input input = inputs.get(origin.input());
    Nulls nulls = input.source().nulls();
    ValueType kept = input.source().keptTypeOf(origin.column());
    ValueFormat reading =
        input.checked().parts().stream()
            .filter(part -> part.column() == origin.column())
            .map(Key.Part::format)
            .findFirst()
            .orElse(input.shaping().computedFormatOf(origin.column()));
    if (kept != null || reading == null) {
      return new TypedColumn(name, requireNonNullElse(kept, ValueType.STRING), null, nulls);
    }
    if (reading.tellsCurrenciesApart()) {
      throw new BadInputException(
          "%s has amounts in %s, which a column of numbers would lose; leave it text, or choose the rows of one currency with --where"
              .formatted(
                  Messages.name(name), Messages.list(requireNonNull(reading.currencySigns()))));
    }
    Column declared = input.columns().get(origin.column());
    ValueType type = ValueType.declaredBy(declared);
    if (type == null) {
      type =
          declared.type() == Column.Type.DATE
              ? dateFor(origin, reading, name)
              : decimalFor(origin, reading, name);
    }
    return new TypedColumn(name, type, reading, nulls);
  }

  private ValueType decimalFor(PlannedOutput.Origin origin, ValueFormat reading, String name) {
    NumberCodec numbers = reading.computable().newNumberCodec();
    List<ValueType> needs = laterNeeds(name, type -> type.kind() == Kind.DECIMAL);
    for (Slice value : firstValues(origin)) {
      ValueType own = numbers.parse(value) ? ValueType.holding(numbers.parsed().value()) : null;
      if (own != null && own.size() <= Column.MAX_DECIMAL_DIGITS) {
        needs.add(own);
      }
    }
    int places = needs.stream().mapToInt(ValueType::scale).max().orElse(0);
    int digits =
        places + needs.stream().mapToInt(type -> type.size() - type.scale()).max().orElse(0);
    if (digits > Column.MAX_DECIMAL_DIGITS) {
      throw new BadInputException(
          "%s needs a decimal of %s digits, and the output holds %s; leave it text, or give it a type like decimal(38,10) and --bad-rows FILE"
              .formatted(
                  Messages.name(name),
                  Messages.number(digits),
                  Messages.number(Column.MAX_DECIMAL_DIGITS)));
    }
    return ValueType.of(
        Kind.DECIMAL, digits > USUAL_DIGITS ? Column.MAX_DECIMAL_DIGITS : USUAL_DIGITS, places);
  }

  /** A date widens to a time on a wall clock, and that to an instant. */
  private ValueType dateFor(PlannedOutput.Origin origin, ValueFormat reading, String name) {
    DateCodec dates = reading.newDateCodec();
    List<ValueType> needs = laterNeeds(name, type -> type.columnType() == Column.Type.DATE);
    for (Slice value : firstValues(origin)) {
      if (dates.parse(value)) {
        needs.add(ValueType.holding(dates));
      }
    }
    return ValueType.of(
        needs.stream().map(ValueType::kind).max(Comparator.naturalOrder()).orElse(Kind.DATE),
        0,
        needs.stream().mapToInt(ValueType::scale).max().orElse(0));
  }

  private List<Slice> firstValues(PlannedOutput.Origin origin) {
    NullMatcher nulls = new NullMatcher(inputs.get(origin.input()).source().nulls());
    return execution.inputs().snifferOf(origin.input()).firstRows().stream()
        .map(row -> Slice.of(row.get(origin.column())).trim())
        .filter(value -> !nulls.isNull(value))
        .toList();
  }

  private List<ValueType> laterNeeds(String name, Predicate<ValueType> isOfKind) {
    return execution.setbacks().of(NarrowTypeException.class).stream()
        .filter(setback -> setback.column().equals(name))
        .map(NarrowTypeException::needed)
        .filter(isOfKind)
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
