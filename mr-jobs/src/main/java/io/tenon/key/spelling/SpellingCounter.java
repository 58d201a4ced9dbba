package io.tenon.key.spelling;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.codec.NullMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link ColumnEvidence} of values as they pass, without allocating for each. */
public final class SpellingCounter {
  private static final class Count {
    private final ByteSink example = new ByteSink(32);
    private long examplePrefix = -1;
    private long values;
  }

  private final KeySpellings spellings;
  private final NullMatcher nulls;
  private final Map<Spelling, Count> counts = new LinkedHashMap<>();
  private final IdentityHashMap<Spelling, Count> countByInstance = new IdentityHashMap<>();
  private final List<Slice> words = new ArrayList<>();
  private final List<Slice> units = new ArrayList<>();
  private @Nullable Spelling lastSpelling;
  private Count last = new Count();

  public SpellingCounter(KeySpellings spellings, List<String> nulls) {
    this.spellings = spellings;
    this.nulls = new NullMatcher(nulls);
  }

  /** Returns the value's spelling if it is the first with that spelling. */
  @SuppressWarnings("ReferenceEquality") // A shortcut; equal spellings still share a count.
  public @Nullable Spelling add(Slice value) {
    if (nulls.isNull(value.trim())) {
      return null;
    }
    Spelling spelling = spellings.of(value);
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
    long prefix = Swar.prefix(value.bytes(), value.from(), value.to());
    if (Long.compareUnsigned(prefix, count.examplePrefix) <= 0
        && (count.values == 0 || value.compare(count.example.slice()) < 0)) {
      count.examplePrefix = prefix;
      count.example.clear().put(value);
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
    Count count = counts.computeIfAbsent(spelling, first -> new Count());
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
          entry.getKey(), new ColumnEvidence.Seen(count.values, count.example.slice().toString()));
    }
    return new ColumnEvidence(seen, texts(words), texts(units));
  }

  private static List<String> texts(List<Slice> slices) {
    return slices.stream().map(Slice::toString).toList();
  }
}
