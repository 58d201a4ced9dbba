package io.tenon.diff;

import io.tenon.columns.ColumnPair;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.Columns;
import io.tenon.infer.Sniffer;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.ValueTolerance;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which columns a diff compares, and which it does not.
 *
 * @param leftOnly the names of the columns that only the left has, and that nothing else uses
 * @param byType the names of those that are compared by value only because a file stores their type
 * @param leftOut the names that both sides have, and that are neither keys nor compared
 */
record ComparedColumns(
    List<ComparedColumn> all,
    List<String> leftOnly,
    List<String> rightOnly,
    List<String> byType,
    List<String> leftOut,
    Set<Integer> ignoredLeft,
    Set<Integer> ignoredRight)
    implements Serializable {
  static ComparedColumns of(DiffSpec spec, JoinKeys keys, Sniffer leftInput, Sniffer rightInput) {
    KeyResolver left = leftInput.keys();
    KeyResolver right = rightInput.keys();
    List<ColumnPair> namesakes =
        ColumnPair.namesakes(left.columns().stored(), right.columns().stored());
    List<ColumnPair> shared = without(namesakes, keys.columns());
    List<GivenTypes.Entry> wanted = new GivenTypes(spec, shared, leftInput, rightInput).entries();
    List<ColumnPair> pairs = wanted.stream().map(GivenTypes.Entry::columns).toList();
    if (spec.compare().isEmpty()) {
      // A column whose namesake --as has paired with another is left without a partner.
      namesakes = without(namesakes, without(shared, pairs));
      shared = without(namesakes, keys.columns());
    }
    Set<Integer> ignoredLeft = new HashSet<>();
    Set<Integer> ignoredRight = new HashSet<>();
    for (String name : spec.ignore()) {
      List<Integer> inLeft = NamePattern.find(name, left);
      List<Integer> inRight = NamePattern.find(name, right);
      ignoredLeft.addAll(
          inLeft.isEmpty() && inRight.isEmpty()
              ? left.columns().require(name, "--ignore: " + left.inputName())
              : inLeft);
      // A position is the left's, since the same one may be another column on the right.
      boolean position =
          inRight.size() == 1
              && !name.contains("*")
              && !Columns.fold(right.columns().get(inRight.get(0)).name())
                  .equals(Columns.fold(name));
      ignoredRight.addAll(position ? List.of() : inRight);
    }

    List<ColumnPair> known =
        Stream.of(namesakes, keys.columns(), pairs).flatMap(List::stream).toList();
    List<String> leftOnly = others(left.columns().stored(), known, Side.LEFT, ignoredLeft);
    List<String> rightOnly = others(right.columns().stored(), known, Side.RIGHT, ignoredRight);
    if (wanted.isEmpty() && !leftOnly.isEmpty() && !rightOnly.isEmpty()) {
      throw new UsageException(
          "%sno column of %s has a name that %s has too; pair them, as in --as %s, or give --compare or --ignore"
              .formatted(
                  keys.size() == 0 ? "" : "besides the keys, ",
                  left.inputName(),
                  right.inputName(),
                  Messages.shellWord(
                      KeySpec.of(leftOnly.get(0)).pairedWith(rightOnly.get(0)).text())));
    }
    List<ComparedColumn> compared =
        wanted.stream()
            .filter(
                entry ->
                    !ignoredLeft.contains(entry.columns().left())
                        && !ignoredRight.contains(entry.columns().right()))
            .map(entry -> ComparedColumn.of(entry, leftInput, rightInput))
            .toList();
    Set<ColumnPair> unnamed =
        wanted.stream()
            .filter(entry -> entry.key() == null)
            .map(GivenTypes.Entry::columns)
            .collect(Collectors.toSet());
    return new ComparedColumns(
        compared,
        leftOnly,
        rightOnly,
        compared.stream()
            .filter(column -> column.isTyped() && unnamed.contains(column.columns()))
            .map(ComparedColumn::name)
            .toList(),
        without(shared, compared.stream().map(ComparedColumn::columns).toList()).stream()
            .map(pair -> ComparedColumn.asWritten(pair.left(), leftInput).label())
            .toList(),
        ignoredLeft,
        ignoredRight);
  }

  private static List<ColumnPair> without(List<ColumnPair> pairs, List<ColumnPair> others) {
    Set<ColumnPair> taken = new HashSet<>(others);
    return pairs.stream().filter(pair -> !taken.contains(pair)).toList();
  }

  private static List<String> others(
      Columns columns, List<ColumnPair> known, Side side, Set<Integer> ignored) {
    Set<Integer> used = new HashSet<>(ignored);
    known.forEach(pair -> used.add(pair.of(side)));
    return IntStream.range(0, columns.size())
        .filter(column -> !used.contains(column))
        .mapToObj(column -> columns.get(column).name())
        .toList();
  }

  int size() {
    return all.size();
  }

  BitSet tellingEmptyFromNull() {
    BitSet columns = new BitSet();
    for (int column = 0; column < size(); column++) {
      columns.set(column, all.get(column).tellsEmptyFromNull());
    }
    return columns;
  }

  List<Key.Part> parts(Side side, Predicate<ComparedColumn> chosen) {
    return all.stream().filter(chosen).map(column -> column.of(side)).toList();
  }

  /** What a summary says of the columns whose files give them a type. */
  List<String> remarks() {
    List<String> stored =
        all.stream().filter(column -> column.stored() != null).map(ComparedColumn::name).toList();
    List<String> remarks = new ArrayList<>();
    if (!stored.isEmpty()) {
      remarks.add(
          "compared the number and date cells of " + Messages.firstNames(stored) + " by value");
    }
    if (!byType.isEmpty()) {
      remarks.add(
          "compared " + Messages.firstNames(byType) + " by value, since a file stores the type");
    }
    return remarks;
  }

  /** For {@code --explain}. */
  String describe() {
    StringJoiner text = new StringJoiner("; ").setEmptyValue("nothing");
    for (ComparedColumn column : all) {
      ValueTolerance tolerance = column.tolerance();
      text.add(
          Messages.name(column.name())
              + (column.stored() != null ? " by value" : " as " + column.left().format().describe())
              + (tolerance == null ? "" : " " + tolerance.text()));
    }
    return text.toString();
  }
}
