package io.tenon.shaping;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.format.RowGrid;
import io.tenon.key.codec.ColumnValues;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Applies a {@link Shaping} to one batch after another, and is then that batch with its derived
 * columns. A row that fails a condition is filtered, even if another condition or a derived column
 * cannot read it. Only a total makes such a row bad, since the sum read needs its value.
 */
public final class Shaper implements Batch {
  private final Batch stored;
  private final int storedSize;
  private final DerivedValues[] derived;
  private final ConditionCheck[] conditions;
  private final NumberReader[] totals;
  private final boolean[] filtered = new boolean[RowGrid.MAX_ROWS];
  private final Refusals refusals = new Refusals();
  private final Refusals none = new Refusals();
  private final Refusals unsummed = new Refusals();
  private final WholeRow wholeRow = new WholeRow();

  /** {@code stored} has the input's own columns of whichever batch is the current one. */
  public Shaper(Shaping shaping, Batch stored) {
    this.stored = stored;
    storedSize = shaping.columns().storedSize();
    derived = shaping.derived().stream().map(DerivedValues::new).toArray(DerivedValues[]::new);
    conditions =
        shaping.conditions().stream().map(ConditionCheck::new).toArray(ConditionCheck[]::new);
    totals = NumberReader.of(shaping.totals());
  }

  /** Shapes the current batch, which is from this file. */
  public void shape(Slice fileName) {
    refusals.clear();
    for (DerivedValues column : derived) {
      column.refusals.clear();
      column.sources().parts().forEach(part -> column.refusals.addAll(refusalsOf(part.column())));
      column.make(this, fileName);
      refusals.addAll(column.refusals);
    }
    Arrays.fill(filtered, 0, size(), false);
    for (ConditionCheck condition : conditions) {
      condition.apply(this, refusalsOf(condition.column), filtered, refusals);
    }
    unsummed.clear();
    for (NumberReader total : totals) {
      unsummed.addAll(refusalsOf(total.column()));
      total.read(this, unsummed);
    }
    for (int row = 0; !unsummed.isEmpty() && row < size(); row++) {
      filtered[row] &= unsummed.of(row) == null;
    }
    refusals.addAll(unsummed);
  }

  private Refusals refusalsOf(int column) {
    return column < storedSize ? none : derived[column - storedSize].refusals;
  }

  /** For each row, whether a condition has filtered it out. */
  public boolean[] filtered() {
    return filtered;
  }

  public boolean refusesAny() {
    return !refusals.isEmpty();
  }

  /** Why a row is bad, unless it is filtered; null if it is not. */
  public @Nullable BadValueException refusalOf(int row) {
    return refusals.of(row);
  }

  /**
   * Fills {@code amounts} with a row's values for the totals. One that could not be read is zero.
   */
  public Amounts amountsOf(int row, Amounts amounts) {
    for (int total = 0; total < totals.length; total++) {
      amounts.set(total, totals[total].numbers, row);
    }
    return amounts;
  }

  @Override
  public int size() {
    return stored.size();
  }

  @Override
  public ColumnValues column(int column) {
    return column < storedSize ? stored.column(column) : derived[column - storedSize].values;
  }

  @Override
  public FieldValues row(int row) {
    if (derived.length == 0) {
      return stored.row(row);
    }
    wholeRow.row = row;
    return wholeRow;
  }

  private final class WholeRow implements FieldValues {
    private int row;

    @Override
    public Slice value(int field) {
      return field < storedSize ? stored.row(row).value(field) : column(field).get(row);
    }

    @Override
    public boolean isMarkedAsText(int field) {
      return field < storedSize && stored.row(row).isMarkedAsText(field);
    }
  }
}
