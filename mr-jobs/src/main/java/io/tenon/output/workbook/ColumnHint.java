package io.tenon.output.workbook;

import io.tenon.key.ValueFormat;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column besides its values.
 *
 * @param format set if it was given a type; text stands for a schema's {@code string}
 * @param decimal its input's {@code --decimal}, if any
 * @param commaIsLikely whether its input is of the kind that has decimal commas
 * @param nulls the other spellings of null
 */
public record ColumnHint(
    @Nullable ValueFormat format,
    @Nullable DecimalMark decimal,
    boolean commaIsLikely,
    List<String> nulls) {
  public static final ColumnHint NONE = new ColumnHint(null, null, false, List.of());

  boolean is(KeyType type) {
    return format != null && format.type() == type;
  }
}
