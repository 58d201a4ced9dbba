package io.tenon.key.spelling;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.ShapeTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link ColumnEvidence} of values as they pass, without allocating for each. */
public final class SpellingCounter {
  private static final class Count {
    private final FirstValues examples;
    private long values;

    Count(int maxExamples) {
      examples = new FirstValues(maxExamples);
    }
  }

  /** A shape, and the count that each of its variants belongs to, once one has been met. */
  private record Variants(SpellingDetector.Shape shape, @Nullable Count[] counts) {}

  /** Hears of each value that is the first with its spelling. */
  @FunctionalInterface
  public interface Listener {
    void onFirst(Spelling spelling, int row);
  }

  private final KeySpellings spellings;
  private final NullMatcher nulls;
  private final Map<Spelling, Count> counts = new LinkedHashMap<>();
  private final IdentityHashMap<Spelling, Count> countByInstance = new IdentityHashMap<>();
  private final List<Slice> words = new ArrayList<>();
  private final List<Slice> units = new ArrayList<>();

  /** The variants of each of a column's shapes, by the shape's number. */
  private @Nullable Variants[] byShape = new Variants[0];

  private @Nullable Spelling lastSpelling;
  private Count last = new Count(1);

  public SpellingCounter(KeySpellings spellings, Nulls nulls) {
    this.spellings = spellings;
    this.nulls = new NullMatcher(nulls);
  }

  /**
   * Adds the values of a batch's rows that have this mark. They must always be those of one column.
   */
  public void addAll(ColumnValues values, boolean[] marks, boolean mark, Listener listener) {
    byte[] bytes = values.bytes();
    for (int row = 0; row < values.size(); row++) {
      int start = values.start(row);
      int end = values.end(row);
      if (start == end || marks[row] != mark) {
        continue;
      }
      if (nulls.mayStartWith(bytes[start]) && nulls.isNull(values.get(row))) {
        continue;
      }
      boolean isText =
          (bytes[start] & 0xFF) > '9' && SpellingDetector.startsAsText(bytes, start, end);
      int shape = isText ? ShapeTable.UNKNOWN : values.shapes()[row];
      Variants known = shape < byShape.length ? byShape[shape] : null;
      Count count = known == null ? null : known.counts()[known.shape().variantOf(bytes, start)];
      if (count != null && count.examples.ignores(Swar.prefix(bytes, start, end))) {
        count.values++;
      } else {
        Slice value = values.get(row);
        Spelling novel = add(value, isText ? SpellingDetector.ofText(value) : spellings.of(value));
        if (novel != null) {
          listener.onFirst(novel, row);
        }
        if (count == null && shape != ShapeTable.UNKNOWN) {
          remember(values.get(row), shape);
        }
      }
    }
  }

  /**
   * As {@link #addAll}, if most values so far are text that rules out any other reading; else it
   * returns false. Whether further text is a word then decides nothing, so it is not found out.
   */
  public boolean addAllIfText(ColumnValues values) {
    Count text =
        counts.get(words.size() > ColumnEvidence.FEW_WORDS ? Spelling.WORD : Spelling.OTHER);
    Count other = counts.get(Spelling.OTHER);
    text = (other != null && (text == null || other.values > text.values)) ? other : text;
    if (text == null
        || 3 * text.values < counts.values().stream().mapToLong(count -> count.values).sum()) {
      return false;
    }
    byte[] bytes = values.bytes();
    for (int row = 0; row < values.size(); row++) {
      int start = values.start(row);
      int end = values.end(row);
      if (text.examples.ignores(Swar.prefix(bytes, start, end))
          && SpellingDetector.startsAsText(bytes, start, end)) {
        text.values++;
      } else {
        add(values.get(row));
      }
    }
    return true;
  }

  /** Notes the count that the last value went to, if that takes all of its variant. */
  private void remember(Slice value, int shape) {
    Spelling spelling = requireNonNull(lastSpelling);
    SpellingDetector.Shape decisive =
        spelling.kind() == Spelling.Kind.WORD ? null : spellings.shapeThatDecides(value, spelling);
    if (decisive == null) {
      return;
    }
    if (shape >= byShape.length) {
      byShape = Arrays.copyOf(byShape, 2 * shape);
    }
    Variants known = byShape[shape];
    if (known == null) {
      known = new Variants(decisive, new Count[decisive.variants()]);
      byShape[shape] = known;
    }
    known.counts()[decisive.variantOf(value.bytes(), value.from())] = last;
  }

  /** Returns the value's spelling if it is the first with that spelling. */
  public @Nullable Spelling add(Slice value) {
    return add(value, 1);
  }

  /** Adds a value so many times, and returns its spelling if it is the first with that. */
  public @Nullable Spelling add(Slice value, long times) {
    if (nulls.isNull(value.trim())) {
      return null;
    }
    Spelling novel = add(value, spellings.of(value));
    last.values += times - 1;
    return novel;
  }

  @SuppressWarnings("ReferenceEquality") // A shortcut; equal spellings still share a count.
  private @Nullable Spelling add(Slice value, Spelling spelling) {
    if (spelling != lastSpelling) {
      lastSpelling = spelling;
      last = countOf(spelling);
    }
    if (spelling.kind() == Spelling.Kind.WORD) {
      keepIfAmongFirst(value, words);
    } else if (spelling.hasUnit()) {
      keepIfAmongFirst(spellings.unit(), units);
    }
    Count count = last;
    if (!count.examples.ignores(Swar.prefix(value.bytes(), value.from(), value.to()))) {
      count.examples.add(value);
    }
    return count.values++ == 0 ? spelling : null;
  }

  /** The unit of the last value, if it had one. */
  public Slice unit() {
    return spellings.unit();
  }

  private Count countOf(Spelling spelling) {
    Count known = countByInstance.get(spelling);
    if (known != null) {
      return known;
    }
    Count count = counts.computeIfAbsent(spelling, first -> new Count(first.maxExamples()));
    if (countByInstance.size() > KeySpellings.MAX_INSTANCES) {
      countByInstance.clear();
    }
    countByInstance.put(spelling, count);
    return count;
  }

  private static void keepIfAmongFirst(Slice word, List<Slice> words) {
    int place = words.size();
    for (; place > 0; place--) {
      int order = word.compare(words.get(place - 1));
      if (order == 0) {
        return;
      }
      if (order > 0) {
        break;
      }
    }
    if (place <= ColumnEvidence.FEW_WORDS) {
      words.add(place, Slice.of(word.toArray()));
      words.subList(Math.min(words.size(), ColumnEvidence.FEW_WORDS + 1), words.size()).clear();
    }
  }

  public ColumnEvidence evidence() {
    Map<Spelling, ColumnEvidence.Seen> seen = new HashMap<>();
    for (Map.Entry<Spelling, Count> entry : counts.entrySet()) {
      Count count = entry.getValue();
      seen.put(
          entry.getKey(),
          new ColumnEvidence.Seen(count.values, count.examples.texts(), count.examples.hasMore()));
    }
    return new ColumnEvidence(seen, texts(words), texts(units));
  }

  private static List<String> texts(List<Slice> slices) {
    return slices.isEmpty() ? List.of() : slices.stream().map(Slice::toString).toList();
  }
}
