package io.tenon.pig.relation;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.Row;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.UsageException;
import java.util.Arrays;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/**
 * All of a row's values in one field, which Pig moves several times as fast as a field for each.
 * Each value follows a number that is 0 for null, 1 for a protected {@code \N}, and else two more
 * than its length.
 */
public final class PackedRow {
  /** A number this large or larger is written as this byte, and then in four more bytes. */
  private static final int LONG_VALUE = 0xFF;

  /** The value of a {@code \N} that is text, and no null. */
  public static final Slice PROTECTED_NULL = Slice.of(NullMatcher.DUMPED_NULL);

  private static final int NULL = 0;
  private static final int PROTECTED = 1;
  private static final int EMPTY = 2;

  private final ByteSink packed = new ByteSink();

  public static UsageException misuse() {
    return new UsageException(
        "rows that are loaded with --packed can only pass through Tenon's joins, sorts and"
            + " partitionings to DelimitedStorer; take --packed out of the LOAD");
  }

  /** An empty field is null, and {@code ""} is the empty string. */
  public DataByteArray pack(Row row) {
    packed.clear();
    for (int column = 0; column < row.size(); column++) {
      Slice value = row.value(column);
      if (value.length() == 2 && row.isQuoted(column) && value.compare(PROTECTED_NULL) == 0) {
        packed.put(PROTECTED);
        continue;
      }
      int number = value.isEmpty() && !row.isQuoted(column) ? NULL : value.length() + EMPTY;
      packed.put(Math.min(number, LONG_VALUE));
      if (number >= LONG_VALUE) {
        packed.putBigEndian(Integer.reverseBytes(number), Integer.BYTES);
      }
      packed.put(value);
    }
    return new DataByteArray(packed.slice().toArray());
  }

  /**
   * Sets {@code count} values from {@code first} on. Each becomes null, {@link #PROTECTED_NULL}, or
   * the slice with its index, which then points into the row.
   */
  public static void unpack(
      @Nullable DataByteArray row,
      int first,
      int count,
      Slice[] slices,
      @Nullable Object[] values) {
    if (row == null) {
      Arrays.fill(values, first, first + count, null);
      return;
    }
    byte[] bytes = row.get();
    int at = 0;
    for (int column = first; column < first + count; column++) {
      int number = bytes[at++] & 0xFF;
      if (number == LONG_VALUE) {
        number = Swar.getInt(bytes, at);
        at += Integer.BYTES;
      }
      if (number < EMPTY) {
        values[column] = number == NULL ? null : PROTECTED_NULL;
      } else {
        values[column] = slices[column].set(bytes, at, at + number - EMPTY);
        at += number - EMPTY;
      }
    }
  }
}
