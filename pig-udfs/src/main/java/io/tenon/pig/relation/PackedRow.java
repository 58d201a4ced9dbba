package io.tenon.pig.relation;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.Row;
import io.tenon.spec.UsageException;
import java.util.Arrays;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/**
 * All of a row's values in one field, which Pig moves several times as fast as a field for each.
 * Each value follows a number that is 0 for null, and else one more than its length.
 */
public final class PackedRow {
  /** A number from this one on takes four more bytes. */
  private static final int LONG_VALUE = 0xFF;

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
      int number = value.isEmpty() && !row.isQuoted(column) ? 0 : value.length() + 1;
      packed.put(Math.min(number, LONG_VALUE));
      if (number >= LONG_VALUE) {
        packed.putBigEndian(Integer.reverseBytes(number), Integer.BYTES);
      }
      packed.put(value);
    }
    return new DataByteArray(packed.slice().toArray());
  }

  /**
   * Sets so many of the values from {@code first} on, each to null or to its own one of the slices.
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
      values[column] = number == 0 ? null : slices[column].set(bytes, at, at + number - 1);
      at += Math.max(number - 1, 0);
    }
  }
}
