package io.tenon.report;

import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What each rule of a reconciliation has done, in order. */
public record Reconciliation(List<RuleOutcome> rules) implements Report {

  /**
   * One rule's work.
   *
   * @param matches its pairs or, for a {@code :sum}, its groups
   * @param tolerated one for each key that has a tolerance
   */
  public record RuleOutcome(
      String name, long matches, Rows left, Rows right, List<Tolerated> tolerated) {

    private String line() {
      StringJoiner text = new StringJoiner("; ", "rule " + Messages.visible(name) + ": ", "");
      boolean arePairs = left.matched() == matches && right.matched() == matches;
      text.add(
          Messages.number(matches)
              + (matches == 1 ? " match" : " matches")
              + (arePairs ? "" : " of " + rows(left.matched(), right.matched())));
      tolerated.stream()
          .filter(key -> key.largest().signum() != 0)
          .forEach(key -> text.add(key.phrase(matches)));
      if (left.ambiguous() + right.ambiguous() > 0) {
        text.add(rows(left.ambiguous(), right.ambiguous()) + " ambiguous");
      }
      if (left.withNull() + right.withNull() > 0) {
        text.add(rows(left.withNull(), right.withNull()) + " had an empty key");
      }
      return text.toString();
    }

    private static String rows(long lefts, long rights) {
      if (lefts == 0 || rights == 0) {
        return Messages.count(lefts + rights, lefts == 0 ? "right row" : "left row");
      }
      return Messages.number(lefts) + " left and " + Messages.number(rights) + " right rows";
    }
  }

  /**
   * The rows of one side that a rule has met. The last two kinds stay open for later rules.
   *
   * @param ambiguous those with several candidates, or with one that has several
   * @param withNull those that it passed over, for a null in a key
   */
  public record Rows(long matched, long ambiguous, long withNull) {}

  /**
   * The differences, right minus left, in one key of a rule's matches.
   *
   * @param unit {@code d}, {@code h}, {@code m} or {@code s} for dates, which are rounded to three
   *     decimals of it; empty for numbers, which are exact
   * @param largest the one that is furthest from zero
   */
  public record Tolerated(String column, String unit, BigDecimal sum, BigDecimal largest) {

    private String phrase(long matches) {
      String most = Messages.number(largest.abs()) + unit;
      return unit.isEmpty()
          ? "tolerated %s in %s%s"
              .formatted(
                  Messages.number(sum),
                  Messages.name(column),
                  matches > 1 ? ", at most " + most + " in one" : "")
          : "tolerated up to %s in %s".formatted(most, Messages.name(column));
    }
  }

  @Override
  public List<String> lines() {
    return rules.stream().map(RuleOutcome::line).toList();
  }

  @Override
  public Map<String, Long> counts() {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (int i = 0; i < rules.size(); i++) {
      RuleOutcome rule = rules.get(i);
      counts.put("rule" + (i + 1) + ".matches", rule.matches());
      counts.put(
          "rule" + (i + 1) + ".ambiguous", rule.left().ambiguous() + rule.right().ambiguous());
    }
    return counts;
  }
}
