package io.tenon.e2e;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A join by nested loops. Each side's first columns are its key, and no two of its rows are equal.
 *
 * @param sharedKeys whether both sides name their keys alike, so that the result has them once
 */
record JoinOracle(
    Table left,
    Table right,
    List<KeyKind> keys,
    boolean sharedKeys,
    boolean nullsMatch,
    Match match) {

  enum Mode {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    SEMI,
    ANTI;

    boolean hasRightColumns() {
      return this != SEMI && this != ANTI;
    }
  }

  enum Match {
    ALL,
    FIRST,
    LAST,
    UNIQUE,
    ONE_TO_ONE
  }

  static String spelling(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static Comparator<List<String>> keyOrder(List<KeyKind> keys) {
    return IntStream.range(0, keys.size())
        .mapToObj(
            i ->
                Comparator.comparing(
                    (List<String> row) -> row.get(i),
                    keys.get(i).order(/* descending= */ false, /* nullsFirst= */ false)))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  /** The result in the order that {@code --keep-order} asks for. */
  Table output(Mode mode) {
    if (!mode.hasRightColumns()) {
      return mode == Mode.ANTI ? rejects() : withPartner(left, right, true);
    }
    List<List<String>> rows = new ArrayList<>();
    for (List<String> row : left.rows()) {
      List<List<String>> partners = partners(row, left, right);
      if (!partners.isEmpty()) {
        chosen(partners).forEach(partner -> rows.add(pair(row, partner)));
      } else if (mode == Mode.LEFT || mode == Mode.FULL) {
        rows.add(pair(row, nulls(right)));
      }
    }
    if (mode == Mode.RIGHT || mode == Mode.FULL) {
      rightRejects().rows().forEach(row -> rows.add(pair(missingLeftOf(row), row)));
    }
    List<String> rightNames =
        right.header().stream().map(n -> left.header().contains(n) ? n + "_right" : n).toList();
    return new Table(pair(left.header(), rightNames), rows);
  }

  Table rejects() {
    return withPartner(left, right, false);
  }

  Table rightRejects() {
    return withPartner(right, left, false);
  }

  private Table withPartner(Table side, Table other, boolean wanted) {
    return side.withRows(
        side.rows().stream()
            .filter(row -> partners(row, side, other).isEmpty() != wanted)
            .toList());
  }

  Table dropped() {
    return right.withRows(
        right.rows().stream()
            .filter(
                row ->
                    !partners(row, right, left).isEmpty()
                        && !chosen(withKeyOf(row, right)).contains(row))
            .toList());
  }

  /** For each key that repeats on both sides, the rows that this adds. */
  List<Long> addedRows(Mode mode) {
    return left.rows().stream()
        .filter(
            row ->
                match == Match.ALL
                    && mode.hasRightColumns()
                    && withKeyOf(row, left).indexOf(row) == 1)
        .map(
            row -> {
              long lefts = withKeyOf(row, left).size();
              long rights = withKeyOf(row, right).size();
              return lefts * rights - Math.max(lefts, rights);
            })
        .filter(added -> added > 0)
        .toList();
  }

  private List<List<String>> partners(List<String> row, Table own, Table other) {
    List<List<String>> all = withKeyOf(row, other);
    return match == Match.ONE_TO_ONE && !all.isEmpty()
        ? all.stream().skip(withKeyOf(row, own).indexOf(row)).limit(1).toList()
        : all;
  }

  private List<List<String>> withKeyOf(List<String> row, Table other) {
    if (!nullsMatch && row.subList(0, keys.size()).contains("")) {
      return List.of();
    }
    Comparator<List<String>> order = keyOrder(keys);
    return other.rows().stream().filter(candidate -> order.compare(row, candidate) == 0).toList();
  }

  private List<List<String>> chosen(List<List<String>> partners) {
    return switch (match) {
      case ALL, UNIQUE, ONE_TO_ONE -> partners;
      case FIRST -> List.of(partners.get(0));
      case LAST -> List.of(partners.get(partners.size() - 1));
    };
  }

  private List<String> pair(List<String> leftRow, List<String> rightRow) {
    List<String> row = new ArrayList<>(leftRow);
    row.addAll(rightRow.subList(sharedKeys ? keys.size() : 0, rightRow.size()));
    return row;
  }

  private List<String> missingLeftOf(List<String> rightRow) {
    List<String> row = new ArrayList<>(nulls(left));
    if (sharedKeys) {
      Collections.copy(row, rightRow.subList(0, keys.size()));
    }
    return row;
  }

  private static List<String> nulls(Table side) {
    return Collections.nCopies(side.header().size(), "");
  }
}
