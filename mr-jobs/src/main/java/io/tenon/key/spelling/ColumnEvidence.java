package io.tenon.key.spelling;

import io.tenon.bytes.Slice;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The spellings of some of a column's values. It does not depend on their order.
 *
 * @param words the first distinct ones by code point; one more than {@link #FEW_WORDS} at most
 * @param units the first distinct units that follow numbers, with the same limit
 */
public record ColumnEvidence(Map<Spelling, Seen> spellings, List<String> words, List<String> units)
    implements Serializable {
  public static final ColumnEvidence NONE = new ColumnEvidence(Map.of(), List.of(), List.of());

  /** So many distinct words can be markers such as {@code N/A}. */
  public static final int FEW_WORDS = 5;

  static final Comparator<String> BY_CODE_POINT = Comparator.comparing(Slice::of, Slice::compare);

  /**
   * How many values had a spelling, and the first distinct ones by code point.
   *
   * @param hasMore whether some value is none of the examples
   */
  public record Seen(long count, List<String> examples, boolean hasMore) implements Serializable {
    Seen plus(Seen other, int maxExamples) {
      Set<String> all = new TreeSet<>(BY_CODE_POINT);
      all.addAll(examples);
      all.addAll(other.examples);
      return new Seen(
          count + other.count,
          all.stream().limit(maxExamples).toList(),
          hasMore || other.hasMore || all.size() > maxExamples);
    }
  }

  private static void add(Map<Spelling, Seen> all, Spelling spelling, Seen seen) {
    all.merge(spelling, seen, (some, more) -> some.plus(more, spelling.maxExamples()));
  }

  public ColumnEvidence plus(ColumnEvidence other) {
    Map<Spelling, Seen> all = new HashMap<>(spellings);
    other.spellings.forEach((spelling, seen) -> add(all, spelling, seen));
    return new ColumnEvidence(all, firstOf(words, other.words), firstOf(units, other.units));
  }

  private static List<String> firstOf(List<String> some, List<String> others) {
    return others.isEmpty()
        ? some
        : Stream.concat(some.stream(), others.stream())
            .distinct()
            .sorted(BY_CODE_POINT)
            .limit(FEW_WORDS + 1)
            .toList();
  }

  /** The evidence that there would be if the numbers had no units. */
  public ColumnEvidence withoutUnits() {
    Map<Spelling, Seen> bare = new HashMap<>();
    spellings.forEach((spelling, seen) -> add(bare, spelling.withoutUnit(), seen));
    return new ColumnEvidence(bare, words, List.of());
  }

  /**
   * Only what it shows of decimal marks and date patterns, which is all that filtered rows count
   * for.
   */
  public ColumnEvidence onlyNotations() {
    Map<Spelling, Seen> values = new HashMap<>();
    spellings.forEach((spelling, seen) -> add(values, spelling.withoutCurrency(), seen));
    values.keySet().removeIf(spelling -> !spelling.isValue());
    return new ColumnEvidence(values, List.of(), List.of());
  }

  /** The evidence of its numbers and dates alone. */
  public ColumnEvidence onlyValues() {
    Map<Spelling, Seen> values = new HashMap<>(spellings);
    values.keySet().removeIf(spelling -> !spelling.isValue());
    return new ColumnEvidence(values, List.of(), List.of());
  }

  /** The currency signs of its numbers, in order. */
  public List<String> currencySigns() {
    Set<String> signs = new TreeSet<>();
    for (Spelling spelling : spellings.keySet()) {
      if (spelling.isNumber() && !spelling.currency().isEmpty()) {
        signs.add(spelling.currency());
      }
    }
    return List.copyOf(signs);
  }

  public long count(Predicate<Spelling> test) {
    return seen(test).mapToLong(Seen::count).sum();
  }

  /** Empty if no value passes the test. */
  public String example(Predicate<Spelling> test) {
    return examples(test).stream().findFirst().orElse("");
  }

  /** All that have been kept of the values that pass the test, by code point. */
  public List<String> examples(Predicate<Spelling> test) {
    return seen(test).flatMap(seen -> seen.examples().stream()).sorted(BY_CODE_POINT).toList();
  }

  /** Whether every value that passes the test is one of the {@link #examples}. */
  public boolean hasAllExamples(Predicate<Spelling> test) {
    return seen(test).noneMatch(Seen::hasMore);
  }

  private Stream<Seen> seen(Predicate<Spelling> test) {
    return spellings.entrySet().stream()
        .filter(entry -> test.test(entry.getKey()))
        .map(Map.Entry::getValue);
  }
}
