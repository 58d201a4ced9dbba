package io.tenon.input.text.layout;

import io.tenon.bytes.Slice;
import io.tenon.input.text.PatternMatcher;
import io.tenon.input.text.RowPattern;
import io.tenon.input.text.RowPattern.Content;
import io.tenon.input.text.RowPattern.Expectation;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.ReadSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the pattern that an input's first rows keep. */
final class PatternGuess {
  private static final int SAMPLE_CELLS = 8_000;
  private static final int ROUGH_ROWS = 100;

  private static final int LEAST_TYPED_ROWS = 12;

  private PatternGuess() {}

  /**
   * What half the rows share shows which rows next to a gap are odd. What nearly all others share
   * is the pattern. An empty list stands for a gap.
   */
  static RowPattern of(List<List<String>> firstRows, int width, ReadSpec options) {
    List<String> nulls = options.nulls();
    int sampled = Math.min(firstRows.size(), Math.max(SAMPLE_CELLS / Math.max(width, 1), 20));
    List<List<String>> rows = new ArrayList<>(firstRows.subList(0, sampled));
    RowPattern rough = shared(rows.subList(0, Math.min(sampled, ROUGH_ROWS)), width, nulls, false);
    PatternMatcher loose = new PatternMatcher(rough, nulls);
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < rows.size(); i++) {
        if (!rows.get(i).isEmpty()
            && (i == 0 || rows.get(i - 1).isEmpty())
            && loose.findsOdd(rows.get(i), pass == 0 && i > 0)) {
          rows.set(i, List.of());
        }
      }
      Collections.reverse(rows);
    }
    RowPattern pattern = shared(rows, width, nulls, true);
    return options.hasWidths()
        ? new RowPattern(pattern.columns(), pattern.markers(), true, recordTypeOf(rows))
        : pattern;
  }

  /** The first and the last row may be a header and a trailer, so they do not count. */
  private static String recordTypeOf(List<List<String>> rowsAndGaps) {
    List<String> firsts =
        rowsAndGaps.stream().filter(row -> !row.isEmpty()).map(row -> row.get(0)).toList();
    Set<String> types =
        firsts.size() < LEAST_TYPED_ROWS
            ? Set.of()
            : Set.copyOf(firsts.subList(1, firsts.size() - 1));
    return types.size() == 1 && firsts.get(1).matches("[A-Z]") ? firsts.get(1) : "";
  }

  private static RowPattern shared(
      List<List<String>> rowsAndGaps, int width, List<String> nulls, boolean strict) {
    List<List<String>> rows = new ArrayList<>(rowsAndGaps);
    rows.removeIf(List::isEmpty);
    List<Expectation> columns = new ArrayList<>();
    List<String> markers = new ArrayList<>(LineProfiles.MARKERS);
    SpellingDetector detector = new SpellingDetector();
    NullMatcher nullMatcher = new NullMatcher(Nulls.inText(nulls));
    for (int column = 0; rows.size() > 1 && column < width; column++) {
      int empty = 0;
      int values = 0;
      boolean lettered = false;
      Set<String> others = new HashSet<>();
      for (List<String> row : rows) {
        Slice cell = Slice.of(row.get(column)).trim();
        boolean mayBeTyped = !strict || others.size() <= ColumnEvidence.FEW_WORDS;
        if (nullMatcher.isNull(cell)) {
          empty += cell.isEmpty() ? 1 : 0;
        } else if (mayBeTyped && detector.of(cell).isValue()) {
          values++;
          lettered |= !PatternMatcher.fits(Content.DIGITS, cell);
        } else if (mayBeTyped) {
          others.add(cell.toString());
        }
      }
      boolean typed =
          strict
              ? values >= Math.max(3 * others.size(), 2)
                  && others.size() <= ColumnEvidence.FEW_WORDS
              : values >= Math.max(others.size(), 2);
      // A row is held against the others, so its own gap does not count.
      boolean filled =
          strict
              ? 100 * (empty - 1) <= rows.size() && 2 * empty < rows.size()
              : 2 * empty <= rows.size();
      if (typed && strict) {
        markers.addAll(others);
      }
      if (typed || filled) {
        Content ofValues = lettered ? Content.LETTERS_AND_DIGITS : Content.DIGITS;
        columns.add(new Expectation(column, filled, typed ? ofValues : Content.ANYTHING));
      }
    }
    return new RowPattern(columns, markers, false, "");
  }
}
