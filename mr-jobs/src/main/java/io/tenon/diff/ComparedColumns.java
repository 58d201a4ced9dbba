package io.tenon.diff;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.Columns;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which columns a diff compares, and how. Part i of one side is compared with part i of the other.
 *
 * @param leftOnly the names of the columns that only the left has, and that nothing else uses
 * @param leftOut the names that both sides have, and that are neither keys nor compared
 */
record ComparedColumns(
    Key left, Key right, List<String> leftOnly, List<String> rightOnly, List<String> leftOut)
    implements Serializable {
  private static final ValueFormat AS_WRITTEN = ValueFormat.of(KeyType.ALPHA, "");

  private record Pair(Key.Part left, Key.Part right) {
    List<Integer> columns() {
      return List.of(left.column(), right.column());
    }
  }

  /** Those whose two columns make no pair among the others. */
  private static List<Pair> without(List<Pair> pairs, List<Pair> others) {
    Set<List<Integer>> taken = others.stream().map(Pair::columns).collect(Collectors.toSet());
    return pairs.stream().filter(pair -> !taken.contains(pair.columns())).toList();
  }

  static ComparedColumns of(DiffSpec spec, JoinKeys keys, KeyResolver left, KeyResolver right) {
    List<Pair> namesakes = namesakes(left.columns().stored(), right.columns().stored());
    List<Pair> keyPairs = pairs(keys);
    List<Pair> shared = without(namesakes, keyPairs);
    List<Pair> compared = new ArrayList<>(shared);
    if (!spec.compare().isEmpty()) {
      JoinKeys given = JoinKeys.resolve("--compare", spec.compare(), left, right);
      compared = new ArrayList<>(pairs(given.withFormat(given::isUntyped, AS_WRITTEN)));
    }
    Set<Integer> ignoredLeft = new HashSet<>();
    Set<Integer> ignoredRight = new HashSet<>();
    for (String name : spec.ignore()) {
      List<Integer> inLeft = left.columns().find(name, left.inputName());
      List<Integer> inRight = right.columns().find(name, right.inputName());
      ignoredLeft.addAll(
          inRight.isEmpty()
              ? left.columns().require(name, "--ignore: " + left.inputName())
              : inLeft);
      // A position is the left's, since the same one may be another column on the right.
      boolean position =
          inRight.size() == 1
              && !Columns.fold(right.columns().get(inRight.get(0)).name())
                  .equals(Columns.fold(name));
      ignoredRight.addAll(position ? List.of() : inRight);
    }
    List<Pair> known = Stream.of(namesakes, keyPairs, compared).flatMap(List::stream).toList();
    List<String> leftOnly = others(left.columns().stored(), known, Pair::left, ignoredLeft);
    List<String> rightOnly = others(right.columns().stored(), known, Pair::right, ignoredRight);
    if (compared.isEmpty() && !leftOnly.isEmpty() && !rightOnly.isEmpty()) {
      throw new UsageException(
          "besides the keys, no column of %s has a name that %s has too; name the pairs, as in --compare %s, or give --ignore"
              .formatted(
                  left.inputName(),
                  right.inputName(),
                  Messages.shellWord(
                      KeySpec.of(leftOnly.get(0)).pairedWith(rightOnly.get(0)).text())));
    }
    compared.removeIf(
        pair ->
            ignoredLeft.contains(pair.left().column())
                || ignoredRight.contains(pair.right().column()));
    return new ComparedColumns(
        new Key(compared.stream().map(Pair::left).toList(), left.nulls()),
        new Key(compared.stream().map(Pair::right).toList(), right.nulls()),
        leftOnly,
        rightOnly,
        without(shared, compared).stream().map(pair -> pair.left().label()).toList());
  }

  private static List<Pair> pairs(JoinKeys keys) {
    return IntStream.range(0, keys.size())
        .mapToObj(part -> new Pair(keys.left().parts().get(part), keys.right().parts().get(part)))
        .toList();
  }

  /** In the left's order. Exact names pair first, and a name that repeats pairs in turn. */
  private static List<Pair> namesakes(Columns left, Columns right) {
    Map<Integer, Pair> pairs = new TreeMap<>();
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
          pairs.put(
              column,
              new Pair(
                  Key.Part.of(column, left.get(column).name(), AS_WRITTEN),
                  Key.Part.of(partner, right.get(partner).name(), AS_WRITTEN)));
        }
      }
    }
    return List.copyOf(pairs.values());
  }

  private static List<String> others(
      Columns columns, List<Pair> known, Function<Pair, Key.Part> side, Set<Integer> ignored) {
    Set<Integer> used = new HashSet<>(ignored);
    known.forEach(pair -> used.add(side.apply(pair).column()));
    return IntStream.range(0, columns.size())
        .filter(column -> !used.contains(column))
        .mapToObj(column -> columns.get(column).name())
        .toList();
  }

  /** Whether a value can be refused. */
  boolean isTyped() {
    return left.parts().stream().anyMatch(part -> part.format().type() != KeyType.ALPHA);
  }

  /** Whether two rows with the same text have the same values. */
  boolean isSymmetric() {
    return left.nulls().equals(right.nulls())
        && IntStream.range(0, left.parts().size())
            .allMatch(part -> left.parts().get(part).column() == right.parts().get(part).column());
  }

  Key of(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** The left's. */
  List<String> names() {
    return left.parts().stream().map(Key.Part::label).toList();
  }
}
