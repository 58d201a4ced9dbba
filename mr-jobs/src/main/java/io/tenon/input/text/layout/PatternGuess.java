package io.tenon.input.text.layout;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.text.OddRows;
import io.tenon.input.text.PatternMatcher;
import io.tenon.input.text.RowPattern;
import io.tenon.input.text.RowPattern.Content;
import io.tenon.input.text.RowPattern.Expectation;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.spec.ReadSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Finds the pattern that an input's first rows keep. */
final class PatternGuess {
  private static final int SAMPLE_CELLS = 8_000;
  private static final int ROUGH_ROWS = 100;

  private static final int MAX_TYPE_CHARS = 3;

  private PatternGuess() {}

  /**
   * What half the rows share shows which rows next to a gap are odd. What nearly all others share
   * is the pattern. An empty list stands for a gap.
   */
  static RowPattern of(List<List<String>> firstRows, int width, ReadSpec options) {

    // A condition on a feed's first column chooses the type of record that is meant.
    if (options.hasWidths()
        && options.conditions().stream()
            .anyMatch(
                condition ->
                    Columns.fold(condition.key().column())
                        .equals(Columns.fold(options.widths().get(0).name())))) {
      return RowPattern.NONE;
    }
    int sampled = Math.min(firstRows.size(), Math.max(SAMPLE_CELLS / Math.max(width, 1), 20));
    List<List<String>> rows = new ArrayList<>(firstRows.subList(0, sampled));
    CellSpellings spellings = new CellSpellings(options);
    RowPattern rough =
        shared(rows.subList(0, Math.min(sampled, ROUGH_ROWS)), width, spellings, false);
    String recordType = options.hasWidths() ? recordTypeOf(rows) : "";
    PatternMatcher loose =
        new PatternMatcher(options.hasWidths() ? rough.ofFeed(recordType) : rough, options.nulls());
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < rows.size(); i++) {
        int odd = OddRows.BREAKS | (pass == 1 ? OddRows.LABELLED : i > 0 ? OddRows.HEADS : 0);
        if (!rows.get(i).isEmpty()
            && (i == 0 || rows.get(i - 1).isEmpty())
            && (loose.flagsOf(rows.get(i)) & odd) != 0) {
          rows.set(i, List.of());
        }
      }
      Collections.reverse(rows);
    }
    RowPattern pattern = shared(rows, width, spellings, true);
    return options.hasWidths() ? pattern.ofFeed(recordType) : pattern;
  }

  /** A short first value that most rows have. */
  private static String recordTypeOf(List<List<String>> rowsAndGaps) {
    List<String> firsts =
        rowsAndGaps.stream().filter(row -> !row.isEmpty()).map(row -> row.get(0)).toList();
    String usual = Line.commonest(firsts, "");
    int count = Collections.frequency(firsts, usual);
    boolean isType = count > 1 && 2 * count >= firsts.size() && usual.length() <= MAX_TYPE_CHARS;
    return isType ? usual : "";
  }

  private static RowPattern shared(
      List<List<String>> rowsAndGaps, int width, CellSpellings spellings, boolean strict) {
    List<List<String>> rows = new ArrayList<>(rowsAndGaps);
    rows.removeIf(List::isEmpty);
    List<Expectation> columns = new ArrayList<>();
    List<String> markers = new ArrayList<>(ColumnProfile.MARKERS);
    for (int column = 0; rows.size() > 1 && column < width; column++) {
      ColumnProfile profile = new ColumnProfile(rows, column, spellings);
      int words = profile.words.size();
      int empty = 0;
      for (List<String> row : rows) {
        empty += row.get(column).isBlank() ? 1 : 0;
      }
      boolean typed =
          profile.values() >= Math.max(strict ? 3 * words : words, 2)
              && (!strict || words <= ColumnEvidence.FEW_WORDS);
      // A row is held against the others, so its own gap does not count.
      boolean filled =
          strict
              ? 100 * (empty - 1) <= rows.size() && 2 * empty < rows.size()
              : 2 * empty <= rows.size();
      boolean lettered = false;
      for (String cell : typed ? profile.cells : List.<String>of()) {
        lettered |=
            !profile.words.contains(cell) && !PatternMatcher.fits(Content.DIGITS, Slice.of(cell));
      }
      if (typed && strict) {
        markers.addAll(profile.words);
      }
      if (typed || filled) {
        Content ofValues = lettered ? Content.LETTERS_AND_DIGITS : Content.DIGITS;
        columns.add(new Expectation(column, filled, typed ? ofValues : Content.ANYTHING));
      }
    }
    return new RowPattern(columns, markers, keyShapeOf(rows), false, "");
  }

  /** An amount is no key, and a total of amounts would continue it. */
  private static String keyShapeOf(List<List<String>> rows) {
    List<String> shapes = new ArrayList<>();
    for (List<String> row : rows.subList(0, Math.min(rows.size(), ROUGH_ROWS))) {
      shapes.add(RowPattern.withoutDigits(row.get(0).strip()));
    }
    shapes.removeIf(String::isEmpty);
    String usual = Line.commonest(shapes, "");
    boolean isAmount = StringUtils.endsWithAny(usual, "9.9", "9,9") && !usual.equals("9.9.9");
    return usual.contains("9") && !isAmount ? usual : "";
  }
}
