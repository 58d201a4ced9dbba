package io.tenon.matching;

import static java.util.Objects.requireNonNull;

import io.tenon.columns.Side;
import io.tenon.runtime.Tally;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The positions of each side's first rows that found no partner, as examples for advice. */
public final class FirstUnmatched implements Tally<FirstUnmatched> {
  /** Every task sends at most this many positions of a side to the driver. */
  private static final int KEPT = 64;

  private final List<NavigableSet<Long>> positions = List.of(new TreeSet<>(), new TreeSet<>());

  /** For each side, the position from which none is kept. */
  private final long[] bounds = {Long.MAX_VALUE, Long.MAX_VALUE};

  public void add(Side side, long position) {
    if (position < bounds[side.index()]) {
      NavigableSet<Long> kept = of(side);
      kept.add(position);
      if (kept.size() > KEPT) {
        bounds[side.index()] = requireNonNull(kept.pollLast());
      }
    }
  }

  @Override
  public void add(FirstUnmatched other) {
    for (Side side : Side.values()) {
      other.of(side).forEach(position -> add(side, position));
    }
  }

  NavigableSet<Long> of(Side side) {
    return positions.get(side.index());
  }
}
