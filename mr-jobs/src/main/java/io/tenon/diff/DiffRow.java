package io.tenon.diff;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.format.FieldValues;
import io.tenon.format.OutputDialect;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A view of one side's row in a diff. Its payload is its compared values, its text, its trailer and
 * the length of the values. Where the values are simply the fields of the text, they are left out,
 * and found again only if the text differs from its partner's.
 */
final class DiffRow implements FieldValues {
  private static final int IN_TEXT = -1;

  private final ProjectedRow row;
  private final KeyEncoder encoder;
  private final byte delimiter;

  /** The quote, if it is one byte; else a number that no byte is. */
  private final int quote;

  private final int[] fieldStarts;
  private final ByteSink undoubled = new ByteSink(0);
  private final Slice part = new Slice();
  private final Slice values = new Slice();
  private int[] trailer = new int[0];
  private final ByteSink packed = new ByteSink();
  private Entry entry = new Entry();

  DiffRow(DiffJob.Spec spec, Side side, Task task) {
    OutputDialect dialect = task.output().dialect();
    row = spec.layout().newRow(side, task.input().newAmounts(side.index()));
    Key compared = spec.compared().of(side);
    encoder = new KeyEncoder(compared);
    delimiter = Slice.of(dialect.delimiter()).bytes()[0];
    quote = Slice.of(dialect.quote()).length() == 1 ? dialect.quote().charAt(0) : Integer.MAX_VALUE;
    fieldStarts = new int[compared.parts().stream().mapToInt(Key.Part::column).max().orElse(0) + 2];
  }

  /** Adds the row that has just been read. {@code carried} is null if its text has the values. */
  void addTo(BlockWriter blocks, int bucket, Slice key, EncodedRows rows, @Nullable Slice carried)
      throws IOException {
    int[] own = row.view(rows).trailer();
    if (trailer.length != own.length + 1) {
      trailer = new int[own.length + 1];
    }
    System.arraycopy(own, 0, trailer, 0, own.length);
    trailer[trailer.length - 1] = carried == null ? IN_TEXT : carried.length();
    if (carried != null) {
      packed.clear().put(carried);
      packed.put(row.text());
    }
    blocks.add(bucket, key, row.position(), carried == null ? row.text() : packed.slice(), trailer);
  }

  DiffRow view(Entry other) {
    if (entry != other) {
      entry = other;
    }
    return this;
  }

  private int carriedBytes() {
    return Swar.getInt(entry.payload().bytes(), entry.payload().to() - Integer.BYTES);
  }

  ProjectedRow text() {
    Slice payload = entry.payload();
    int from = payload.from() + Math.max(carriedBytes(), 0);
    part.set(payload.bytes(), from, payload.to() - Integer.BYTES);
    return row.view(part, entry.position());
  }

  Amounts amounts() {
    return row.hasAmounts() ? text().amounts() : row.amounts();
  }

  /** Whether both have their values in the same text. */
  boolean hasTextOf(DiffRow other) {
    return carriedBytes() == IN_TEXT
        && other.carriedBytes() == IN_TEXT
        && text().text().contentEquals(other.text().text());
  }

  /** As {@link KeyEncoder#canonicalValues} gives them. */
  Slice values() {
    Slice payload = entry.payload();
    if (carriedBytes() != IN_TEXT) {
      return values.set(payload.bytes(), payload.from(), payload.from() + carriedBytes());
    }
    Slice text = text().text();
    byte[] bytes = text.bytes();
    int at = text.from();
    for (int field = 0; field < fieldStarts.length; field++, at++) {
      fieldStarts[field] = at;
      while (at < text.to() && bytes[at] == quote) {
        at = Swar.indexOf(bytes, at + 1, text.to(), (byte) quote) + 1;
      }
      at = Math.max(at, Swar.indexOf(bytes, at, text.to(), delimiter));
    }
    return encoder.canonicalValues(this);
  }

  /** Only {@link #values} knows where the fields start. */
  @Override
  public Slice value(int column) {
    byte[] bytes = entry.payload().bytes();
    int from = fieldStarts[column];
    int to = fieldStarts[column + 1] - 1;
    if (from == to || bytes[from] != quote) {
      return values.set(bytes, from, to);
    }
    undoubled.clear();
    for (int at = from + 1; at < to; ) {
      int next = Swar.indexOf(bytes, at, to, (byte) quote);
      undoubled.put(bytes, at, next + 1 < to ? next + 1 : next);
      at = next + 2;
    }
    return undoubled.slice();
  }
}
