package io.tenon.shaping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.RowGrid;
import io.tenon.key.Key;
import io.tenon.key.KeyBatch;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.Condition;
import io.tenon.spec.KeyType;
import org.jspecify.annotations.Nullable;

/** Holds each row of a batch against one condition. Values compare as the bytes of a key do. */
final class ConditionCheck {
  final int column;

  private final Condition.Operator operator;
  private final Slice bound;

  /** Whether a value below, at or above the bound passes. A branch could not be predicted. */
  private final boolean[] passingOrders;

  private final boolean isGuessed;
  private final KeyBatch keys;
  private final NullMatcher nulls;
  private final @Nullable RegexSearch search;

  /** The rows that no earlier condition has filtered. */
  private final int[] open = new int[RowGrid.MAX_ROWS];

  ConditionCheck(RowCondition condition) {
    Condition spec = condition.spec();
    Key.Part part = condition.key().parts().get(0);
    column = part.column();
    operator = spec.operator();
    passingOrders = new boolean[] {operator.passes(-1), operator.passes(0), operator.passes(1)};
    bound = Slice.of(condition.bound().getBytes(ISO_8859_1));
    isGuessed = spec.key().type() == KeyType.UNTYPED;
    keys = new KeyBatch(condition.key());
    nulls = new NullMatcher(condition.key().nulls());
    search =
        operator.takesExpression()
            ? new RegexSearch(
                spec.value(), spec.key().type() == KeyType.NOCASE, /* takesGroup= */ false)
            : null;
  }

  /**
   * Marks the rows that fail it. It says nothing of those that lack their value because of {@code
   * unmade}, and adds those whose value it cannot read to {@code refusals}.
   */
  void apply(Batch batch, Refusals unmade, boolean[] filtered, Refusals refusals) {
    int count = findOpen(batch.size(), filtered);
    if (search == null) {
      keys.encodeUsual(batch.size(), batch::column, open, count);
      count = unmade.isEmpty() ? judgeUsual(count, filtered) : count;
    }
    ColumnValues values = batch.column(column);
    for (int place = 0; place < count; place++) {
      int row = open[place];
      if (unmade.of(row) == null) {
        filtered[row] =
            search != null
                ? holdsMatch(values.get(row), search) == (operator == Condition.Operator.LACKS)
                : !passesUnusual(batch, row, refusals);
      }
    }
  }

  private boolean holdsMatch(Slice value, RegexSearch expression) {
    return !nulls.isNull(value) && expression.in(value) != null;
  }

  private int findOpen(int rows, boolean[] filtered) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
      open[count] = row;
      count += filtered[row] ? 0 : 1;
    }
    return count;
  }

  /** Returns how many rows stay open, since their keys are unusual. */
  private int judgeUsual(int count, boolean[] filtered) {
    int stillOpen = 0;
    for (int place = 0; place < count; place++) {
      int row = open[place];
      if (keys.isDeferred(row)) {
        open[stillOpen++] = row;
      } else {
        filtered[row] = !passes(keys.get(row));
      }
    }
    return stillOpen;
  }

  private boolean passesUnusual(Batch batch, int row, Refusals refusals) {
    try {
      Slice key = keys.encode(row, batch.row(row));
      return keys.hasNull(row)
          ? (operator == Condition.Operator.NOT_EQUAL ? !bound.isEmpty() : bound.isEmpty())
          : passes(key);
    } catch (BadValueException e) {
      refusals.add(
          row,
          isGuessed
              ? e.withAdvice(
                  (e.advice().isEmpty() ? "" : e.advice() + "; ")
                      + "--where compares text after COLUMN:text")
              : e);
      return true;
    }
  }

  private boolean passes(Slice key) {
    return passingOrders[Integer.signum(key.compare(bound)) + 1];
  }
}
