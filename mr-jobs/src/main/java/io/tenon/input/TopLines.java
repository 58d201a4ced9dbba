package io.tenon.input;

import io.tenon.format.Columns;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What the first lines of a file look like, each compared with the table below. */
final class TopLines {
  private static final int MAX_TITLE_LINES = 50;

  private final List<Head.Line> lines;
  private final int first;

  /** How many columns the table has. */
  private final int width;

  TopLines(Head head, int footerRecords) {
    lines = head.lines();
    int start = 0;
    while (start < lines.size() && (lines.get(start).isGap() || isSepLine(lines.get(start)))) {
      start++;
    }
    first = start;
    List<Head.Line> body = head.body(first, footerRecords);
    // Titles come first, so the later half says more about the table.
    List<Head.Line> table = body.subList(body.size() > 2 ? body.size() / 2 : 0, body.size());
    int usual = Head.usualWidth(table);
    int used = 1;
    for (Head.Line line : body) {
      used = line.width() == usual ? Math.max(used, line.usedWidth()) : used;
    }
    width = used;
  }

  private static boolean isSepLine(Head.Line line) {
    String cell = line.cells().get(0);
    return line.usedWidth() == 1 && cell.length() <= 5 && cell.regionMatches(true, 0, "sep=", 0, 4);
  }

  /** The first line that is neither a gap nor {@code sep=}. */
  int first() {
    return first;
  }

  Head.Line get(int line) {
    return lines.get(line);
  }

  /** Whether it has a name for every column. */
  boolean isWholeHeader(int line) {
    return isAllNames(line) && filled(line) >= width;
  }

  /**
   * The next line after a gap that is plainly the header of the rows below it; -1 if there is none.
   */
  int namesAfterBlank(int from) {
    for (int i = from + 2; i < end(); i++) {
      boolean other =
          lines.get(i - 1).isGap() && !lines.get(i).cells().equals(lines.get(from).cells());
      if (other && isFull(i) && isAllNames(i) && hasTypedColumnBelow(i)) {
        return i;
      }
    }
    return -1;
  }

  boolean isClearlyBelowTitle(int header) {
    boolean prose = lines.get(header).cells().stream().noneMatch(cell -> cell.startsWith(" "));
    for (int i = first; i < header; i++) {
      String cell = lines.get(i).cells().get(0).strip();
      boolean onePhrase =
          lines.get(i).cells().stream()
              .skip(1)
              .allMatch(next -> next.isEmpty() || next.startsWith(" "));
      prose &= lines.get(i).isGap() || (cell.contains(" ") && onePhrase) || cell.contains(":");
    }
    return isAllNames(header)
        && (prose || lines.get(header - 1).isGap() || hasTypedColumnBelow(header));
  }

  int end() {
    return Math.min(lines.size(), first + MAX_TITLE_LINES);
  }

  boolean holdsAny(int line, Set<String> names) {
    return lines.get(line).cells().stream().anyMatch(cell -> names.contains(Columns.fold(cell)));
  }

  private int filled(int line) {
    return (int) lines.get(line).cells().stream().filter(cell -> !cell.isBlank()).count();
  }

  /**
   * As wide as the table and mostly filled, and no label or comment. An index column has no name.
   */
  boolean isFull(int line) {
    String cell = lines.get(line).cells().get(0).strip();
    int filled = filled(line) + (cell.isEmpty() && filled(line) > 0 ? 1 : 0);
    boolean labelled = cell.contains(": ") || cell.endsWith(":");
    boolean remark = labelled && (filled < width || !isAllNames(line) || namesFollow(line));
    return lines.get(line).width() >= width
        && filled * 2 > width
        && !remark
        && !lines.get(line).isRule();
  }

  /** Whether one of the next lines is plainly the header of the rows below it. */
  private boolean namesFollow(int line) {
    return IntStream.range(line + 1, end())
        .anyMatch(i -> isWholeHeader(i) && hasTypedColumnBelow(i));
  }

  boolean isAllNames(int line) {
    return lines.get(line).cells().stream()
        .allMatch(cell -> !Cells.isValue(cell) || Cells.isYear(cell));
  }

  boolean hasTypedColumnBelow(int line) {
    return wordsAboveTypedColumns(line) > 0;
  }

  private long wordsAboveTypedColumns(int line) {
    List<String> cells = lines.get(line).cells();
    return IntStream.range(0, cells.size())
        .filter(i -> Cells.isWord(cells.get(i)) && isTypedBelow(line, i))
        .count();
  }

  private boolean isTypedBelow(int line, int column) {
    int balance = 0;
    for (Head.Line below : lines.subList(line + 1, lines.size())) {
      String cell = column < below.width() ? below.cells().get(column) : "";
      balance += Cells.isValue(cell) ? 1 : Cells.isWord(cell) ? -1 : 0;
    }
    return balance > 0;
  }

  /** It has numbers or dates, in at least half of the places where the rows below have them. */
  boolean readsAsData(int line) {
    List<String> cells = lines.get(line).cells();
    boolean counted = IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals("" + i));
    long values = cells.stream().filter(Cells::isValue).distinct().count();
    // Years head columns when there are several, and an id of that size is data.
    boolean names = values == 0 || (values > 1 && isAllNames(line));
    return !names && values >= wordsAboveTypedColumns(line) && !(counted && cells.size() > 1);
  }
}
