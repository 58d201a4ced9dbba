package io.tenon.input.text.layout;

import io.tenon.format.Columns;
import io.tenon.format.Defect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One of the first records of a file.
 *
 * @param rawCells the cells as the file spells them
 */
record Line(
    List<String> cells,
    List<String> rawCells,
    String text,
    boolean blank,
    Defect defect,
    long defectOffset,
    Place start,
    Place end) {
  /** An offset in the text, and what comes before it. Comments are no records. */
  record Place(long offset, long records, long blanks, long comments) {
    static final Place TOP = new Place(0, 0, 0, 0);

    /** After the scanner's row. The scanner started at {@code base}. */
    Place past(RecordScanner scanner, long base) {
      boolean comment = scanner.row().isComment();
      boolean blank = !comment && scanner.row().firstFilled() < 0;
      return new Place(
          base + scanner.nextOffset(),
          records + (comment ? 0 : 1),
          blanks + (blank ? 1 : 0),
          comments + (comment ? 1 : 0));
    }
  }

  static Line of(RecordScanner scanner, long base, Place start) {
    Row row = scanner.row();
    List<String> cells = row.values();
    List<String> rawCells = new ArrayList<>(row.isPlain() ? cells : List.of());
    for (int field = rawCells.size(); field < row.size(); field++) {
      rawCells.add(row.rawField(field).toString());
    }
    return new Line(
        cells,
        rawCells,
        row.text().toString(),
        row.firstFilled() < 0,
        row.defect(),
        base + scanner.defectOffset(),
        start,
        start.past(scanner, base));
  }

  Line withCellsOf(Line other) {
    return new Line(other.cells, other.rawCells, text, blank, defect, defectOffset, start, end);
  }

  /** Whether it starts as people and programs start a comment, and few values do. */
  boolean isHashComment() {
    return text.startsWith("# ") || text.startsWith("##");
  }

  /** Whether its first cell introduces the others, as in {@code Account:}. */
  boolean isLabelled() {
    String cell = cells.get(0).strip();
    return cell.endsWith(":") || cell.contains(": ");
  }

  /** Whether it is a label with a value, which no header is. */
  boolean isDetail() {
    return cells.get(0).strip().endsWith(":") && !cells.get(usedWidth() - 1).strip().endsWith(":");
  }

  /** Whether it is a label with its value, or one phrase with commas in it. */
  boolean isRemark() {
    return isLabelled()
        || (cells.get(0).strip().contains(" ")
            && cells.stream().skip(1).allMatch(next -> next.isEmpty() || next.startsWith(" ")));
  }

  /** An index column has no name, but counts as filled. */
  int namedCells() {
    return filledCells() + (!blank && cells.get(0).isBlank() ? 1 : 0);
  }

  /** Those belong inside a quoted field, which another delimiter would open. */
  boolean hasBareDoubledQuotes() {
    return text.contains("\"\"")
        && rawCells.stream()
            .anyMatch(cell -> cell.contains("\"\"") && !cell.strip().startsWith("\""));
  }

  /** Invalid bytes say nothing of the layout. */
  boolean isBroken() {
    return defect != Defect.NONE && defect != Defect.INVALID_ENCODING;
  }

  int width() {
    return cells.size();
  }

  int filledCells() {
    return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
  }

  /** Whether a cell is one of these folded names. */
  boolean holdsAny(Set<String> names) {
    return !names.isEmpty() && cells.stream().anyMatch(cell -> names.contains(Columns.fold(cell)));
  }

  /** The width without the empty cells at the end. */
  int usedWidth() {
    int used = cells.size();
    while (used > 0 && cells.get(used - 1).isBlank()) {
      used--;
    }
    return used;
  }

  /** What {@code --header} says to make this the header. */
  long number() {
    return end.records();
  }

  /** A line drawn with dashes, as database clients put under the header. They quote none. */
  boolean isRule() {
    return !text.isEmpty()
        && !Character.isLetterOrDigit(text.charAt(0))
        && text.indexOf('"') < 0
        && (text.contains("---") || text.contains("==="))
        && String.join("", cells).chars().allMatch(c -> "-=+: ".indexOf(c) >= 0);
  }

  /** Whether it only sets other lines apart. */
  boolean isGap() {
    boolean declaresDelimiter =
        usedWidth() == 1
            && cells.get(0).length() <= 5
            && cells.get(0).regionMatches(true, 0, "sep=", 0, 4);
    return blank || isRule() || (declaresDelimiter && start.offset() == 0);
  }

  static int usualWidth(List<Line> lines) {
    return commonest(lines.stream().map(Line::width).toList(), 0);
  }

  /** Of two, the one that comes first. */
  static <T> T commonest(List<T> items, T ofNone) {
    Map<T, Integer> counts = new LinkedHashMap<>();
    for (T item : items) {
      counts.put(item, counts.getOrDefault(item, 0) + 1);
    }
    T usual = counts.isEmpty() ? ofNone : items.get(0);
    for (T item : counts.keySet()) {
      usual = counts.getOrDefault(item, 0) > counts.getOrDefault(usual, 0) ? item : usual;
    }
    return usual;
  }
}
