package io.tenon.input.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rows of a stretch of a file that are unlike the others: the first, the last, and the first of
 * each kind that can end a table. Stretches can be put end to end, so what is asked does not depend
 * on how a file was split.
 */
public final class OddRows implements Serializable {
  /** A longer run of odd rows is a kind of row. */
  static final int MAX_EDGE_ROWS = 50;

  /** The row breaks the {@link RowPattern}. */
  public static final int BREAKS = 1;

  /** The row has the label of a total. */
  static final int TOTALS = 1 << 1;

  /** The row is a bad row. */
  static final int BAD = 1 << 2;

  /** The row has a word in each column of numbers or dates, as a header has. */
  public static final int HEADS = 1 << 3;

  /** The row has one odd or missing value at least. */
  static final int DEVIATES = 1 << 4;

  /** The row lacks the first value, which the others have, or has no other. */
  static final int LONE = 1 << 5;

  /** The row has a word in place of the first column's number or date, or only a sentence. */
  public static final int LABELLED = 1 << 6;

  /** It is no row, but prose that ends the file. */
  static final int PROSE = 1 << 7;

  static final int AFTER_GAP = 1 << 8;
  static final int BEFORE_HEADER = 1 << 9;

  static final List<Integer> KINDS_ENDING_TABLE =
      List.of(
          AFTER_GAP | BREAKS,
          AFTER_GAP | TOTALS,
          AFTER_GAP | HEADS,
          BEFORE_HEADER | BREAKS,
          BEFORE_HEADER | TOTALS,
          BEFORE_HEADER | LABELLED,
          LABELLED);

  /** A row: how many rows, blanks and rows that break the pattern are before it in the stretch. */
  record Mark(long row, long blanks, long breakers, long position, int flags)
      implements Serializable {
    boolean has(int any) {
      return (flags & any) != 0;
    }

    Mark after(long rows, long moreBlanks, long moreBreakers, int moreFlags) {
      return new Mark(
          row + rows, blanks + moreBlanks, breakers + moreBreakers, position, flags | moreFlags);
    }
  }

  final List<Mark> marks = new ArrayList<>();
  long rows;
  long blanks;
  long breakers;

  /** The repeats of the header, and the lines like those around it that could also be rows. */
  long headers;

  long rowLikeTitles;
  long firstRowLikeTitle;

  /**
   * The position of the last row that is no prose, or -1; and its values, unless it is bad or very
   * long.
   */
  long lastPosition = -1;

  List<String> lastRow = List.of();
  Subtotals subtotals = Subtotals.NONE;
  SparseRows sparse = SparseRows.NONE;

  private boolean startsWithHeader;
  private boolean endsInGap;

  void addRow(int flags, long position) {
    if (flags != 0) {
      marks.add(new Mark(rows, blanks, breakers, position, flags | (endsInGap ? AFTER_GAP : 0)));
      thinOut();
    }
    rows++;
    breakers += flags & BREAKS;
    endsInGap = false;
  }

  /** Adds so many rows without flags after one such row. */
  void addUsualRows(int count) {
    rows += count;
  }

  /** Before its first row, a stretch does not know. */
  boolean mayEndInGap() {
    return endsInGap || rows == 0;
  }

  void addBlank() {
    blanks++;
    endsInGap = true;
  }

  /** The header has come again, so what is before it is the end of a table. */
  void addHeader() {
    headers++;
    endTable();
  }

  private void endTable() {
    startsWithHeader |= rows == 0;
    int last = marks.size() - 1;
    if (last >= 0 && marks.get(last).row() == rows - 1) {
      marks.set(last, marks.get(last).after(0, 0, 0, BEFORE_HEADER));
    }
  }

  /** A line has been skipped as one of those around the header, though it could be a row. */
  void addRowLikeTitle(long position) {
    firstRowLikeTitle = rowLikeTitles++ == 0 ? position : firstRowLikeTitle;
  }

  /** Adds the stretch that follows this one. */
  void append(OddRows next) {
    if (next.startsWithHeader) {
      endTable();
    }
    for (Mark mark : next.marks) {
      marks.add(mark.after(rows, blanks, breakers, mark.row() == 0 && endsInGap ? AFTER_GAP : 0));
    }
    thinOut();
    firstRowLikeTitle = rowLikeTitles > 0 ? firstRowLikeTitle : next.firstRowLikeTitle;
    subtotals = subtotals.plus(next.subtotals.rows());
    sparse = sparse.plus(next.sparse.rows());
    lastRow = next.lastPosition < 0 ? lastRow : next.lastRow;
    lastPosition = Math.max(lastPosition, next.lastPosition);
    endsInGap = next.endsInGap || (next.rows == 0 && endsInGap);
    rows += next.rows;
    blanks += next.blanks;
    breakers += next.breakers;
    headers += next.headers;
    rowLikeTitles += next.rowLikeTitles;
  }

  private void thinOut() {
    if (marks.size() > 8 * MAX_EDGE_ROWS) {
      List<Mark> firsts =
          KINDS_ENDING_TABLE.stream().flatMap(kind -> first(kind).stream()).toList();
      marks.subList(MAX_EDGE_ROWS + 1, marks.size() - MAX_EDGE_ROWS - 1).retainAll(firsts);
    }
  }

  /** The first below another row that has all these flags. */
  Optional<Mark> first(int flags) {
    return marks.stream()
        .filter(
            mark -> (mark.flags() & flags) == flags && (mark.row() > 0 || (flags & AFTER_GAP) == 0))
        .findFirst();
  }

  /** The rows at the top that each have one of these flags, up to one more than an edge has. */
  List<Mark> top(int any) {
    int count = 0;
    while (count < Math.min(marks.size(), MAX_EDGE_ROWS + 1)
        && marks.get(count).row() == count
        && marks.get(count).has(any)) {
      count++;
    }
    return marks.subList(0, count);
  }

  /** The same at the end. */
  List<Mark> end(int any) {
    int first = marks.size();
    while (first > Math.max(marks.size() - MAX_EDGE_ROWS - 1, 0)
        && marks.get(first - 1).row() == rows - 1 - (marks.size() - first)
        && marks.get(first - 1).has(any)) {
      first--;
    }
    return marks.subList(first, marks.size());
  }
}
