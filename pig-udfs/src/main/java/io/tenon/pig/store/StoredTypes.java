package io.tenon.pig.store;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Columns;
import io.tenon.key.codec.Nulls;
import io.tenon.pig.relation.FieldOrigin;
import io.tenon.spec.Column;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataType;

/**
 * Chooses the types of an output that stores values: that of the storer's {@code --types}, or else
 * the one that a column was loaded with, or else Pig's.
 */
final class StoredTypes {
  /** A storer has no first rows from which to choose a scale, so it takes Spark's default. */
  private static final ValueType ANY_DECIMAL =
      ValueType.of(Kind.DECIMAL, Column.MAX_DECIMAL_DIGITS, 18);

  private static final int MICROSECONDS = 6;

  private StoredTypes() {}

  static List<ValueFit> of(TupleLayout layout, List<Column> given) {
    List<TupleLayout.ColumnSource> sources = layout.columns();
    if (sources == null || sources.isEmpty()) {
      throw new UsageException(
          "DelimitedStorer needs the names and types of this output's columns, and the relation has"
              + " no schema; give it one with AS");
    }
    Columns declared =
        Columns.of(sources.stream().map(TupleLayout.ColumnSource::name).toList(), true)
            .withTypes(given, "the stored relation");
    List<ValueFit> fits = new ArrayList<>();
    for (TupleLayout.ColumnSource source : sources) {
      Column column = declared.get(fits.size());
      fits.add(
          column.type() == Column.Type.UNTYPED
              ? new ValueFit(inherited(source, layout), false)
              : new ValueFit(declared(column), true));
    }
    return fits;
  }

  private static TypedColumn inherited(TupleLayout.ColumnSource source, TupleLayout layout) {
    TypedColumn own = of(source.name(), layout.fields().get(source.field()));
    return source.otherwise() == TupleLayout.NONE
        ? own
        : own.mixedWith(of(source.name(), layout.fields().get(source.otherwise())));
  }

  private static TypedColumn of(String name, TupleLayout.Field field) {
    FieldOrigin origin = field.origin();
    ValueType loaded = origin != null && origin.pigType() == field.pigType() ? origin.type() : null;
    // Few floats fit in 16 bits, and only a packed one cannot have been computed.
    boolean isKept = field.isPacked() || !ValueType.of(Kind.FLOAT, Short.SIZE, 0).equals(loaded);
    ValueType type =
        loaded == null
            ? ofPig(name, field.pigType())
            : isKept ? loaded : ofPig(name, DataType.FLOAT);
    return new TypedColumn(name, type, null, Nulls.NONE);
  }

  private static ValueType ofPig(String name, byte pigType) {
    return switch (pigType) {
      case DataType.BOOLEAN -> ValueType.of(Kind.BOOLEAN);
      case DataType.INTEGER -> ValueType.of(Kind.INTEGER, Integer.SIZE, 0);
      case DataType.LONG -> ValueType.of(Kind.INTEGER, Long.SIZE, 0);
      case DataType.FLOAT -> ValueType.of(Kind.FLOAT, Float.SIZE, 0);
      case DataType.DOUBLE -> ValueType.of(Kind.FLOAT, Double.SIZE, 0);
      case DataType.BIGDECIMAL -> ANY_DECIMAL;
      case DataType.BIGINTEGER -> ValueType.of(Kind.DECIMAL, Column.MAX_DECIMAL_DIGITS, 0);
      case DataType.DATETIME -> ValueType.of(Kind.INSTANT, 0, MICROSECONDS);
      case DataType.CHARARRAY -> ValueType.STRING;
      case DataType.BYTEARRAY -> ValueType.of(Kind.BINARY);
      default ->
          throw new UsageException(
              "Pig knows no type for %s; cast it, or give DelimitedStorer --types"
                  .formatted(Messages.name(name)));
    };
  }

  private static TypedColumn declared(Column column) {
    ValueType type =
        requireNonNullElse(
            ValueType.declaredBy(column),
            column.type() == Column.Type.DATE ? ValueType.of(Kind.DATE) : ANY_DECIMAL);
    if (column.type() == Column.Type.DATE && !column.pattern().isEmpty()) {
      throw new UsageException(
          "DelimitedStorer takes no pattern for %s; give that to the loader, or use ToDate"
              .formatted(Messages.name(column.name())));
    }
    return new TypedColumn(column.name(), type, null, Nulls.NONE);
  }
}
