package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.input.RowBatch;
import io.tenon.shuffle.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Takes a probe to the key of each row of a block or a batch in turn. One lookup is a chain of
 * cache misses, so it takes each step for many rows at once.
 */
final class Lookups {
  private static final int FEW_ROWS = 16;

  private final int[] firstRows = new int[RowBatch.MAX_ROWS];
  private final int[] hashes = new int[JoinTable.READ_AHEAD];
  private final int[] likelyRows = new int[JoinTable.READ_AHEAD];
  private final Entry entry = new Entry();
  private Slice block = new Slice();
  private int at;
  private int prepared;
  private int done;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private int touched;

  void open(Slice entries) {
    block = entries;
    at = entries.from();
  }

  /**
   * Takes the probe to the key of the block's next entry, and returns that; null after the last.
   */
  @Nullable Entry next(Probe probe) {
    if (at == block.to()) {
      return null;
    }
    if (done == prepared) {
      prepare(probe.table());
    }
    at += entry.moveTo(block.bytes(), at).size();
    probe.moveTo(entry.key(), hashes[done], likelyRows[done]);
    done++;
    return entry;
  }

  private void prepare(JoinTable table) {
    int count = 0;
    for (int ahead = at; ahead < block.to() && count < hashes.length; ahead += entry.size()) {
      hashes[count++] = JoinTable.hashOf(entry.moveTo(block.bytes(), ahead).key());
    }
    findLikelyRows(table, count);
  }

  /**
   * Looks up some rows of the batch, from this one on, and returns where they end. Their partners
   * are then still in the processor's caches.
   */
  int findSome(JoinRows rows, int first, Probe probe) {
    int row = follow(rows, first, probe);
    // Where the sides are in one order, a row without a partner should cost few hashes.
    int count = Math.min(rows.source().size() - row, row > first + 1 ? FEW_ROWS : hashes.length);
    hash(rows, row, count);
    findLikelyRows(probe.table(), count);
    verify(rows, row, count, probe);
    prepared = 0;
    return row + count;
  }

  /**
   * The table's first row with the key of a row that has been looked up, or {@link JoinTable#NONE}.
   */
  int firstRowFor(int row) {
    return firstRows[row];
  }

  /** Returns the first row to which the probe cannot {@link Probe#follow}. */
  private int follow(JoinRows rows, int first, Probe probe) {
    int row = first;
    for (; row < rows.source().size() && probe.follow(rows.keyOf(row)); row++) {
      firstRows[row] = probe.firstRow();
    }
    return row;
  }

  private void hash(JoinRows rows, int first, int count) {
    for (int i = 0; i < count; i++) {
      hashes[i] = JoinTable.hashOf(rows.keyOf(first + i));
    }
  }

  private void verify(JoinRows rows, int first, int count, Probe probe) {
    for (int i = 0; i < count; i++) {
      probe.moveTo(rows.keyOf(first + i), hashes[i], likelyRows[i]);
      firstRows[first + i] = probe.firstRow();
    }
  }

  private void findLikelyRows(JoinTable table, int count) {
    int sum = table.touchSlots(hashes, 0, count);
    for (int i = 0; i < count; i++) {
      likelyRows[i] = table.likelyRow(hashes[i]);
    }
    touched += sum + table.touchRows(likelyRows, count);
    prepared = count;
    done = 0;
  }
}
