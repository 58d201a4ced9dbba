package io.tenon.columns;

import io.tenon.format.Columns;
import io.tenon.key.KeyResolver;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A left column, and the right one that it is held against. */
public record ColumnPair(int left, int right) implements Serializable {
  /** The pairs that a key names: one or, for a dynamic column, several. */
  public static List<ColumnPair> of(
      String option, KeySpec spec, KeyResolver left, KeyResolver right) {
    List<Integer> lefts = left.columns().require(spec.column(), left.inputName());
    List<Integer> rights = right.columns().require(spec.rightColumn(), right.inputName());
    if (lefts.size() != rights.size()) {
      throw new UsageException(
          "%s %s stands for %s of %s, but for %d of %s"
              .formatted(
                  option,
                  Messages.name(spec.column()),
                  Messages.count(lefts.size(), "column"),
                  left.inputName(),
                  rights.size(),
                  right.inputName()));
    }
    List<ColumnPair> pairs = new ArrayList<>();
    for (int i = 0; i < lefts.size(); i++) {
      pairs.add(new ColumnPair(lefts.get(i), rights.get(i)));
    }
    return pairs;
  }

  /**
   * The pairs of columns that have the same name, in the left's order. Exact names pair first, and
   * a name that repeats pairs in turn.
   */
  public static List<ColumnPair> namesakes(Columns left, Columns right) {
    Map<Integer, ColumnPair> pairs = new TreeMap<>();
    BitSet paired = new BitSet();
    for (UnaryOperator<String> form : List.<UnaryOperator<String>>of(name -> name, Columns::fold)) {
      Map<String, Deque<Integer>> free = new HashMap<>();
      for (int column = paired.nextClearBit(0);
          column < right.size();
          column = paired.nextClearBit(column + 1)) {
        free.computeIfAbsent(form.apply(right.get(column).name()), name -> new ArrayDeque<>())
            .add(column);
      }
      for (int column = 0; column < left.size(); column++) {
        Deque<Integer> partners = free.get(form.apply(left.get(column).name()));
        if (!pairs.containsKey(column) && partners != null && !partners.isEmpty()) {
          int partner = partners.remove();
          paired.set(partner);
          pairs.put(column, new ColumnPair(column, partner));
        }
      }
    }
    return List.copyOf(pairs.values());
  }

  public int of(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColumnPair that && left == that.left && right == that.right;
  }

  @Override
  public int hashCode() {
    return 31 * left + right;
  }
}
