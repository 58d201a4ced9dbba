package io.tenon.output.workbook;

import io.tenon.input.workbook.Area;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes the cells of one sheet, row by row. Texts are inline, so nothing is kept. */
final class SheetXml {
  private static final int MAX_CELL_CHARS = 32_767;
  private static final int BATCH_CHARS = 256 << 10;

  private final Writer out;
  private final Styles styles;
  private final String name;
  private final List<String> letters;
  private final @Nullable String filter;
  private final StringBuilder cells = new StringBuilder();
  private final List<String> merged = new ArrayList<>();
  private final String printSetup;
  private int row;
  private int column;

  /**
   * @param name for messages
   * @param rows how many it will have
   */
  SheetXml(
      Writer out, Styles styles, String name, List<Integer> widths, long rows, boolean hasHeader)
      throws IOException {
    this.out = out;
    this.styles = styles;
    this.name = name;
    letters = IntStream.rangeClosed(1, widths.size()).mapToObj(Area::letters).toList();
    String range = "A1:" + letters.get(letters.size() - 1) + Math.max(rows, 1);
    filter = hasHeader ? range : null;
    printSetup = PrintSetup.xml(widths, hasHeader);
    out.write("<worksheet xmlns=\"" + Markup.SPREADSHEET + "\">" + PrintSetup.FIT_TO_PAGE);
    out.write("<dimension ref=\"" + range + "\"/>");
    if (hasHeader) {
      out.write(
          "<sheetViews><sheetView workbookViewId=\"0\"><pane ySplit=\"1\" topLeftCell=\"A2\""
              + " activePane=\"bottomLeft\" state=\"frozen\"/></sheetView></sheetViews>");
    }
    out.write("<cols>");
    for (int i = 1; i <= widths.size(); i++) {
      int width = widths.get(i - 1);
      out.write(
          "<col min=\"%s\" max=\"%s\" width=\"%s\" customWidth=\"1\"/>".formatted(i, i, width));
    }
    out.write("</cols><sheetData>");
  }

  void startRow() throws IOException {
    if (cells.length() >= BATCH_CHARS) {
      out.append(cells);
      cells.setLength(0);
    }
    cells.append(row > 0 ? "</row><row r=\"" : "<row r=\"").append(++row).append("\">");
    column = 0;
  }

  void startRow(int heightPoints) throws IOException {
    startRow();
    cells.insert(cells.length() - 1, " ht=\"" + heightPoints + "\" customHeight=\"1\"");
  }

  /**
   * Merges the last cell across {@code span} columns. The covered cells get its look, or its border
   * would not be drawn along them.
   */
  void widenLastCell(int span, Styles.Look look) {
    if (span > 1) {
      String first = letters.get(column - 1) + row;
      for (int covered = 1; covered < span; covered++) {
        add("", look);
      }
      merged.add("<mergeCell ref=\"" + first + ":" + letters.get(column - 1) + row + "\"/>");
    }
  }

  private StringBuilder startCell(String format, Styles.Look look) {
    cells.append("<c r=\"").append(letters.get(column++)).append(row);
    return cells.append("\" s=\"").append(styles.numberOf(format, look)).append('"');
  }

  void add(NumberCell cell, Styles.Look look) {
    startCell(cell.format(), look).append("><v>").append(cell.number()).append("</v></c>");
  }

  void add(String text, Styles.Look look) {
    if (text.length() > MAX_CELL_CHARS) {
      String cell = "a cell of " + Messages.count(text.length(), "character") + " in row " + row;
      throw Workbook.tooMuch(name, cell, MAX_CELL_CHARS);
    }
    if (!text.isEmpty()) {
      startCell(Styles.TEXT, look)
          .append(" t=\"inlineStr\"><is><t")
          .append(StringUtils.containsWhitespace(text) ? " xml:space=\"preserve\">" : ">")
          .append(Markup.escape(text))
          .append("</t></is></c>");
    } else if (look != Styles.Look.PLAIN) {
      startCell("General", look).append("/>");
    } else {
      column++;
    }
  }

  /** Returns the range of its filter, if it has one. */
  @Nullable String finish() throws IOException {
    out.append(cells);
    out.write(
        (row > 0 ? "</row>" : "")
            + "</sheetData>"
            + (filter == null ? "" : "<autoFilter ref=\"" + filter + "\"/>")
            + (merged.isEmpty() ? "" : "<mergeCells>" + String.join("", merged) + "</mergeCells>")
            + printSetup
            + "</worksheet>");
    return filter;
  }
}
