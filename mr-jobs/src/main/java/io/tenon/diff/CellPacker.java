package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.Side;
import io.tenon.format.FieldValues;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.RowRequest;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.codec.NullMatcher;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the values that a row carries before its text, each after its length. First come the
 * encoded forms of the columns that have one. The values as they came follow only if they cannot be
 * found in the text again.
 */
final class CellPacker {
  /**
   * A batch of one column's keys takes tens of kilobytes, so more columns are encoded a row at a
   * time.
   */
  private static final int MAX_BATCHED = 256;

  /** Stands for a length that follows in four bytes. */
  static final int LONG_LENGTH = 0xFF;

  private final Key typed;
  private final boolean isBatched;
  private final KeyEncoder encoder;
  private final Encoded[] encoded;
  private final int[] rawColumns;
  private final BitSet tellsEmptyFromNull;
  private final NullMatcher nulls;
  private final ByteSink packed = new ByteSink();
  private final ByteSink scratch = new ByteSink();
  private final Slice part = new Slice();

  /** {@code stored} is null for the next part of the typed key. */
  private record Encoded(int column, @Nullable BiConsumer<Slice, ByteSink> stored) {}

  CellPacker(ComparedColumns compared, Key key, Side side) {
    typed = new Key(compared.parts(side, ComparedColumn::isTyped), key.nulls());
    isBatched = typed.parts().size() <= MAX_BATCHED;
    encoder = new KeyEncoder(typed);
    nulls = new NullMatcher(key.nulls());
    rawColumns = rawColumns(compared, key, side);
    tellsEmptyFromNull = compared.tellingEmptyFromNull();
    encoded =
        compared.all().stream()
            .filter(ComparedColumn::isEncoded)
            .map(
                column ->
                    new Encoded(
                        column.of(side).column(),
                        column.stored() == null ? null : column.stored().newEncoder(side)))
            .toArray(Encoded[]::new);
  }

  /** The compared columns, and then the keys. */
  static int[] rawColumns(ComparedColumns compared, Key key, Side side) {
    return Stream.concat(compared.parts(side, column -> true).stream(), key.parts().stream())
        .mapToInt(Key.Part::column)
        .toArray();
  }

  /** Under this request, a value that its type refuses makes a bad row. */
  RowRequest request(Key key, IntPredicate isWritten) {
    BitSet read = new BitSet();
    IntStream.of(rawColumns).forEach(read::set);
    return new RowRequest(
        key,
        RowRequest.KeyUse.MATCH,
        isWritten,
        null,
        typed,
        isBatched ? RowRequest.ValueForm.KEYS : RowRequest.ValueForm.DISTINCT,
        read::get,
        /* isSampledWhole= */ true);
  }

  /** For the current row. The slice is shared. */
  Slice pack(EncodedRows rows, boolean withRaw) {
    return encoded.length == 0 && !withRaw
        ? packed.clear().slice()
        : pack(rows.fields(), isBatched ? rows : null, withRaw);
  }

  /** For a sampled row, which has no text. */
  Slice pack(FieldValues row) {
    return pack(row, null, true);
  }

  private Slice pack(FieldValues row, @Nullable EncodedRows batch, boolean withRaw) {
    packed.clear();
    if (batch == null) {
      encoder.encode(row);
    }
    int next = 0;
    for (Encoded column : encoded) {
      BiConsumer<Slice, ByteSink> stored = column.stored();
      if (stored != null) {
        putStored(stored, row, column.column());
      } else {
        put(batch != null ? batch.part(next) : encodedPart(next), packed);
        next++;
      }
    }
    for (int i = 0; withRaw && i < rawColumns.length; i++) {
      put(raw(row, i), packed);
    }
    return packed.slice();
  }

  /** A string that only its quotes tell from null is carried as a mark. */
  private Slice raw(FieldValues row, int index) {
    int column = rawColumns[index];
    Slice value = row.value(column);
    if (value.isEmpty()) {
      return tellsEmptyFromNull.get(index) && row.isMarkedAsText(column)
          ? part.set(Cells.EMPTY_STRING, 0, 1)
          : value;
    }
    return value.contentEquals(Cells.DUMPED_NULL) && nulls.isProtected(row, column)
        ? part.set(Cells.PROTECTED_NULL, 0, 1)
        : value;
  }

  private void putStored(BiConsumer<Slice, ByteSink> stored, FieldValues row, int column) {
    scratch.clear();
    Slice value = row.value(column);
    if (!nulls.isNull(value) || nulls.isProtected(row, column)) {
      stored.accept(value, scratch);
    }
    put(scratch.slice(), packed);
  }

  private Slice encodedPart(int index) {
    int from = encoder.lengthOf(index);
    return part.set(
        encoder.key().bytes(), from, encoder.isNull(index) ? from : encoder.lengthOf(index + 1));
  }

  static void put(Slice value, ByteSink out) {
    out.put(Math.min(value.length(), LONG_LENGTH));
    if (value.length() >= LONG_LENGTH) {
      int at = out.extend(Integer.BYTES);
      Swar.putInt(out.bytes(), at, value.length());
    }
    out.put(value);
  }
}
