package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.Side;
import io.tenon.format.OutputDialect;
import io.tenon.key.Key;
import io.tenon.key.codec.NullMatcher;
import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The compared values and the keys of one row, found among those that a {@link CellPacker} made and
 * in its text. Columns are numbered as {@link CellPacker#rawColumns} has them. The slices are
 * shared.
 */
final class Cells {
  private static final int NOT_ENCODED = -1;

  /**
   * What an empty string is carried and compared as, where it is not null. UTF-8 has no such byte.
   */
  static final byte[] EMPTY_STRING = {(byte) 0xFF};

  /** What the string {@code \N} is carried as, where a bare one is null. */
  static final byte[] PROTECTED_NULL = {(byte) 0xFE};

  static final byte[] DUMPED_NULL = Slice.of(NullMatcher.DUMPED_NULL).toArray();

  private final byte delimiter;

  /** The quote, if it is one byte; else a number that no byte is. */
  private final int quote;

  private final NullMatcher nulls;
  private final boolean isOnlyBare;
  private final int[] rawColumns;

  /** For each compared column, its place among the carried values. */
  private final int[] slots;

  private final int encodedCount;
  private final BitSet tellsEmptyFromNull;

  /** Whether the last raw value had quotes. It is known only of those that look like null. */
  private boolean wasQuoted;

  /** Where each carried value starts and ends. */
  private final int[] carriedBounds;

  /** Where each field of the text starts, as far as they have been found. */
  private final int[] fieldStarts;

  private int foundFields;
  private final Slice text = new Slice();
  private byte[] carriedBytes = new byte[0];
  private boolean carriesRaw;
  private final Slice value = new Slice();
  private final ByteSink undoubled = new ByteSink(0);
  private final ByteSink joined = new ByteSink();

  Cells(ComparedColumns compared, Key key, Side side, OutputDialect dialect) {
    delimiter = Slice.of(dialect.delimiter()).bytes()[0];
    quote = Slice.of(dialect.quote()).length() == 1 ? dialect.quote().charAt(0) : Integer.MAX_VALUE;
    nulls = new NullMatcher(key.nulls());
    isOnlyBare = key.nulls().isOnlyBare();
    rawColumns = CellPacker.rawColumns(compared, key, side);
    slots = new int[compared.size()];
    int encoded = 0;
    for (int column = 0; column < slots.length; column++) {
      slots[column] = compared.all().get(column).isEncoded() ? encoded++ : NOT_ENCODED;
    }
    encodedCount = encoded;
    tellsEmptyFromNull = compared.tellingEmptyFromNull();
    carriedBounds = new int[2 * (encodedCount + rawColumns.length)];
    fieldStarts = new int[IntStream.of(rawColumns).max().orElse(0) + 2];
  }

  Cells moveTo(Slice carried, boolean withRaw, Slice rowText) {
    byte[] bytes = carried.bytes();
    if (carriedBytes != bytes) {
      carriedBytes = bytes;
    }
    carriesRaw = withRaw;
    for (int at = carried.from(), bound = 0; at < carried.to(); bound += 2) {
      int length = bytes[at++] & 0xFF;
      if (length == CellPacker.LONG_LENGTH) {
        length = Swar.getInt(bytes, at);
        at += Integer.BYTES;
      }
      carriedBounds[bound] = at;
      at += length;
      carriedBounds[bound + 1] = at;
    }
    text.set(rowText.bytes(), rowText.from(), rowText.to());
    fieldStarts[0] = text.from();
    foundFields = 0;
    return this;
  }

  /** The bytes that equal values of a compared column share; empty for a null. */
  Slice compared(int column) {
    boolean isEncoded = slots[column] != NOT_ENCODED;
    Slice own = isEncoded ? carried(slots[column]) : raw(column);
    if (isEncoded ? !own.isEmpty() : !isNull(own)) {
      return own;
    }
    int length = isBlankString(column) ? EMPTY_STRING.length : 0;
    return value.set(EMPTY_STRING, 0, length);
  }

  /** Whether the value is the empty string, in a column where that is not null. */
  boolean isEmptyString(int column) {
    return tellsEmptyFromNull.get(column) && raw(column).isEmpty() && wasQuoted;
  }

  /** For a value that its type has made nothing of. Unless it is null, it is the empty string. */
  private boolean isBlankString(int column) {
    if (!tellsEmptyFromNull.get(column)) {
      return false;
    }
    Slice raw = raw(column);
    return raw.isEmpty() ? wasQuoted : !isNull(raw) && !nulls.isNullField(raw, true);
  }

  /** Whether it is a string that a key would take for null, given only its text. */
  boolean passesForNull(int column) {
    return needsQuotes(column) || (isBlankString(column) && raw(column).trim().isEmpty());
  }

  /** Whether it is a string that would be null without its quotes. */
  private boolean needsQuotes(int column) {
    return isEmptyString(column) || (nulls.isNull(raw(column)) && !isNull(raw(column)));
  }

  /** A value for a reader, to whom a string must not look like null. */
  String shown(int column) {
    return needsQuotes(column) ? "\"" + raw(column) + "\"" : raw(column).toString();
  }

  /** Whether a value is null. It must be the one that {@link #raw} has returned last. */
  boolean isNull(Slice raw) {
    return raw.isEmpty()
        || (nulls.mayStartWith(raw.bytes()[raw.from()])
            && ((isOnlyBare && wasQuoted) ? nulls.isEmptyOrGiven(raw) : nulls.isNull(raw)));
  }

  /** The {@link #compared} bytes of all columns, each after its length. */
  Slice allCompared() {
    joined.clear();
    for (int column = 0; column < slots.length; column++) {
      CellPacker.put(compared(column), joined);
    }
    return joined.slice();
  }

  /** A value as it came, without its quotes. */
  Slice raw(int column) {
    if (carriesRaw) {
      Slice own = carried(encodedCount + column);
      wasQuoted =
          own.length() == 1
              && (own.contentEquals(EMPTY_STRING) || own.contentEquals(PROTECTED_NULL));
      return wasQuoted
          ? value.set(DUMPED_NULL, 0, own.contentEquals(EMPTY_STRING) ? 0 : DUMPED_NULL.length)
          : own;
    }
    int field = rawColumns[column];
    if (field >= foundFields) {
      findFields(field + 1);
    }
    byte[] bytes = text.bytes();
    int from = fieldStarts[field];
    int to = fieldStarts[field + 1] - 1;
    wasQuoted = from < to && bytes[from] == quote;
    return wasQuoted ? unquoted(bytes, from + 1, to - 1) : value.set(bytes, from, to);
  }

  /** The values of its keys, for a reader. */
  String keyText() {
    return IntStream.range(slots.length, rawColumns.length)
        .mapToObj(column -> raw(column).toString())
        .collect(Collectors.joining(", "));
  }

  private Slice carried(int slot) {
    return value.set(carriedBytes, carriedBounds[2 * slot], carriedBounds[2 * slot + 1]);
  }

  private void findFields(int count) {
    byte[] bytes = text.bytes();
    int end = text.to();
    int at = fieldStarts[foundFields];
    while (foundFields < count) {
      while (at < end && bytes[at] == quote) {
        at = Swar.indexOf(bytes, at + 1, end, (byte) quote) + 1;
      }
      at = Math.max(at, Swar.indexOf(bytes, at, end, delimiter)) + 1;
      fieldStarts[++foundFields] = at;
    }
  }

  private Slice unquoted(byte[] bytes, int from, int to) {
    if (Swar.indexOf(bytes, from, to, (byte) quote) == to) {
      return value.set(bytes, from, to);
    }
    undoubled.clear();
    for (int at = from; at < to; ) {
      int next = Swar.indexOf(bytes, at, to, (byte) quote);
      undoubled.put(bytes, at, Math.min(next + 1, to));
      at = next + 2;
    }
    return undoubled.slice();
  }
}
