package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;

/**
 * Walks one side's sorted rows of a bucket, by the row or by the set. It stops only at those with a
 * key.
 */
final class OpenRows {
  private final EntryCursor entries;
  private final OpenRow row;
  private final int prefixBytes;
  private final IOConsumer<OpenRow> passedOver;
  private final ByteSink setKey = new ByteSink();
  private boolean hasRow;
  private long setNumber = -1;

  /** It starts at the first row. {@code passedOver} gets those without a key. */
  OpenRows(EntryCursor entries, OpenRow row, int prefixBytes, IOConsumer<OpenRow> passedOver)
      throws IOException {
    this.entries = entries;
    this.row = row;
    this.prefixBytes = prefixBytes;
    this.passedOver = passedOver;
    next();
  }

  /** For a walk that only looks, while another accounts for the rows. */
  static OpenRows looking(BucketSorter sorted, OpenRow row) throws IOException {
    return new OpenRows(sorted.sorted(), row, 0, keyless -> {});
  }

  /** For the one walk that accounts for the rows, and so passes on those without a key. */
  static OpenRows accounting(BucketSorter sorted, OpenRow row, PassWriter out) throws IOException {
    return new OpenRows(sorted.sorted(), row, 0, out::passOver);
  }

  boolean hasRow() {
    return hasRow;
  }

  OpenRow row() {
    return row;
  }

  void next() throws IOException {
    for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
      row.view(entry, prefixBytes);
      if (row.hasKey()) {
        hasRow = true;
        return;
      }
      passedOver.accept(row);
    }
    hasRow = false;
  }

  /** Skips what is left of the current set, and starts the next. Returns whether there is one. */
  boolean nextSet() throws IOException {
    while (isInSet()) {
      next();
    }
    if (hasRow) {
      setKey.clear().put(row.ruleKey());
      setNumber++;
    }
    return hasRow;
  }

  /** Whether it is at a row of the set that was started last. */
  boolean isInSet() {
    return hasRow && row.ruleKey().contentEquals(setKey.slice());
  }

  /** The current set's number, counted from 0. */
  long setNumber() {
    return setNumber;
  }

  /**
   * Compares the keys of two walks' rows. A walk that has ended comes last. At least one must have
   * a row.
   */
  int compare(OpenRows other) {
    return !hasRow ? 1 : !other.hasRow ? -1 : row.ruleKey().compare(other.row.ruleKey());
  }
}
