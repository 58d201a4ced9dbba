package io.tenon.reconcile;

import io.tenon.key.Nearness;
import io.tenon.key.ValueFormat;
import io.tenon.spec.ValueTolerance;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * One rule, as its job needs it. Parts are numbers among those of {@link RuleKeys}.
 *
 * @param exact the parts that must be equal
 * @param near those with a tolerance, or the one that is added up
 * @param later those that only later rules need
 */
record Pass(
    int index, String name, List<Integer> exact, List<Near> near, boolean sums, List<Integer> later)
    implements Serializable {

  record Near(int part, ValueFormat format, ValueTolerance tolerance) implements Serializable {

    Nearness newNearness() {
      return new Nearness(format, tolerance);
    }
  }

  /**
   * All parts that a row carries in this pass: the exact ones, the near ones, and the later ones.
   */
  int[] parts() {
    return Stream.of(exact.stream(), near.stream().map(Near::part), later.stream())
        .flatMap(parts -> parts)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** How many of the {@link #parts} are this rule's own, and so must not be null. */
  int ownCount() {
    return exact.size() + near.size();
  }

  /**
   * How many of the {@link #parts} its rows are sorted by. The rows of a sum stay in input order.
   */
  int sortedCount() {
    return sums ? exact.size() : ownCount();
  }
}
