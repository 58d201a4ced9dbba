package io.tenon.diff;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.report.Differences;
import io.tenon.runtime.Tally;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.apache.commons.lang3.StringUtils;

/**
 * Some of each column's changed cells: examples, and others from all over the result, to judge
 * spellings by. Examples are from the rows whose first totals are furthest apart, or else the
 * first. None depends on how the job ran.
 */
final class ChangedCells implements Tally<ChangedCells> {
  private static final int EXAMPLES = 3;
  private static final int MAX_SAMPLED = 200;
  private static final int MIN_SAMPLED = 8;

  /**
   * The most cells that are sampled of all columns together, unless there are thousands of columns.
   */
  private static final int MAX_CELLS = 40_000;

  private static final int MAX_VALUE_BYTES = 256;
  private static final int SHOWN_CHARS = 80;

  /** Of the cells of a column, those with the lowest rank are kept. */
  record Sampled(long rank, String left, String right)
      implements Serializable, Comparable<Sampled> {
    @Override
    public int compareTo(Sampled other) {
      return Long.compare(rank, other.rank);
    }
  }

  /** {@code gap} is how far the first totals of its two rows are apart. */
  private record Example(double gap, int reducer, String key, String left, String right)
      implements Serializable {}

  private final int reducer;
  private final int sampleSize;
  private final int sizeInTask;
  private final Map<Integer, List<Example>> examples = new HashMap<>();
  private final Map<Integer, PriorityQueue<Sampled>> samples = new HashMap<>();

  /**
   * For each column, the gap that a further example must exceed, and the rank from which no cell is
   * sampled.
   */
  private final double[] gapBounds;

  private final long[] rankBounds;
  private int lastKeyHash;
  private int pairsOfKey;

  ChangedCells(int columns, int reducer, int reducers) {
    this.reducer = reducer;
    sampleSize = Math.max(MIN_SAMPLED, Math.min(MAX_CELLS / Math.max(columns, 1), MAX_SAMPLED));
    // Of many reducers, none has much more than its share of the lowest ranks.
    sizeInTask = Math.max(MIN_SAMPLED, Math.min(8 * sampleSize / reducers, sampleSize));
    gapBounds = new double[columns];
    Arrays.fill(gapBounds, -1);
    rankBounds = new long[columns];
    Arrays.fill(rankBounds, Long.MAX_VALUE);
  }

  /** For the pairs that have changed, in the order of their keys. */
  void offer(Slice key, Comparison pair, DiffRow left, DiffRow right) {
    int keyHash = FastHash.mix(key);
    pairsOfKey = keyHash == lastKeyHash ? pairsOfKey + 1 : 0;
    lastKeyHash = keyHash;
    long rank =
        (long) FastHash.mix(((long) pairsOfKey << 32) ^ keyHash) << 32
            | Integer.toUnsignedLong(keyHash);
    double gap = gapBetween(left.amounts(), right.amounts());
    Cells lefts = null;
    Cells rights = null;
    for (int cell = 0; cell < pair.cellCount(); cell++) {
      int column = pair.columnOf(cell);
      if ((rank < rankBounds[column] || gap > gapBounds[column])
          && pair.statusOf(cell) == Status.CHANGED) {
        lefts = lefts == null ? left.cells() : lefts;
        rights = rights == null ? right.cells() : rights;
        if (gap > gapBounds[column]) {
          keepExample(column, gap, lefts, rights);
        }
        if (!lefts.passesForNull(column) && !rights.passesForNull(column)) {
          sample(column, rank, lefts.raw(column), rights.raw(column));
        }
      }
    }
  }

  private static double gapBetween(Amounts left, Amounts right) {
    return left.count() == 0 || right.count() == 0
        ? 0
        : left.first().subtract(right.first()).abs().doubleValue();
  }

  private void keepExample(int column, double gap, Cells lefts, Cells rights) {
    String left = lefts.shown(column);
    String right = rights.shown(column);
    int difference = Math.max(StringUtils.indexOfDifference(left, right), 0);

    addExample(
        column,
        new Example(
            gap,
            reducer,
            shown(lefts.keyText(), 0),
            shown(left, difference),
            shown(right, difference)));
  }

  /** A long value is cut to the stretch around this place. */
  private static String shown(String value, int place) {
    int start = place < SHOWN_CHARS * 3 / 4 ? 0 : place - SHOWN_CHARS / 4;
    int from = start > 0 && Character.isLowSurrogate(value.charAt(start)) ? start - 1 : start;
    return (from > 0 ? "..." : "") + Messages.cut(value.substring(from), SHOWN_CHARS);
  }

  private void sample(int column, long rank, Slice left, Slice right) {
    if (Math.max(left.length(), right.length()) <= MAX_VALUE_BYTES) {
      PriorityQueue<Sampled> kept =
          addSampled(column, new Sampled(rank, left.toString(), right.toString()), sizeInTask);
      rankBounds[column] = kept.size() < sizeInTask ? Long.MAX_VALUE : kept.element().rank();
    }
  }

  private void addExample(int column, Example example) {
    List<Example> kept = examples.computeIfAbsent(column, first -> new ArrayList<>());
    kept.add(example);
    kept.sort(
        Comparator.comparingDouble(Example::gap).reversed().thenComparingInt(Example::reducer));
    kept.subList(Math.min(kept.size(), EXAMPLES), kept.size()).clear();
    gapBounds[column] = kept.size() < EXAMPLES ? -1 : kept.get(EXAMPLES - 1).gap();
  }

  private PriorityQueue<Sampled> addSampled(int column, Sampled cell, int most) {
    PriorityQueue<Sampled> kept =
        samples.computeIfAbsent(column, first -> new PriorityQueue<>(Collections.reverseOrder()));
    kept.add(cell);
    if (kept.size() > most) {
      kept.remove();
    }
    return kept;
  }

  @Override
  public void add(ChangedCells other) {
    other.examples.forEach((column, cells) -> cells.forEach(cell -> addExample(column, cell)));
    other.samples.forEach(
        (column, cells) -> cells.forEach(cell -> addSampled(column, cell, sampleSize)));
  }

  List<Differences.Example> examplesOf(int column) {
    return examples.getOrDefault(column, List.of()).stream()
        .map(cell -> new Differences.Example(cell.key(), cell.left(), cell.right()))
        .toList();
  }

  List<Sampled> sampleOf(int column) {
    PriorityQueue<Sampled> kept = samples.get(column);
    return kept == null ? List.of() : kept.stream().sorted().toList();
  }
}
