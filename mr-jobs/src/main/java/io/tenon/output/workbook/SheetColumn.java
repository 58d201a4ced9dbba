package io.tenon.output.workbook;

import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.NullMatcher;
import io.tenon.output.sink.ColumnHint;
import io.tenon.spec.KeyType;
import io.tenon.text.TextWidth;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Types a column as a whole: it sees every value before it is asked about any. */
final class SheetColumn {
  static final int MIN_WIDTH = 8;
  private static final int MAX_WIDTH = 60;
  private static final char FIRST_WIDE = '\u1100';

  /** Room for bold letters and a filter's button. */
  private static final int HEADER_ROOM = 3;

  /** What a failed formula leaves. */
  private static final Pattern ERROR =
      Pattern.compile("#(N/A|(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC)!|NAME\\?)");

  private final NullMatcher nulls;
  private @Nullable NumberColumn numbers;
  private @Nullable DateColumn dates;
  private int width;

  SheetColumn(ColumnHint hint, String name) {
    nulls = new NullMatcher(hint.nulls());
    ValueFormat format =
        hint.format() == null && hint.hasDateCells()
            ? ValueFormat.of(KeyType.DATE, "")
            : hint.format();
    dates = format != null && format.type() == KeyType.DATE ? new DateColumn(format) : null;
    numbers = hint.is(KeyType.DATE) || hint.is(KeyType.TEXT) ? null : new NumberColumn(hint);
    width = Math.max(MIN_WIDTH, TextWidth.of(name) + HEADER_ROOM);
  }

  private boolean isNull(String value) {
    return nulls.isNull(Slice.of(value).trim())
        || (value.startsWith("#") && ERROR.matcher(value).matches());
  }

  void add(String value) {
    // No character is wider than two.
    if (width < MAX_WIDTH
        && (value.length() > width || (2 * value.length() > width && mayHaveWide(value)))) {
      width = Math.max(width, value.lines().mapToInt(TextWidth::of).max().orElse(0));
    }
    if (numbers != null && !isNull(value) && !numbers.add(value)) {
      numbers = null;
    }
    if (dates != null && !isNull(value) && !dates.add(value)) {
      dates = null;
    }
  }

  private static boolean mayHaveWide(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (value.charAt(i) >= FIRST_WIDE) {
        return true;
      }
    }
    return false;
  }

  /** The width is in characters. */
  int width() {
    return Math.min(Math.max(width, dates == null ? 0 : dates.format().length()), MAX_WIDTH) + 2;
  }

  /** Null if it is to be text, as a spelling of null is even among numbers. */
  @Nullable NumberCell numberOf(String value) {
    if (numbers != null && numbers.fitsAll()) {
      return isNull(value) ? null : numbers.cellOf(value);
    }
    return dates == null || isNull(value) ? null : dates.cellOf(value);
  }
}
