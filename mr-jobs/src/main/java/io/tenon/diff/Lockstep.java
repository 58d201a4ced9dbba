package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.input.RowBatch;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Walks two exports that have their rows in about the same order, and cancels the equal rows that
 * meet, so that only their keys are shuffled. Any other row goes to a reducer whole. Losing step
 * therefore costs time, and never a row.
 */
final class Lockstep {
  private static final int LANDMARKS = 1 << 12;

  /** One side's place, and the keys that it has passed since the two were last in step. */
  private static final class Walk {
    private final SideRows rows;
    private final ByteSink lastShuffledKey = new ByteSink();
    private final int[] hashes = new int[LANDMARKS];
    private final long[] places = new long[LANDMARKS];
    private long place;
    private long searchStart = 1;
    private boolean hasRow;

    Walk(SideRows rows) throws IOException {
      this.rows = rows;
      advance();
    }

    void advance() throws IOException {
      hasRow = rows.next();
      place++;
    }

    void shuffle() throws IOException {
      lastShuffledKey.clear().put(rows.key());
      rows.shuffle();
      advance();
    }

    /**
     * The first keys of a search keep their slots, so the other side finds them however far behind
     * it is.
     */
    void remember(int hash) {
      int slot = hash & (LANDMARKS - 1);
      if (places[slot] < searchStart) {
        hashes[slot] = hash;
        places[slot] = place;
      }
    }

    /** How many rows ago it has passed this key; {@link Long#MAX_VALUE} if that is not known. */
    long rowsSince(int hash) {
      int slot = hash & (LANDMARKS - 1);
      return places[slot] >= searchStart && hashes[slot] == hash
          ? place - places[slot]
          : Long.MAX_VALUE;
    }

    void catchUp(long count) throws IOException {
      for (long row = 0; row < count && hasRow; row++) {
        shuffle();
      }
    }
  }

  private final Walk left;
  private final Walk right;
  private final Comparison comparison;
  private final boolean copiesAreSame;

  /** The steps since the two were last in step. */
  private long searched;

  Lockstep(DiffJob.Spec spec, SideRows lefts, SideRows rights) throws IOException {
    left = new Walk(lefts);
    right = new Walk(rights);
    comparison = new Comparison(spec);
    copiesAreSame = spec.areSidesReadAlike();
  }

  /**
   * Goes on until a side has no more rows. Each side's rows up to its current one have then been
   * dealt with.
   */
  void run() throws IOException {
    // The split before this one may have shuffled rows of these keys.
    shuffleBoth();
    while (left.hasRow && right.hasRow) {
      takeSomeSteps();
    }
    for (Walk side : List.of(left, right)) {
      if (side.hasRow) {
        side.rows.shuffle();
      }
    }
  }

  private void takeSomeSteps() throws IOException {
    for (int step = 0; step < RowBatch.MAX_ROWS && left.hasRow && right.hasRow; step++) {
      Slice key = left.rows.key();
      boolean isCopy = copiesAreSame && left.rows.hasTextOf(right.rows);
      if (!isCopy && !key.contentEquals(right.rows.key())) {
        search();
        continue;
      }
      searched = 0;
      if (mayCancel(key) && (isCopy || comparison.areSame(left.rows.cells(), right.rows.cells()))) {
        int range = left.rows.rangeOf(key);
        left.rows.cancel(key, range);
        right.rows.cancel(key, range);
        left.advance();
        right.advance();
      } else {
        shuffleBoth();
      }
    }
  }

  /**
   * Equal rows of a key pair off in input order. So once one row of a key has been shuffled, its
   * later rows must be too.
   */
  private boolean mayCancel(Slice key) {
    return !left.rows.hasDoubtfulKey()
        && !key.contentEquals(left.lastShuffledKey.slice())
        && !key.contentEquals(right.lastShuffledKey.slice());
  }

  private void shuffleBoth() throws IOException {
    left.catchUp(1);
    right.catchUp(1);
  }

  /**
   * Moves both on, until one comes to a key that the other has passed. That one then catches up.
   */
  private void search() throws IOException {
    // The keys that are remembered may all be on one side only, so ever longer searches start
    // afresh.
    if (searched == 0 || (searched >= LANDMARKS && Long.bitCount(searched) == 1)) {
      left.searchStart = left.place;
      right.searchStart = right.place;
    }
    searched++;
    int leftHash = FastHash.mix(left.rows.key());
    int rightHash = FastHash.mix(right.rows.key());
    long leftLag = right.rowsSince(leftHash);
    long rightLag = left.rowsSince(rightHash);
    if (leftLag == Long.MAX_VALUE && rightLag == Long.MAX_VALUE) {
      left.remember(leftHash);
      right.remember(rightHash);
      shuffleBoth();
    } else {
      (leftLag <= rightLag ? left : right).catchUp(Math.min(leftLag, rightLag));
      searched = 0;
    }
  }

  /**
   * Whether the first rows of both sides have mostly the same keys, and no key comes back after
   * another.
   */
  static boolean isPromising(List<String> leftKeys, List<String> rightKeys) {
    Set<String> seen = new HashSet<>();
    for (int row = 0; row < leftKeys.size(); row++) {
      if (!seen.add(leftKeys.get(row)) && !leftKeys.get(row).equals(leftKeys.get(row - 1))) {
        return false;
      }
    }
    return 2 * rightKeys.stream().filter(seen::contains).count() > rightKeys.size();
  }
}
