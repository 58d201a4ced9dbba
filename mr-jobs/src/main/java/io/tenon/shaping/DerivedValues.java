package io.tenon.shaping;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.Decimals;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.KeyType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Makes the values of one derived column, a batch at a time. A row that fails gets a null. */
final class DerivedValues {
  final ColumnValues values = new ColumnValues();
  final Refusals refusals = new Refusals();

  private final DerivedColumn column;
  private final NullMatcher nulls;
  private final NumberReader[] operands;
  private final @Nullable RegexSearch search;
  private final @Nullable DateCodec dates;

  DerivedValues(DerivedColumn column) {
    this.column = column;
    nulls = new NullMatcher(column.sources().nulls());
    operands = NumberReader.of(column.sources());
    String regex = column.spec().regex();
    search =
        regex.isEmpty()
            ? null
            : new RegexSearch(regex, /* ignoresCase= */ false, /* takesGroup= */ true);
    dates =
        column.sources().parts().stream()
            .map(Key.Part::format)
            .filter(format -> format.type() == KeyType.DATE)
            .map(ValueFormat::newDateCodec)
            .findAny()
            .orElse(null);
  }

  Key sources() {
    return column.sources();
  }

  /** The caller must first set {@link #refusals} to those of the source columns. */
  void make(Batch batch, Slice fileName) {
    for (NumberReader operand : operands) {
      operand.read(batch, refusals);
    }
    values.fill(
        batch.size(),
        switch (column.spec().function()) {
          case EXTRACT -> ofText(batch, this::extract);
          case MINUS -> ofNumbers(row -> operand(0, row).subtract(operand(1, row)));
          case NEGATE -> ofNumbers(row -> operand(0, row).negate());
          case ABS -> ofNumbers(row -> operand(0, row).abs());
          case DAY -> ofText(batch, (value, row) -> date(value, row, LocalDate::toString));
          case MONTH ->
              ofText(
                  batch, (value, row) -> date(value, row, day -> YearMonth.from(day).toString()));
          case FILE -> (out, row) -> out.put(fileName);
        });
  }

  private interface TextFunction {
    @Nullable Slice apply(Slice value, int row);
  }

  private ObjIntConsumer<ByteSink> ofText(Batch batch, TextFunction function) {
    ColumnValues source = batch.column(sources().parts().get(0).column());
    return (out, row) -> {
      Slice result = nulls.isNull(source.get(row)) ? null : function.apply(source.get(row), row);
      if (result != null) {
        out.put(result);
      }
    };
  }

  private @Nullable Slice extract(Slice value, int row) {
    return requireNonNull(search).in(value);
  }

  private @Nullable Slice date(Slice value, int row, Function<LocalDate, String> spelling) {
    LocalDate day = requireNonNull(dates).dayOf(value);
    if (day == null) {
      refusals.add(row, sources().parts().get(0).refusal(value, dates.refusal()));
      return null;
    }
    return Slice.of(spelling.apply(day));
  }

  private ObjIntConsumer<ByteSink> ofNumbers(IntFunction<BigDecimal> function) {
    return (out, row) -> {
      boolean isNull =
          operands[0].numbers.isNull(row) && operands[operands.length - 1].numbers.isNull(row);
      if (!isNull && refusals.of(row) == null) {
        Decimals.write(function.apply(row), out);
      }
    };
  }

  private BigDecimal operand(int index, int row) {
    return operands[index].numbers.get(row);
  }
}
