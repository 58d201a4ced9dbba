package io.tenon.key;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.FieldValues;
import io.tenon.format.RowGrid;
import io.tenon.key.codec.ColumnCodec;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.KeyType;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The keys of a batch of rows. Nearly all are encoded a column at a time. A key with a null, a
 * placeholder or an unusual value is left to a {@link KeyEncoder}, which knows every rule.
 */
public final class KeyBatch {
  /**
   * All slots are as large as the longest key could be, so a batch with a longer key is left to the
   * encoder.
   */
  private static final int MAX_SLOT_BYTES = 4096;

  /** Each part takes some 20 KB here, and a key may have all columns of a very wide table. */
  private static final int MAX_PARTS = 64;

  private final Key.Part[] parts;
  private final ColumnCodec[][] codecs;
  private final boolean hasColumnCodecs;
  private final KeyEncoder encoder;
  private final NullMatcher nulls;
  private final KeySlots slots = new KeySlots();
  private final boolean[] hasNull = new boolean[RowGrid.MAX_ROWS];

  /** Where each part of each key ends. */
  private final int[][] partEnds;

  public KeyBatch(Key key) {
    parts = key.parts().toArray(new Key.Part[0]);
    codecs = new ColumnCodec[parts.length <= MAX_PARTS ? parts.length : 0][];
    Arrays.setAll(
        codecs, part -> parts[part].format().newColumnCodecs().toArray(new ColumnCodec[0]));
    hasColumnCodecs =
        parts.length <= MAX_PARTS && Stream.of(codecs).allMatch(own -> own.length > 0);
    encoder = new KeyEncoder(key);
    nulls = new NullMatcher(key.nulls());
    partEnds = new int[codecs.length][RowGrid.MAX_ROWS];
  }

  /** Starts a batch with no key encoded. */
  public void deferAll(int rows) {
    slots.reset(rows, 0);
    Arrays.fill(slots.deferred, 0, rows, true);
  }

  /** Starts a batch. {@code columns} must always give the same values for a column. */
  public void encodeUsual(int rows, IntFunction<ColumnValues> columns) {
    long slotBytes = hasColumnCodecs ? 1 : Long.MAX_VALUE;
    for (int part = 0; hasColumnCodecs && part < parts.length; part++) {
      for (ColumnCodec codec : codecs[part]) {
        slotBytes +=
            codec.maxBytes(
                Math.min(columns.apply(parts[part].column()).maxLength(), MAX_SLOT_BYTES));
      }
    }
    if (slotBytes > MAX_SLOT_BYTES) {
      deferAll(rows);
      return;
    }
    slots.reset(rows, (int) slotBytes);
    Arrays.fill(hasNull, 0, rows, false);
    for (int part = 0; part < parts.length; part++) {
      ColumnValues values = columns.apply(parts[part].column());
      screen(values, parts[part].untyped(), parts[part].format().type() == KeyType.ALPHA);
      for (ColumnCodec codec : codecs[part]) {
        codec.encodeAll(values, slots);
      }
      if (parts[part].spec().descending()) {
        invert(part == 0 ? slots.starts : partEnds[part - 1], rows);
      }
      System.arraycopy(slots.ends, 0, partEnds[part], 0, rows);
    }
    if (parts.length > 0) {
      avoidPlaceholderMark(rows);
    }
  }

  /**
   * Starts a batch, and encodes only the first {@code count} of the {@code chosen} rows, which must
   * ascend. The keys of the other rows are left to {@link #encode}.
   */
  public void encodeUsual(int rows, IntFunction<ColumnValues> columns, int[] chosen, int count) {
    if (count == rows) {
      encodeUsual(rows, columns);
      return;
    }
    encodeUsual(count, column -> columns.apply(column).select(chosen, count));
    boolean[] deferred = slots.deferred;
    Arrays.fill(deferred, count, rows, true);
    Arrays.fill(hasNull, 0, rows, false);
    for (int place = count - 1; place >= 0; place--) {
      int row = chosen[place];
      boolean isDeferred = deferred[place];
      deferred[place] = true;
      deferred[row] = isDeferred;
      slots.starts[row] = slots.starts[place];
      slots.ends[row] = slots.ends[place];
      for (int[] ends : partEnds) {
        ends[row] = ends[place];
      }
    }
  }

  private void screen(ColumnValues values, boolean untyped, boolean keepsPadding) {
    byte[] bytes = values.bytes();
    for (int row = 0; row < values.size(); row++) {
      int start = values.start(row);
      int end = values.end(row);
      if (start == end
          || (nulls.mayStartWith(bytes[start]) && nulls.isNull(values.get(row)))
          || (untyped
              && Placeholders.mayInclude(bytes, start, end)
              && Placeholders.includes(values.get(row)))
          || (keepsPadding && values.wasPadded(row))) {
        slots.deferred[row] = true;
      }
    }
  }

  private void invert(int[] starts, int rows) {
    byte[] bytes = slots.bytes();
    for (int row = 0; row < rows; row++) {
      Swar.invert(bytes, starts[row], slots.ends[row]);
    }
  }

  private void avoidPlaceholderMark(int rows) {
    byte[] bytes = slots.bytes();
    for (int row = 0; row < rows; row++) {
      if (!slots.deferred[row] && bytes[slots.ends[row] - 1] == KeyEncoder.PLACEHOLDER_MARK) {
        bytes[slots.ends[row]++] = 0;
      }
    }
  }

  /** Whether the row's key is not one of the usual, and so must be {@link #encode encoded}. */
  public boolean isDeferred(int row) {
    return slots.deferred[row];
  }

  /** Marks each row whose key {@link #isDeferred is left to the encoder}, and clears no mark. */
  public void markDeferred(boolean[] marks, int rows) {
    for (int row = 0; row < rows; row++) {
      marks[row] |= slots.deferred[row];
    }
  }

  /** Encodes one row's key by the whole rule, or throws {@link BadValueException}. */
  public Slice encode(int row, FieldValues values) {
    slots.replace(row, encoder.encode(values));
    hasNull[row] = encoder.hasNull();
    return get(row);
  }

  /** A row's key, in a slice that the next call moves. */
  public Slice get(int row) {
    return slots.get(row);
  }

  public boolean hasNull(int row) {
    return hasNull[row];
  }

  /** How many bytes the first parts of a usual key take. */
  public int lengthOf(int row, int partCount) {
    return partCount == 0 ? 0 : partEnds[partCount - 1][row] - slots.starts[row];
  }
}
