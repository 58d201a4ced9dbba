package io.tenon.e2e;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies rules as the manual states them, by comparing every set with every other. */
final class ReconcileOracle {

  /** A row of either side. A null is empty. */
  record Item(int number, String id, String key, String other, String amount, String day) {

    BigDecimal amountValue() {
      return new BigDecimal(amount);
    }

    BigDecimal dayValue() {
      return BigDecimal.valueOf(LocalDate.parse(day).toEpochDay());
    }
  }

  /** A key of a rule. {@code isNear} takes the left value and then the right. */
  record Part(
      String text,
      Function<Item, String> field,
      Function<Item, BigDecimal> value,
      BiPredicate<BigDecimal, BigDecimal> isNear) {

    static Part bounded(String text, boolean isDay, String least, String most) {
      return new Part(
          text,
          isDay ? Item::day : Item::amount,
          isDay ? Item::dayValue : Item::amountValue,
          (left, right) ->
              right.subtract(left).compareTo(new BigDecimal(least)) >= 0
                  && right.subtract(left).compareTo(new BigDecimal(most)) <= 0);
    }

    static Part share(String text, String amount, String share) {
      return new Part(
          text,
          Item::amount,
          Item::amountValue,
          (left, right) ->
              right
                      .subtract(left)
                      .abs()
                      .compareTo(
                          left.abs()
                              .max(right.abs())
                              .multiply(new BigDecimal(share))
                              .max(new BigDecimal(amount)))
                  <= 0);
    }
  }

  /** Its exact key is {@code k} or, with {@code byOther}, {@code o}. */
  record Rule(boolean byOther, List<Part> parts) {

    String text() {
      return (byOther ? "o" : "k")
          + parts.stream().map(part -> "," + part.text()).collect(Collectors.joining());
    }

    private String keyOf(Item item) {
      return byOther ? item.other() : item.key();
    }

    private boolean sums() {
      return parts.stream().anyMatch(part -> part.text().contains(":sum"));
    }

    private boolean looksAt(Item item) {
      return !keyOf(item).isEmpty()
          && parts.stream().noneMatch(part -> part.field().apply(item).isEmpty());
    }

    private List<List<Item>> setsOf(List<Item> items) {
      Comparator<Item> order = Comparator.comparing(this::keyOf);
      for (Part part : sums() ? List.<Part>of() : parts) {
        order = order.thenComparing(part.value());
      }
      Map<Item, List<Item>> sets = new TreeMap<>(order);
      items.stream()
          .filter(this::looksAt)
          .forEach(item -> sets.computeIfAbsent(item, first -> new ArrayList<>()).add(item));
      return List.copyOf(sets.values());
    }

    private boolean areCandidates(List<Item> left, List<Item> right) {
      return keyOf(left.get(0)).equals(keyOf(right.get(0)))
          && parts.stream()
              .allMatch(part -> part.isNear().test(valueOf(part, left), valueOf(part, right)));
    }

    private BigDecimal valueOf(Part part, List<Item> set) {
      return set.stream()
          .limit(sums() ? set.size() : 1)
          .map(part.value())
          .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  final List<Item> lefts;
  final List<Item> rights;

  /** The rule, the label, and the ids of both sides. */
  final List<List<String>> result = new ArrayList<>();

  final List<Stats.Rule> outcomes = new ArrayList<>();

  /** Afterwards, {@link #lefts} and {@link #rights} are the open rows. */
  ReconcileOracle(List<Item> allLefts, List<Item> allRights, List<Rule> rules) {
    lefts = new ArrayList<>(allLefts);
    rights = new ArrayList<>(allRights);
    rules.forEach(this::apply);
  }

  private void apply(Rule rule) {
    String name = Integer.toString(outcomes.size() + 1);
    List<List<Item>> leftSets = rule.setsOf(lefts);
    List<List<Item>> rightSets = rule.setsOf(rights);
    long[] before = {lefts.size(), rights.size()};
    long[] withNull = {
      before[0] - rowsOf(leftSets.stream()), before[1] - rowsOf(rightSets.stream())
    };
    long[] ambiguous = {
      rowsOf(
          leftSets.stream()
              .filter(
                  left -> rightSets.stream().anyMatch(right -> rule.areCandidates(left, right)))),
      rowsOf(
          rightSets.stream()
              .filter(right -> leftSets.stream().anyMatch(left -> rule.areCandidates(left, right))))
    };
    long matches = 0;
    for (List<Item> left : leftSets) {
      List<List<Item>> found =
          rightSets.stream().filter(right -> rule.areCandidates(left, right)).toList();
      if (found.size() == 1
          && leftSets.stream().filter(rival -> rule.areCandidates(rival, found.get(0))).count()
              == 1) {
        matches += write(name, rule.sums(), left, found.get(0));
        ambiguous[0] -= left.size();
        ambiguous[1] -= found.get(0).size();
      }
    }
    outcomes.add(
        new Stats.Rule(
            name,
            matches,
            new Stats.RuleRows(before[0] - lefts.size(), ambiguous[0], withNull[0]),
            new Stats.RuleRows(before[1] - rights.size(), ambiguous[1], withNull[1])));
  }

  private static long rowsOf(Stream<List<Item>> sets) {
    return sets.mapToLong(List::size).sum();
  }

  /** Returns how many matches that makes. */
  private int write(String name, boolean isGroup, List<Item> left, List<Item> right) {
    int lines = isGroup ? Math.max(left.size(), right.size()) : Math.min(left.size(), right.size());
    for (int k = 0; k < lines; k++) {
      result.add(
          List.of(
              name,
              Integer.toString(left.get(isGroup ? 0 : k).number()),
              take(left, k, lefts),
              take(right, k, rights)));
    }
    return isGroup ? 1 : lines;
  }

  private static String take(List<Item> set, int k, List<Item> open) {
    if (k >= set.size()) {
      return "";
    }
    open.remove(set.get(k));
    return set.get(k).id();
  }
}
