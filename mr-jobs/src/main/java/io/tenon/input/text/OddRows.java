package io.tenon.input.text;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where a stretch of a file has rows that are unlike the others: at its top, at its end and after a
 * gap. Stretches can be put end to end, so the result does not depend on how a file was split.
 */
final class OddRows implements Serializable {
  /** The row breaks the {@link RowPattern}. */
  static final int BREAKS = 1;

  /** The row has the label of a total. */
  static final int TOTALS = 2;

  /** The row is a bad row. */
  static final int BAD = 4;

  /** The row has a word in each column of numbers or dates, as a header has. */
  static final int HEADS = 8;

  /** The row has one odd or missing value at least. */
  static final int DEVIATES = 16;

  /** The row lacks the first value, which the others have. */
  static final int UNLABELLED = 32;

  /** A row: how many come before it in the stretch, and its position in the input. */
  record Mark(long row, long position) implements Serializable {}

  /** Odd rows with none but blanks between them, and all their flags. */
  record Edge(long rows, long position, int flags) {}

  private long rows;
  private long blanks;
  private long breakers;
  private int firstFlags;
  private long firstPosition;
  private boolean startsInGap;
  private boolean endsInGap;
  private boolean startsTable;
  private long topRows;
  private long topRecords;
  private int topFlags;
  private long endRows;
  private long endPosition;
  private int endFlags;
  private @Nullable Mark breakAtGap;
  private @Nullable Mark heading;
  private @Nullable Mark beforeHeader;
  private @Nullable Mark apart;

  /** The rows at the end that deviate at all, and the first total among them. */
  private long looseRows;

  private @Nullable Mark total;

  /** The repeats of the header, and the lines like those around it that could also be rows. */
  private long headers;

  private long rowLikeTitles;
  private @Nullable Mark firstRowLikeTitle;
  private transient @Nullable OddRows single;

  void addRow(int flags, long position) {
    if (flags == 0 && rows > 0) {
      rows++;
      endRows = 0;
      looseRows = 0;
      endsInGap = false;
      return;
    }
    if (single == null) {
      single = new OddRows();
    }
    single.becomeRow(flags, position);
    append(single);
  }

  /** Adds so many rows without flags after one such row. */
  void addUsualRows(int count) {
    rows += count;
  }

  private void becomeRow(int flags, long position) {
    rows = 1;
    breakers = flags & BREAKS;
    firstFlags = flags;
    topFlags = flags;
    endFlags = flags;
    firstPosition = position;
    endPosition = position;
    topRows = (flags & (BREAKS | TOTALS | BAD)) == 0 ? 0 : 1;
    topRecords = topRows;
    endRows = topRows;
    looseRows = flags == 0 ? 0 : 1;
    total = (flags & TOTALS) == 0 ? null : new Mark(0, position);
  }

  void addBlank() {
    blanks++;
    startsInGap |= rows == 0;
    endsInGap = true;
  }

  /** The header has come again, so what is before it is the end of a table. */
  void addHeader() {
    headers++;
    endTable();
  }

  /** A line has been skipped as one of those around the header, though it could be a row. */
  void addRowLikeTitle(long position) {
    firstRowLikeTitle = rowLikeTitles++ == 0 ? new Mark(rows, position) : firstRowLikeTitle;
  }

  /** The first {@link #addRowLikeTitle} line, if more came than the header's repeats explain. */
  @Nullable Mark strayTitle(int titlesPerHeader) {
    return rowLikeTitles > headers * titlesPerHeader ? firstRowLikeTitle : null;
  }

  private void endTable() {
    startsTable |= rows == 0;
    if (beforeHeader == null && endRows > 0 && (endFlags & (BREAKS | TOTALS)) != 0) {
      beforeHeader = new Mark(rows - endRows, endPosition);
    }
  }

  /** Adds the stretch that follows this one. */
  void append(OddRows next) {
    if (next.startsTable) {
      endTable();
    }
    headers += next.headers;
    rowLikeTitles += next.rowLikeTitles;
    firstRowLikeTitle =
        firstRowLikeTitle != null ? firstRowLikeTitle : shifted(next.firstRowLikeTitle);
    startsInGap |= rows == 0 && next.startsInGap;
    if (next.rows > 0) {
      markGaps(next);
      extendEdges(next);
      boolean allLoose = next.looseRows == next.rows;
      total = allLoose && total() != null ? total : shifted(next.total());
      looseRows = next.looseRows + (allLoose ? looseRows : 0);
    }
    endsInGap = next.endsInGap || (next.rows == 0 && endsInGap);
    rows += next.rows;
    blanks += next.blanks;
    breakers += next.breakers;
  }

  private void markGaps(OddRows next) {
    if (rows > 0 && (endsInGap || next.startsInGap)) {
      if (breakAtGap == null && (next.firstFlags & (BREAKS | TOTALS)) != 0) {
        breakAtGap = new Mark(rows, next.firstPosition);
      }
      if ((next.firstFlags & UNLABELLED) != 0) {
        apart = new Mark(rows, next.firstPosition);
      }
      if (heading == null && (next.firstFlags & HEADS) != 0) {
        heading = new Mark(rows, next.firstPosition);
      }
    }
    breakAtGap = breakAtGap != null ? breakAtGap : shifted(next.breakAtGap);
    heading = heading != null ? heading : shifted(next.heading);
    beforeHeader = beforeHeader != null ? beforeHeader : shifted(next.beforeHeader);
    apart = next.apart != null ? shifted(next.apart) : apart;
  }

  private @Nullable Mark shifted(@Nullable Mark mark) {
    return mark == null ? null : new Mark(rows + mark.row(), mark.position());
  }

  private void extendEdges(OddRows next) {
    if (rows == 0) {
      firstFlags = next.firstFlags;
      firstPosition = next.firstPosition;
    }
    if (topRows == rows && next.topRows > 0) {
      topRows += next.topRows;
      topRecords = rows + blanks + next.topRecords;
      topFlags |= next.topFlags;
    }
    if (endRows > 0 && next.endRows == next.rows) {
      endRows += next.endRows;
      endFlags |= next.endFlags;
    } else {
      endRows = next.endRows;
      endPosition = next.endPosition;
      endFlags = next.endFlags;
    }
  }

  /** How many rows are not blank. */
  long rows() {
    return rows;
  }

  long blanks() {
    return blanks;
  }

  /** How many rows break the pattern, wherever they are. */
  long breakers() {
    return breakers;
  }

  Edge top() {
    return new Edge(topRows, firstPosition, topRows > 0 ? topFlags : 0);
  }

  /** The top's rows with the blanks before and between them. */
  long topRecords() {
    return topRecords;
  }

  Edge end() {
    return new Edge(endRows, endPosition, endRows > 0 ? endFlags : 0);
  }

  /** A total that only deviating rows follow: below one, it takes less to be a note. */
  @Nullable Mark total() {
    return looseRows > 0 ? total : null;
  }

  /** The first odd rows before a repeat of the header. */
  @Nullable Mark beforeHeader() {
    return beforeHeader;
  }

  /** The last row, if it stands after a blank line and lacks its first value, as a balance does. */
  @Nullable Mark lastApart() {
    return apart != null && apart.row() == rows - 1 && blanks + 1 < rows ? apart : null;
  }

  /** The first odd row after a blank line. */
  @Nullable Mark breakAtGap() {
    return breakAtGap;
  }

  /** The first row after a blank line that looks like a header. */
  @Nullable Mark heading() {
    return heading;
  }
}
