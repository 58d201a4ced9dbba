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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Finds the pattern that an input's first rows keep. */
final class PatternGuess {
  private static final int SAMPLE_CELLS = 8_000;
  private static final int ROUGH_ROWS = 100;
  private static final int LEAST_ROWS_BELOW_NAMES = 6;

  private static final Pattern TYPE_IN_KEY = Pattern.compile("([A-Z]{1,3})\\d+");
  private static final Set<String> DETAIL_TYPES = Set.of("D", "DTL", "DET");
  private static final Set<String> FEED_TYPES = Set.of("D", "DTL", "DET", "H", "HDR", "T", "TRL");

  private PatternGuess() {}

  /**
   * What half the rows share shows which rows next to a gap are odd. What nearly all others share
   * is the pattern. An empty list stands for a gap.
   */
  static RowPattern of(List<List<String>> firstRows, List<String> names, ReadSpec options) {
    int width = names.size();
    String firstName = names.isEmpty() ? "" : names.get(0);

    int sampled = Math.min(firstRows.size(), Math.max(SAMPLE_CELLS / Math.max(width, 1), 20));
    List<List<String>> rows = new ArrayList<>(firstRows.subList(0, sampled));
    CellSpellings spellings = new CellSpellings(options);
    RowPattern rough =
        shared(rows.subList(0, Math.min(sampled, ROUGH_ROWS)), width, spellings, false);
    String recordType = recordTypeOf(rows, options.hasWidths());
    // A condition may choose the type of record that is meant.
    if (!recordType.isEmpty()
        && options.conditions().stream()
            .anyMatch(
                condition ->
                    Columns.fold(condition.key().column()).equals(Columns.fold(firstName)))) {
      return RowPattern.NONE;
    }
    boolean isFeed = options.hasWidths() || !recordType.isEmpty();
    PatternMatcher loose =
        new PatternMatcher(isFeed ? rough.ofFeed(recordType) : rough, options.nulls());
    // A word that no other row has in place of its numbers is seldom in the first by chance.
    boolean startsWithNames =
        rows.size() > LEAST_ROWS_BELOW_NAMES
            && heads(rows.get(0), loose)
            && rows.stream()
                .skip(1)
                .limit(ROUGH_ROWS)
                .noneMatch(row -> heads(row, loose) || sharesValue(row, rows.get(0)));
    for (int pass = 0; pass < 2; pass++) {
      boolean followsOddRow = false;
      for (int i = 0; i < rows.size(); i++) {
        int odd =
            OddRows.BREAKS
                | ((pass == 1 || followsOddRow) ? OddRows.LABELLED : 0)
                | ((pass == 0 && (i > 0 || startsWithNames)) ? OddRows.HEADS : 0);
        followsOddRow =
            !rows.get(i).isEmpty()
                && (i == 0 || rows.get(i - 1).isEmpty())
                && (loose.flagsOf(rows.get(i)) & odd) != 0;
        if (followsOddRow) {
          rows.set(i, List.of());
        }
      }
      Collections.reverse(rows);
    }
    RowPattern found = shared(rows, width, spellings, true);
    RowPattern pattern =
        new RowPattern(
            found.columns(), found.markers(), found.keyShape(), false, "", startsWithNames);
    return isFeed ? pattern.ofFeed(recordType) : pattern;
  }

  private static boolean sharesValue(List<String> row, List<String> other) {
    return IntStream.range(0, row.size())
        .anyMatch(
            column -> !row.get(column).isBlank() && row.get(column).equals(other.get(column)));
  }

  private static boolean heads(List<String> row, PatternMatcher pattern) {
    return !row.isEmpty() && (pattern.flagsOf(row) & OddRows.HEADS) != 0;
  }

  /** A code that most rows start with. In delimited text, it must be a usual one for details. */
  private static String recordTypeOf(List<List<String>> rowsAndGaps, boolean hasWidths) {
    List<String> firsts = new ArrayList<>();
    for (List<String> row : rowsAndGaps) {
      if (!row.isEmpty()) {
        Matcher keyed = TYPE_IN_KEY.matcher(row.get(0));
        firsts.add((hasWidths && keyed.matches()) ? keyed.group(1) : row.get(0));
      }
    }
    String usual = Line.commonest(firsts, "");
    int count = Collections.frequency(firsts, usual);
    // Rows that are sorted by a code have runs of others, where a feed has a few.
    boolean othersAreFew =
        hasWidths
            && 2 * count >= firsts.size()
            && firsts.stream()
                .filter(first -> !first.equals(usual))
                .distinct()
                .allMatch(
                    other ->
                        Collections.frequency(firsts, other) <= Math.max(2, firsts.size() / 20));
    boolean isType =
        hasWidths
            ? ((DETAIL_TYPES.contains(usual) || usual.matches("[A-Z]|\\d\\d?")) && othersAreFew)
            : ((DETAIL_TYPES.contains(usual) && FEED_TYPES.containsAll(firsts))
                || isNumberedFeed(firsts, usual));
    return (isType && count > 1 && 2 * count >= firsts.size()) ? usual : "";
  }

  /** Its details have one number, and its trailer one that starts with 9. */
  private static boolean isNumberedFeed(List<String> firsts, String usual) {
    return usual.matches("0?[1-8]")
        && firsts.size() > 4
        && firsts.get(firsts.size() - 1).matches("9\\d?")
        && Collections.frequency(firsts.subList(1, firsts.size()), usual) == firsts.size() - 2;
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
        profile.words.stream().filter(word -> !word.matches("(?i).*total.*")).forEach(markers::add);
      }
      if (typed || filled) {
        Content ofValues = lettered ? Content.LETTERS_AND_DIGITS : Content.DIGITS;
        columns.add(new Expectation(column, filled, typed ? ofValues : Content.ANYTHING));
      }
    }
    return new RowPattern(columns, markers, keyShapeOf(rows), false, "", false);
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
