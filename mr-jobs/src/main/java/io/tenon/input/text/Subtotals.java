package io.tenon.input.text;

import io.tenon.format.Row;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The first few rows that add up others or give a balance, and need not be at the table's end. */
record Subtotals(List<Found> rows) implements Serializable {
  static final Subtotals NONE = new Subtotals(List.of());

  private static final int MAX_ROWS = 100;
  private static final Pattern PLAIN_LABEL = Pattern.compile("(?i)sub-? ?total.*");

  record Found(long position, List<String> values) implements Serializable {}

  /**
   * Adds a row with the label of a total and these other {@link OddRows} flags, unless it may be
   * data.
   */
  Subtotals plus(Row row, int flags, long position) {
    int column = row.firstFilled();
    boolean isOne =
        (flags & (OddRows.LABELLED | OddRows.BREAKS | OddRows.DEVIATES)) != 0
            || PLAIN_LABEL.matcher(row.value(column).toString().strip()).matches();
    boolean hasAmount =
        row.values().stream()
            .skip(column + 1)
            .anyMatch(value -> StringUtils.containsAny(value, "0123456789"));
    return (isOne && hasAmount) ? plus(List.of(new Found(position, row.values()))) : this;
  }

  Subtotals plus(List<Found> more) {
    return (more.isEmpty() || rows.size() == MAX_ROWS)
        ? this
        : new Subtotals(Stream.concat(rows.stream(), more.stream()).limit(MAX_ROWS).toList());
  }

  List<List<String>> values() {
    return rows.stream().map(Found::values).toList();
  }
}
