package io.tenon.input.text.layout;

import io.tenon.input.text.RowPattern;
import io.tenon.key.spelling.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What some cells of a column have in common, and so whether another fits among them. */
final class ColumnProfile {
  /**
   * Words that stand for a missing value so often that they make no header and break no pattern.
   */
  static final List<String> MARKERS =
      List.of("NULL null NA N/A n/a #N/A NaN nan None unknown TBD - ?".split(" ", -1));

  private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
  private static final Pattern PREFIX = Pattern.compile("\\W?\\p{L}{3,}[-+./:](?=\\S)");

  /** How a cell stands to a column. */
  enum Fit {
    /** A number among numbers, or a date among dates. */
    VALUE,
    /** A word above those. */
    NAME,
    /** Text that comes again, or is built as most of the column is. */
    KIN,
    /** Text that has only some likeness to the column's. */
    NEAR,
    /** Text that lacks what most of the column shares. */
    STRANGER,
    NEUTRAL
  }

  /** The cells that are not null, and the different ones that are neither number nor date. */
  final List<String> cells = new ArrayList<>();

  final Set<String> words = new HashSet<>();
  private final CellSpellings spellings;
  private int numbers;
  private int dates;

  ColumnProfile(List<List<String>> rows, int column, CellSpellings spellings) {
    this.spellings = spellings;
    for (List<String> row : rows) {
      String cell = column < row.size() ? row.get(column).strip() : "";
      Spelling spelling = spellings.of(cell);
      if (spelling != null) {
        cells.add(cell);
        numbers += spelling.isNumber() ? 1 : 0;
        dates += spelling.isDate() ? 1 : 0;
        if (!spelling.isValue()) {
          words.add(cell);
        }
      }
    }
  }

  /** How many of its cells are numbers or dates. */
  int values() {
    return numbers + dates;
  }

  boolean isTyped() {
    return values() >= Math.max(words.size(), 1);
  }

  /** With {@code byBuild}, it also tells how text stands to text, which takes longer. */
  Fit fitOf(String cell, boolean byBuild) {
    Spelling spelling = spellings.of(cell);
    if (spelling == null) {
      return Fit.NEUTRAL;
    }
    if (spelling.isValue()
        && (cells.isEmpty() || (isTyped() && spelling.isNumber() == numbers >= dates))) {
      return Fit.VALUE;
    }
    if (isTyped()) {
      return mayBeMarker(cell) ? Fit.NEAR : Fit.NAME;
    }
    return byBuild ? kinshipOf(cell) : Fit.NEUTRAL;
  }

  /** So may a number behind a sign, such as {@code <5}, and a code that is built like another. */
  private boolean mayBeMarker(String cell) {
    if (words.contains(cell) || MARKERS.contains(cell)) {
      return true;
    }
    String shape = shapeOf(cell);
    return shape.contains("9")
        && (shape.matches("[<>]=? ?9.*|[^a9]+9[^a]*") || count(ColumnProfile::shapeOf, cell) > 0);
  }

  private Fit kinshipOf(String cell) {
    long repeats = Collections.frequency(cells, cell);
    Fit built = Fit.NEUTRAL;
    for (UnaryOperator<String> build :
        List.<UnaryOperator<String>>of(ColumnProfile::templateOf, ColumnProfile::prefixOf)) {
      String usual = Line.commonest(cells.stream().map(build).toList(), "");
      if (built == Fit.NEUTRAL && !usual.isEmpty() && isMost(countOf(build, usual))) {
        built = build.apply(cell).equals(usual) ? Fit.KIN : Fit.STRANGER;
      }
    }
    if (repeats > 1 || (built == Fit.KIN && cells.size() > 1)) {
      return Fit.KIN;
    }
    String shape = shapeOf(cell);
    boolean isCode = shape.contains("9");
    long asLong = cells.stream().filter(other -> other.length() == cell.length()).count();
    boolean isNear =
        repeats > 0
            || built == Fit.KIN
            || ((isCode || shape.contains("a.a")) && isMost(count(ColumnProfile::shapeOf, cell)))
            || (isCode && cell.length() >= 16 && isMost(asLong));
    return isNear ? Fit.NEAR : built;
  }

  private boolean isMost(long count) {
    return 2 * count > cells.size();
  }

  private long count(UnaryOperator<String> build, String cell) {
    return countOf(build, build.apply(cell));
  }

  private long countOf(UnaryOperator<String> build, String built) {
    return cells.stream().map(build).filter(built::equals).count();
  }

  /** What addresses share, or codes that differ only in their numbers; else nothing. */
  private static String templateOf(String cell) {
    if (cell.contains("://") || (cell.indexOf('@') > 0 && cell.indexOf(' ') < 0)) {
      return cell.contains("://") ? "://" : "@";
    }
    String folded = RowPattern.withoutDigits(cell);
    return folded.contains("9") ? folded : "";
  }

  private static String prefixOf(String cell) {
    Matcher prefix = PREFIX.matcher(cell);
    return prefix.lookingAt() ? prefix.group() : "";
  }

  private static String shapeOf(String cell) {
    return LETTERS.matcher(RowPattern.withoutDigits(cell)).replaceAll("a");
  }
}
