package io.tenon.output.sink;

import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Nulls;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeyType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column besides its values.
 *
 * @param format set if it was given a type; text stands for a schema's {@code string}
 * @param decimal its input's {@code --decimal}, if any
 * @param marksSeen the decimal marks that values in all of its input leave no doubt about
 * @param commaIsLikely whether its input is of the kind that has decimal commas
 * @param nulls the other spellings of null
 */
public record ColumnHint(
    @Nullable ValueFormat format,
    @Nullable DecimalMark decimal,
    Set<DecimalMark> marksSeen,
    boolean commaIsLikely,
    boolean hasDateCells,
    Nulls nulls) {
  public static final ColumnHint NONE =
      new ColumnHint(null, null, Set.of(), false, false, Nulls.IN_TEXT);

  public boolean is(KeyType type) {
    return format != null && format.type() == type;
  }
}
