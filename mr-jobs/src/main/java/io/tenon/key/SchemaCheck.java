package io.tenon.key;

import io.tenon.format.BadValueException;
import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import java.util.function.IntFunction;

/** Checks values against the types of a schema. One for each thread. */
public final class SchemaCheck {
  private final ColumnCheck[] checks;

  /**
   * {@code checked} is from {@link KeyResolver#checkedColumns}. Dates that a file stores as dates
   * are ISO 8601 whatever the pattern.
   */
  public SchemaCheck(Columns columns, Key checked, boolean storesDates, boolean refusesRounding) {
    NullMatcher nulls = new NullMatcher(checked.nulls());
    KeySlots scratch = new KeySlots();
    checks =
        checked.parts().stream()
            .map(
                part ->
                    new ColumnCheck(
                        part,
                        columns.get(part.column()),
                        nulls,
                        storesDates,
                        refusesRounding,
                        scratch))
            .toArray(ColumnCheck[]::new);
  }

  /** Throws {@link BadValueException} for the first value that its type refuses. */
  public void check(FieldValues row) {
    for (ColumnCheck check : checks) {
      BadValueException refusal = check.refusalOf(row.value(check.column()).trim());
      if (refusal != null) {
        throw refusal;
      }
    }
  }

  /**
   * Whether every row of a batch passes. {@code columns} must always give the same values for a
   * column.
   */
  public boolean passesAll(IntFunction<ColumnValues> columns) {
    for (ColumnCheck check : checks) {
      if (!check.passesAll(columns.apply(check.column()))) {
        return false;
      }
    }
    return true;
  }
}
