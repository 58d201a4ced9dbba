package io.tenon.input;

import io.tenon.format.BadInputException;
import io.tenon.format.Columns;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the header of a file for which {@code --header} was not given: below any title, export
 * details or {@code sep=} line. Where a line could be either, it asks.
 */
final class HeaderGuess {
  private static final int MAX_TITLE_LINES = 50;

  private final List<Head.Line> lines;
  private final String fileName;
  private final int first;

  /** How many columns the table below has. */
  private final int width;

  HeaderGuess(Head head, int footerRecords, String fileName) {
    this.fileName = fileName;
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

  /**
   * How many records are not data; the last of them is the header. 0 if the file has only blanks.
   *
   * @param expectedNames folded names that the header is likely to have
   * @param mustMatch whether a header without them will be refused anyway
   */
  int headerRecords(Set<String> expectedNames, boolean mustMatch) {
    if (first == lines.size()) {
      return 0;
    }
    int named = lineWith(expectedNames);
    if (named >= 0) {
      return named + 1;
    }
    int header = byShape();
    if (!mustMatch && readsAsData(header)) {
      throw new BadInputException(
          "%s, line %d could be the header or the first row; give --header %d or --header %d"
              .formatted(fileName, header + 1, header + 1, header));
    }
    return header + 1;
  }

  private int lineWith(Set<String> names) {
    int doubtful = -1;
    for (int i = first; i < end(); i++) {
      if (holdsAny(i, names) && (i == first || isAllNames(i))) {
        boolean certain = doubtful < 0 || lines.get(i - 1).isGap() || hasTypedColumnBelow(i);
        if (isFull(i) && certain) {
          int second = namesAfterBlank(i);
          if (second >= 0 && holdsAny(second, names)) {
            throw question(i, second);
          }
          return i;
        }
        if (isFull(i)) {
          throw question(doubtful, i);
        }
      }
      if (doubtful < 0 && isFull(i) && isAllNames(i) && filled(i) >= width) {
        doubtful = i;
      }
    }
    return holdsAny(first, names) ? first : -1;
  }

  private int byShape() {
    int full = first;
    while (full < end() && !isFull(full)) {
      full++;
    }
    if (full == end()) {
      return first;
    }
    int afterDetails = namesAfterBlank(full);
    if (afterDetails >= 0 && isAllNames(full) && filled(full) >= width) {
      throw question(full, afterDetails);
    }
    int header = afterDetails >= 0 ? afterDetails : full;
    if (header == first || isClearlyBelowTitle(header)) {
      return header;
    }
    // A header with a name missing, above rows that are plainly data.
    if (!isAllNames(header) && lines.get(first).width() > 1 && isAllNames(first)) {
      return first;
    }
    throw question(first, header);
  }

  private int namesAfterBlank(int from) {
    for (int i = from + 2; i < end(); i++) {
      boolean other =
          lines.get(i - 1).isGap() && !lines.get(i).cells().equals(lines.get(from).cells());
      if (other && isFull(i) && isAllNames(i) && hasTypedColumnBelow(i)) {
        return i;
      }
    }
    return -1;
  }

  private boolean isClearlyBelowTitle(int header) {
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

  private BadInputException question(int upper, int lower) {
    return new BadInputException(
        "%s: the header could be line %d or line %d; give --header %d or --header %d%s"
            .formatted(
                fileName,
                upper + 1,
                lower + 1,
                upper + 1,
                lower + 1,
                lines.get(upper).width() == 1
                    ? ". If the file has one column, give a --delimiter that it lacks"
                    : ""));
  }

  private int end() {
    return Math.min(lines.size(), first + MAX_TITLE_LINES);
  }

  private boolean holdsAny(int line, Set<String> names) {
    return lines.get(line).cells().stream().anyMatch(cell -> names.contains(Columns.fold(cell)));
  }

  private int filled(int line) {
    return (int) lines.get(line).cells().stream().filter(cell -> !cell.isBlank()).count();
  }

  /**
   * As wide as the table and mostly filled, and no label or comment. An index column has no name.
   */
  private boolean isFull(int line) {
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
        .anyMatch(i -> filled(i) >= width && isAllNames(i) && hasTypedColumnBelow(i));
  }

  private boolean isAllNames(int line) {
    return lines.get(line).cells().stream()
        .allMatch(cell -> !Cells.isValue(cell) || Cells.isYear(cell));
  }

  private boolean hasTypedColumnBelow(int line) {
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
  private boolean readsAsData(int line) {
    List<String> cells = lines.get(line).cells();
    boolean counted = IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals("" + i));
    long values = cells.stream().filter(Cells::isValue).distinct().count();
    // Years head columns when there are several, and an id of that size is data.
    boolean names = values == 0 || (values > 1 && isAllNames(line));
    return !names && values >= wordsAboveTypedColumns(line) && !(counted && cells.size() > 1);
  }
}
