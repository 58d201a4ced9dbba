package io.tenon.describe;

import io.tenon.input.Input;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.spec.Column;
import io.tenon.value.ValueType;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A column of the input that gets a row in the result.
 *
 * @param label the column's name in the result
 * @param declared its name in the input, and any type that its file, an option or a function gives
 *     it
 * @param given the reading that the declared type gives; null if the values are to choose one
 * @param isNotationGuessed whether the declared type has left its decimal mark or its pattern to
 *     the values
 */
record DescribedColumn(
    int index,
    String label,
    Column declared,
    @Nullable ValueFormat given,
    boolean isNotationGuessed)
    implements Serializable {
  static DescribedColumn of(Input input, int index, String label) {
    Column declared = input.columns().get(index);
    ValueType stored = input.source().keptTypeOf(index);
    if (stored != null) {
      boolean hasSize =
          stored.kind() == ValueType.Kind.DECIMAL && stored.size() <= Column.MAX_DECIMAL_DIGITS;
      String size = hasSize ? stored.size() + "," + stored.scale() : "";
      Column.Type type =
          stored.kind() == ValueType.Kind.NULL ? Column.Type.STRING : stored.columnType();
      return new DescribedColumn(
          index, label, new Column(declared.name(), type, size), stored.format(), false);
    }
    for (Key.Part checked : input.checked().parts()) {
      if (checked.column() == index) {
        boolean isGuessed =
            input.source().storedTypeOf(index) == null
                && (declared.type() == Column.Type.DATE
                    ? declared.pattern().isEmpty()
                    : declared.type().isNumber() && !declared.type().isWhole());
        return new DescribedColumn(index, label, declared, checked.format(), isGuessed);
      }
    }
    ValueFormat given =
        declared.type() == Column.Type.STRING || declared.type() == Column.Type.DYNAMIC
            ? ValueFormat.TEXT
            : declared.type() == Column.Type.UNTYPED
                ? null
                : input.shaping().computedFormatOf(index);
    Column shown =
        declared.type() == Column.Type.DYNAMIC
            ? Column.of(declared.name(), Column.Type.STRING)
            : declared;
    return new DescribedColumn(index, label, shown, given, false);
  }
}
