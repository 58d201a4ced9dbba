package io.tenon.diff;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.Arrays;

/**
 * A view of one side's row in a diff. Its payload is what a {@link CellPacker} made, its text, its
 * trailer, and a number that says how much was packed and whether the raw values are part of that.
 */
final class DiffRow {
  private final ProjectedRow row;
  private final Cells cells;
  private final Slice carried = new Slice();
  private final Slice rest = new Slice();
  private int[] trailer = new int[0];
  private Entry entry = new Entry();

  DiffRow(DiffJob.Spec spec, Side side, Task task) {
    row = spec.layout().newRow(side, task.input().newAmounts(side.index()));
    cells = new Cells(spec.compared(), spec.keys().of(side), side, task.output().dialect());
  }

  /** Adds the row that has just been read. */
  void addTo(
      BlockWriter blocks, int bucket, Slice key, EncodedRows rows, Slice packed, boolean withRaw)
      throws IOException {
    int[] own = row.view(rows).trailer();
    if (trailer.length != own.length + 1) {
      trailer = new int[own.length + 1];
    }
    System.arraycopy(own, 0, trailer, 0, own.length);
    trailer[own.length] = packed.length() << 1 | (withRaw ? 1 : 0);
    if (packed.isEmpty()) {
      blocks.add(bucket, key, row.position(), row.text(), trailer);
    } else {
      blocks.add(bucket, key, row.position(), packed, row.text(), trailer);
    }
  }

  DiffRow view(Entry other) {
    if (entry != other) {
      entry = other;
    }
    return this;
  }

  private int lastNumber() {
    return Swar.getInt(entry.payload().bytes(), entry.payload().to() - Integer.BYTES);
  }

  long position() {
    return entry.position();
  }

  ProjectedRow text() {
    Slice payload = entry.payload();
    rest.set(payload.bytes(), payload.from() + (lastNumber() >>> 1), payload.to() - Integer.BYTES);
    return row.view(rest, entry.position());
  }

  Amounts amounts() {
    return row.hasAmounts() ? text().amounts() : row.amounts();
  }

  /** Whether both carry the same values before the same text. */
  boolean isCopyOf(DiffRow other) {
    Slice own = entry.payload();
    Slice others = other.entry.payload();
    return lastNumber() == other.lastNumber()
        && Arrays.equals(
            own.bytes(),
            own.from(),
            text().text().to(),
            others.bytes(),
            others.from(),
            other.text().text().to());
  }

  /** The cells are valid until another entry is viewed. */
  Cells cells() {
    Slice payload = entry.payload();
    int last = lastNumber();
    carried.set(payload.bytes(), payload.from(), payload.from() + (last >>> 1));
    return cells.moveTo(carried, (last & 1) != 0, text().text());
  }
}
