package io.tenon.key.spelling;

import io.tenon.bytes.Slice;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The spellings of some of a column's values. It does not depend on their order.
 *
 * @param words the first distinct ones by code point; one more than {@link #FEW_WORDS} at most
 */
public record ColumnEvidence(Map<Spelling, Seen> spellings, List<String> words)
    implements Serializable {
  public static final ColumnEvidence NONE = new ColumnEvidence(Map.of(), List.of());

  /** So many distinct words can be markers such as {@code N/A}. */
  public static final int FEW_WORDS = 5;

  static final Comparator<String> BY_CODE_POINT = Comparator.comparing(Slice::of, Slice::compare);

  /** How many values had a spelling, and the first of them by code point. */
  public record Seen(long count, String example) implements Serializable {
    Seen plus(Seen other) {
      return new Seen(
          count + other.count,
          BY_CODE_POINT.compare(example, other.example) < 0 ? example : other.example);
    }
  }

  public ColumnEvidence plus(ColumnEvidence other) {
    Map<Spelling, Seen> all = new HashMap<>(spellings);
    other.spellings.forEach((spelling, seen) -> all.merge(spelling, seen, Seen::plus));
    return new ColumnEvidence(
        all,
        other.words.isEmpty()
            ? words
            : Stream.concat(words.stream(), other.words.stream())
                .distinct()
                .sorted(BY_CODE_POINT)
                .limit(FEW_WORDS + 1)
                .toList());
  }

  public long count(Predicate<Spelling> test) {
    return seen(test).map(Seen::count).orElse(0L);
  }

  /** Empty if no value passes the test. */
  public String example(Predicate<Spelling> test) {
    return seen(test).map(Seen::example).orElse("");
  }

  private Optional<Seen> seen(Predicate<Spelling> test) {
    Seen all = null;
    for (Map.Entry<Spelling, Seen> entry : spellings.entrySet()) {
      if (test.test(entry.getKey())) {
        all = all == null ? entry.getValue() : all.plus(entry.getValue());
      }
    }
    return Optional.ofNullable(all);
  }
}
