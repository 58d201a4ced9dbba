package io.tenon.shaping;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.ColumnValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shapes single rows, for samples and messages. A value that cannot be derived is null. */
public final class RowShaper {
  private final int width;
  private final Shaper shaper;
  private final Map<Integer, ColumnValues> columns = new HashMap<>();
  private FieldValues stored = column -> new Slice();

  public RowShaper(Shaping shaping) {
    width = shaping.columns().storedSize() + shaping.derived().size();
    shaper = new Shaper(shaping, new OneRow());
  }

  /** The row with its derived values, valid until the next call. Null if it is filtered. */
  public @Nullable FieldValues shape(FieldValues row, String fileName) {
    stored = row;
    shaper.shape(Slice.of(fileName));
    return shaper.filtered()[0] ? null : shaper.row(0);
  }

  /** Whether the last row would be bad, unless it was filtered. */
  public boolean refuses() {
    return shaper.refusesAny();
  }

  /** The row and its derived values as text, whether it is filtered or not. */
  public List<String> withDerived(List<String> row, String fileName) {
    if (row.size() == width) {
      return row;
    }
    shape(FieldValues.of(row), fileName);
    return IntStream.range(0, width)
        .mapToObj(column -> shaper.row(0).value(column).toString())
        .toList();
  }

  private final class OneRow implements Batch {
    @Override
    public int size() {
      return 1;
    }

    @Override
    public ColumnValues column(int column) {
      ColumnValues values = columns.computeIfAbsent(column, unused -> new ColumnValues());
      values.fill(this::row, 1, column);
      return values;
    }

    @Override
    public FieldValues row(int row) {
      return stored;
    }
  }
}
