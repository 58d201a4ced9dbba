package io.tenon.input.text;

import io.tenon.format.Columns;
import io.tenon.format.Row;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.text.ListSyntax;
import java.io.Serializable;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The first row that adds up others, and need not be at the table's end.
 *
 * @param label null if such rows differ in it, or in its column
 */
record Subtotal(long position, int column, @Nullable String label) implements Serializable {
  private static final Pattern PLAIN_LABEL = Pattern.compile("(?i)sub-? ?total.*");

  /**
   * For a row with the label of a total and these other {@link OddRows} flags; null if it may be
   * data.
   */
  static @Nullable Subtotal of(Row row, int flags, long position) {
    int column = row.firstFilled();
    String label = row.value(column).toString().strip();
    boolean isOne =
        (flags & (OddRows.LABELLED | OddRows.BREAKS)) != 0 || PLAIN_LABEL.matcher(label).matches();
    boolean hasAmount =
        row.values().stream()
            .skip(column + 1)
            .anyMatch(value -> StringUtils.containsAny(value, "0123456789"));
    return (isOne && hasAmount) ? new Subtotal(position, column, label) : null;
  }

  static @Nullable Subtotal first(@Nullable Subtotal one, @Nullable Subtotal later) {
    if (one == null || later == null) {
      return one == null ? later : one;
    }
    boolean areAlike = one.column == later.column && Objects.equals(one.label, later.label);
    return areAlike ? one : new Subtotal(one.position, one.column, null);
  }

  /** Null if a condition on its column may leave it out already. */
  OddRowQuestions.@Nullable Doubt doubtIn(TextTable table) {
    String name = table.columns().get(column).name();
    if (table.options().conditions().stream()
        .anyMatch(condition -> Columns.fold(condition.key().column()).equals(Columns.fold(name)))) {
      return null;
    }
    return new OddRowQuestions.Doubt(
        position,
        "this is a subtotal among the rows",
        label == null
            ? null
            : Answer.of(
                Setting.WHERE,
                ListSyntax.quote(name) + "!=" + ListSyntax.quote(label),
                "to leave such rows out"),
        Answer.of(Setting.FOOTER, 0, "if all are data"));
  }
}
