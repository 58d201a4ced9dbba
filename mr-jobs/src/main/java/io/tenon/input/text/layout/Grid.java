package io.tenon.input.text.layout;

import io.tenon.input.text.layout.ColumnProfile.Fit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The lines below one of a file's first records, taken as the rows of a table. */
final class Grid {
  private static final int ROWS_COMPARED = 100;

  /** How many of a line's cells stand to their columns in each way. */
  record Contrast(int values, int names, int kin, int near, int strangers) {}

  /** Without any notes at the end. */
  final List<Line> rows;

  /** How many fields its rows have, and how many columns they use. */
  final int fields;

  final int width;

  private final FirstRecords head;
  private final List<List<String>> compared = new ArrayList<>();
  private final Map<Integer, ColumnProfile> columns = new HashMap<>();

  /** The rows are the lines from {@code first} on. */
  Grid(FirstRecords head, Line top, int first) {
    this.head = head;
    rows = head.body(first);
    while (top.width() > 1 && rows.size() > 1 && isNote(rows.get(rows.size() - 1))) {
      rows.remove(rows.size() - 1);
    }
    boolean bearsTopOut =
        top.width() > 1 && rows.stream().limit(2).allMatch(row -> row.width() == top.width());
    fields = bearsTopOut || rows.isEmpty() ? top.width() : Line.usualWidth(rows);
    int used = top.width() == fields ? Math.max(top.usedWidth(), 1) : 1;
    for (int i = 0; i < Math.min(rows.size(), ROWS_COMPARED); i++) {
      Line row = rows.get(i);
      // A gap may end the table.
      if (i > 4 && row.number() > rows.get(i - 1).number() + 1) {
        break;
      }
      used = row.width() == fields ? Math.max(used, row.usedWidth()) : used;
      if (!row.cells().equals(top.cells())) {
        compared.add(row.cells());
      }
    }
    width = used;
  }

  private static boolean isNote(Line line) {
    return line.usedWidth() == 1
        && line.text().contains(" ")
        && Dialects.USUAL.stream().noneMatch(other -> Dialects.cuts(other, line, true));
  }

  /** Where the rows have a space after each delimiter too, that makes no sentence of a line. */
  boolean isRemark(Line line) {
    boolean isSpaced =
        !compared.isEmpty() && compared.get(0).size() > 1 && compared.get(0).get(1).startsWith(" ");
    return (isSpaced && line.filledCells() > 1) ? line.isLabelled() : line.isRemark();
  }

  boolean fits(Line row) {
    return !row.isBroken()
        && !row.hasBareDoubledQuotes()
        && (row.width() >= width || head.options.padShortRows())
        && (row.usedWidth() <= fields || head.options.cutLongRows());
  }

  /** Whether the line has something for each column, as a header or a row would. */
  boolean isFilledBy(Line line) {
    return line.usedWidth() == width
        && line.namedCells() == width
        && (width == 1 || !isRemark(line));
  }

  ColumnProfile column(int column) {
    return columns.computeIfAbsent(column, own -> new ColumnProfile(compared, own, head.spellings));
  }

  boolean hasTypedColumn() {
    return IntStream.range(0, width).anyMatch(column -> column(column).isTyped());
  }

  /**
   * With {@code byBuild}, a line of words gets a closer look, and so does a code beside one name.
   */
  Contrast contrast(Line line, boolean byBuild) {
    Contrast plain = count(line, false);
    boolean hasCode = StringUtils.containsAny(line.text(), "0123456789@");
    return byBuild && plain.values() == 0 && plain.names() <= (hasCode ? 1 : 0)
        ? count(line, true)
        : plain;
  }

  private Contrast count(Line line, boolean byBuild) {
    List<Fit> fits = new ArrayList<>();
    for (int column = 0; column < line.usedWidth(); column++) {
      fits.add(column(column).fitOf(line.cells().get(column).strip(), byBuild));
    }
    return new Contrast(
        Collections.frequency(fits, Fit.VALUE),
        Collections.frequency(fits, Fit.NAME),
        Collections.frequency(fits, Fit.KIN),
        Collections.frequency(fits, Fit.NEAR),
        Collections.frequency(fits, Fit.STRANGER));
  }

  /**
   * Years head columns, and so do numbers that count them or rise from a label or an empty corner.
   */
  boolean isNumberedBy(Line line, boolean hasNames) {
    List<String> cells = line.cells().stream().map(String::strip).toList();
    List<String> values = cells.stream().filter(head.spellings::isValue).toList();
    if (values.stream().allMatch(value -> value.matches("(19|20)\\d\\d"))) {
      return values.size() > 1
          || column(cells.indexOf(values.get(0))).cells.stream()
              .noneMatch(cell -> cell.matches("\\d{4}"));
    }
    boolean labelled = cells.get(0).isEmpty() ? values.size() > 2 : values.size() > 4 && hasNames;
    if (labelled && values.stream().allMatch(value -> value.matches("-?\\d+(\\.\\d+)?"))) {
      return IntStream.range(1, values.size())
          .allMatch(i -> Double.parseDouble(values.get(i - 1)) < Double.parseDouble(values.get(i)));
    }
    int start = values.get(0).equals("0") ? 0 : 1;
    return values.size() > 2 + start
        && IntStream.range(0, values.size()).allMatch(i -> values.get(i).equals("" + (start + i)));
  }
}
