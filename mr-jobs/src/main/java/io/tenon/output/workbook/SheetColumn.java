package io.tenon.output.workbook;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.KeyType;
import io.tenon.text.TextWidth;
import org.jspecify.annotations.Nullable;

/** Types a column as a whole: it sees every value before it is asked about any. */
final class SheetColumn {
  private static final int MIN_WIDTH = 8;
  private static final int MAX_WIDTH = 60;

  /** Room for bold letters and a filter's button. */
  private static final int HEADER_ROOM = 3;

  private final NullMatcher nulls;
  private @Nullable Amounts amounts;
  private @Nullable Dates dates;
  private int width = MIN_WIDTH;

  SheetColumn(ColumnHint hint, String name) {
    nulls = new NullMatcher(hint.nulls());
    dates = hint.is(KeyType.DATE) ? new Dates(requireNonNull(hint.format())) : null;
    amounts = dates != null || hint.is(KeyType.TEXT) ? null : new Amounts(hint);
    width = Math.max(width, TextWidth.of(name) + HEADER_ROOM);
  }

  private boolean isNull(String value) {
    return nulls.isNull(Slice.of(value).trim());
  }

  void add(String value) {
    // No character is wider than two.
    if (width < MAX_WIDTH && 2 * value.length() > width) {
      width = Math.max(width, value.lines().mapToInt(TextWidth::of).max().orElse(0));
    }
    if (amounts != null && !isNull(value)) {
      amounts.add(value);
      amounts = amounts.isRuledOut() ? null : amounts;
    }
    if (dates != null && !isNull(value)) {
      dates.add(value);
      dates = dates.fitsAll() ? dates : null;
    }
  }

  /** In characters. */
  int width() {
    return Math.min(Math.max(width, dates == null ? 0 : dates.format().length()), MAX_WIDTH) + 2;
  }

  /** Null if it is to be text, as a spelling of null is even among numbers. */
  @Nullable NumberCell numberOf(String value) {
    if (dates != null) {
      return isNull(value) ? null : dates.cellOf(value);
    }
    return amounts == null || !amounts.fitsAll() || isNull(value) ? null : amounts.cellOf(value);
  }
}
