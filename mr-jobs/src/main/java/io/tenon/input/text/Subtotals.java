package io.tenon.input.text;

import io.tenon.format.Row;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows that add up others, and need not be at the table's end.
 *
 * @param position the first one's
 * @param rows the values of the first few
 */
record Subtotals(long position, List<List<String>> rows) implements Serializable {
  private static final int MAX_ROWS = 100;
  private static final Pattern PLAIN_LABEL = Pattern.compile("(?i)sub-? ?total.*");

  /**
   * For a row with the label of a total and these other {@link OddRows} flags; null if it may be
   * data.
   */
  static @Nullable Subtotals of(Row row, int flags, long position) {
    int column = row.firstFilled();
    boolean isOne =
        (flags & (OddRows.LABELLED | OddRows.BREAKS | OddRows.DEVIATES)) != 0
            || PLAIN_LABEL.matcher(row.value(column).toString().strip()).matches();
    boolean hasAmount =
        row.values().stream()
            .skip(column + 1)
            .anyMatch(value -> StringUtils.containsAny(value, "0123456789"));
    return (isOne && hasAmount) ? new Subtotals(position, List.of(row.values())) : null;
  }

  static @Nullable Subtotals of(@Nullable Subtotals some, @Nullable Subtotals more) {
    if (some == null || more == null) {
      return some == null ? more : some;
    }
    return some.rows.size() == MAX_ROWS
        ? some
        : new Subtotals(
            Math.min(some.position, more.position),
            Stream.concat(some.rows.stream(), more.rows.stream()).limit(MAX_ROWS).toList());
  }
}
