package io.tenon.shaping;

import io.tenon.accounts.Amounts;
import io.tenon.format.Columns;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.NumberStyle;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one input is shaped.
 *
 * @param columns its own, and then the derived ones
 * @param totals the columns that are added up
 */
public record Shaping(
    Columns columns, List<DerivedColumn> derived, List<RowCondition> conditions, Key totals)
    implements Serializable {

  public static Shaping none(Columns columns) {
    return new Shaping(columns, List.of(), List.of(), Key.NONE);
  }

  public boolean isEmpty() {
    return derived.isEmpty() && conditions.isEmpty() && totals.parts().isEmpty();
  }

  public boolean reads(int column) {
    return totals.has(column)
        || derived.stream().anyMatch(each -> each.sources().has(column))
        || conditions.stream().anyMatch(each -> each.key().has(column));
  }

  /** The one reading of a column whose values Tenon has computed and spelled; else null. */
  public @Nullable ValueFormat computedFormatOf(int column) {
    int place = column - columns.storedSize();
    return place >= 0 && place < derived.size() ? derived.get(place).format() : null;
  }

  public boolean computesFromCommas() {
    return derived.stream()
        .flatMap(column -> column.sources().parts().stream())
        .anyMatch(part -> part.format().style() == NumberStyle.COMMA);
  }

  public Amounts newAmounts() {
    return new Amounts(totals.parts().size());
  }

  public Shaping plus(DerivedColumn next) {
    return new Shaping(
        columns, Stream.concat(derived.stream(), Stream.of(next)).toList(), conditions, totals);
  }
}
