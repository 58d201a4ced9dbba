package io.tenon.diff;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Pairs the rows of each key: first those that are the same, and then the rest in input order. */
final class Pairing implements Closeable {
  private final KeyRules keys;
  private final Verdicts out;
  private final Comparison comparison;
  private final DiffRow leftRow;
  private final DiffRow rightRow;

  /** The current key's rows from the first that differs on, under their values. */
  private final BucketSorter leftByValues;

  private final BucketSorter rightByValues;

  /** The current key's rows that have no equal, under their position. */
  private final BucketSorter leftRest;

  private final BucketSorter rightRest;

  private final ByteSink position = new ByteSink();
  private final Entry firstLeft = new Entry();
  private final Entry firstRight = new Entry();

  Pairing(DiffJob.Spec spec, Task task) throws IOException {
    out = new Verdicts(spec, task);
    keys = new KeyRules(spec, task);
    comparison = new Comparison(spec);
    leftRow = new DiffRow(spec, Side.LEFT, task);
    rightRow = new DiffRow(spec, Side.RIGHT, task);
    Spills spills = task.spills().share(8);
    leftByValues = new BucketSorter(spills);
    rightByValues = new BucketSorter(spills);
    leftRest = new BucketSorter(spills);
    rightRest = new BucketSorter(spills);
  }

  /**
   * Both sides come in the order of their keys and then of their input, with all rows of each key.
   */
  void pair(EntryCursor leftRows, EntryCursor rightRows) throws IOException {
    EntryCursor lefts = keys.watch(Side.LEFT, leftRows);
    EntryCursor rights = keys.watch(Side.RIGHT, rightRows);
    Entry left = lefts.next();
    Entry right = rights.next();
    while (left != null || right != null) {
      int order = left == null ? 1 : right == null ? -1 : left.key().compare(right.key());
      if (order == 0) {
        keys.requireNoPlaceholder(requireNonNull(left));
      }
      if (order < 0) {
        alone(Side.LEFT, requireNonNull(left).key(), left);
        left = lefts.next();
      } else if (order > 0) {
        alone(Side.RIGHT, requireNonNull(right).key(), right);
        right = rights.next();
      } else if (comparison.areSame(
          leftRow.view(requireNonNull(left)), rightRow.view(requireNonNull(right)))) {
        out.same(leftRow, rightRow);
        left = lefts.next();
        right = rights.next();
      } else {
        Slice key =
            firstLeft.become(left.key(), left.position(), left.payload(), Entry.NO_TRAILER).key();
        firstRight.become(right.key(), right.position(), right.payload(), Entry.NO_TRAILER);
        left = lefts.next();
        right = rights.next();
        if (has(left, key) || has(right, key) || keys.isMissing(key)) {
          left = collect(firstLeft, left, lefts, leftRow, leftByValues);
          right = collect(firstRight, right, rights, rightRow, rightByValues);
          pairEqualRows();
          pairRest(key);
        } else {
          leftRow.view(firstLeft);
          rightRow.view(firstRight);
          different(key);
        }
      }
    }
  }

  private void alone(Side side, Slice key, Entry row) throws IOException {
    keys.noteSurplus(key);
    out.alone(side, (side == Side.LEFT ? leftRow : rightRow).view(row), keys.isMissing(key));
  }

  /** For the rows that have last been compared. */
  private void different(Slice key) throws IOException {
    keys.noteSurplus(key);
    out.different(key, comparison, leftRow, rightRow);
  }

  private static boolean has(@Nullable Entry row, Slice key) {
    return row != null && row.key().contentEquals(key);
  }

  /** Takes all rows with the key of the first, and returns the one after them. */
  private static @Nullable Entry collect(
      Entry first, @Nullable Entry second, EntryCursor more, DiffRow row, BucketSorter into)
      throws IOException {
    into.add(row.view(first).cells().allCompared(), first);
    Entry next = second;
    for (; next != null && has(next, first.key()); next = more.next()) {
      into.add(row.view(next).cells().allCompared(), next);
    }
    return next;
  }

  private void pairEqualRows() throws IOException {
    EntryCursor lefts = leftByValues.sorted();
    EntryCursor rights = rightByValues.sorted();
    Entry left = lefts.next();
    Entry right = rights.next();
    while (left != null || right != null) {
      int order = left == null ? 1 : right == null ? -1 : left.key().compare(right.key());
      Entry row = requireNonNull(order <= 0 ? left : right);
      if (order == 0) {
        out.same(leftRow.view(row), rightRow.view(requireNonNull(right)));
      } else {
        position.clear().putBigEndian(row.position(), Long.BYTES);
        (order < 0 ? leftRest : rightRest).add(position.slice(), row);
      }
      left = order <= 0 ? lefts.next() : left;
      right = order >= 0 ? rights.next() : right;
    }
    leftByValues.clear();
    rightByValues.clear();
  }

  private void pairRest(Slice key) throws IOException {
    EntryCursor rights = rightRest.sorted();
    Entry right = rights.next();
    EntryCursor lefts = leftRest.sorted();
    for (Entry left = lefts.next(); left != null; left = lefts.next()) {
      if (right == null || keys.isMissing(key)) {
        alone(Side.LEFT, key, left);
      } else {
        comparison.compare(leftRow.view(left).cells(), rightRow.view(right).cells());
        different(key);
        right = rights.next();
      }
    }
    for (; right != null; right = rights.next()) {
      alone(Side.RIGHT, key, right);
    }
    leftRest.clear();
    rightRest.clear();
  }

  @Override
  public void close() throws IOException {
    try (leftByValues;
        rightByValues;
        leftRest) {
      rightRest.close();
    }
  }
}
