package io.tenon.diff;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import java.io.Closeable;
import java.io.IOException;

/** Pairs the rows of each key: first those that are the same, and then the rest in input order. */
final class Pairing implements Closeable {
  private final DiffWriter out;

  /** The current key's rows that have no equal, under their position and values. */
  private final BucketSorter leftRest;

  private final BucketSorter rightRest;
  private boolean hasRest;
  private final ByteSink currentKey = new ByteSink();
  private final ByteSink restKey = new ByteSink();
  private final Slice leftPart = new Slice();
  private final Slice rightPart = new Slice();

  Pairing(DiffWriter out, Spills spills) {
    this.out = out;
    leftRest = new BucketSorter(spills, null);
    rightRest = new BucketSorter(spills, null);
  }

  /** Both sides come in the order of their {@link DiffKey}, with all rows of each key. */
  void pair(EntryCursor lefts, EntryCursor rights) throws IOException {
    Entry left = lefts.next();
    Entry right = rights.next();
    while (left != null || right != null) {
      int order = left == null ? 1 : right == null ? -1 : left.key().compare(right.key());
      Entry row = requireNonNull(order <= 0 ? left : right);
      if (hasRest && !DiffKey.keyIn(row.key(), leftPart).contentEquals(currentKey.slice())) {
        pairRest();
      }
      if (order == 0) {
        out.same(row, requireNonNull(right));
      } else {
        postpone(row, order < 0 ? leftRest : rightRest);
      }
      left = order <= 0 ? lefts.next() : left;
      right = order >= 0 ? rights.next() : right;
    }
    pairRest();
  }

  private void postpone(Entry row, BucketSorter rest) throws IOException {
    currentKey.clear().put(DiffKey.keyIn(row.key(), leftPart));
    hasRest = true;
    restKey.clear().putBigEndian(row.position(), Long.BYTES);
    restKey.put(DiffKey.valuesIn(row.key(), leftPart));
    rest.add(restKey.slice(), row);
  }

  private void pairRest() throws IOException {
    EntryCursor rights = rightRest.sorted();
    Entry right = rights.next();
    EntryCursor lefts = leftRest.sorted();
    for (Entry left = lefts.next(); left != null; left = lefts.next()) {
      if (right == null) {
        out.leftOnly(left);
      } else {
        out.changed(left, valuesOfRest(left, leftPart), right, valuesOfRest(right, rightPart));
        right = rights.next();
      }
    }
    for (; right != null; right = rights.next()) {
      out.rightOnly(right);
    }
    leftRest.clear();
    rightRest.clear();
    hasRest = false;
  }

  private static Slice valuesOfRest(Entry row, Slice into) {
    return into.set(row.key().bytes(), row.key().from() + Long.BYTES, row.key().to());
  }

  @Override
  public void close() throws IOException {
    try (leftRest) {
      rightRest.close();
    }
  }
}
