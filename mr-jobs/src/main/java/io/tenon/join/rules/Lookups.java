package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Takes a probe to the key of each row of a block or a batch in turn. One lookup is a chain of
 * cache misses, so it takes each step for many rows at once.
 */
final class Lookups {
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

  /** Null after the block's last. */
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
   * Takes the probe to the key of a row of a batch, and returns that. All rows must come in turn.
   */
  Slice moveTo(JoinRows rows, int row, Probe probe) {
    rows.source().moveTo(row);
    Slice key = rows.key();
    if (done == prepared) {
      if (probe.follow(key)) {
        return key;
      }
      prepare(rows, row, probe.table());
      key = rows.key();
    }
    probe.moveTo(key, hashes[done], likelyRows[done]);
    done++;
    return key;
  }

  private void prepare(JoinRows rows, int first, JoinTable table) {
    int count = Math.min(rows.source().size() - first, hashes.length);
    for (int i = count - 1; i >= 0; i--) {
      rows.source().moveTo(first + i);
      hashes[i] = JoinTable.hashOf(rows.key());
    }
    findLikelyRows(table, count);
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
