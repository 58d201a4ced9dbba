package io.tenon.input.workbook;

import java.io.Serializable;
import org.apache.commons.lang3.StringUtils;

/** A rectangle of cells, with both ends. Rows and columns count from 1. */
public record Area(int firstRow, int firstColumn, int lastRow, int lastColumn)
    implements Serializable {
  private static final int MAX_LETTERS = 3;

  /** From the {@code ref} of the current element, such as {@code A2:C4}. */
  static Area of(Xml xml) {
    String reference = xml.attribute("ref").replace("$", "");
    String first = StringUtils.substringBefore(reference, ":");
    String last = reference.substring(reference.indexOf(':') + 1);
    return new Area(
        rowOf(first, 1, xml), columnOf(first), rowOf(last, Cells.MAX_ROWS, xml), columnOf(last));
  }

  private static int rowOf(String cell, int ofWholeColumn, Xml xml) {
    String digits = StringUtils.getDigits(cell);
    return digits.isEmpty()
        ? ofWholeColumn
        : Math.min(xml.number(digits) & Integer.MAX_VALUE, Cells.MAX_ROWS);
  }

  /** 0 if the reference has no letters. */
  static int columnOf(String cell) {
    int column = 0;
    for (int i = 0; i <= MAX_LETTERS && i < cell.length() && cell.charAt(i) >= 'A'; i++) {
      column = 26 * column + (cell.charAt(i) & 0x1F);
    }
    return column;
  }

  boolean holds(int row, int column) {
    return row >= firstRow && row <= lastRow && column >= firstColumn && column <= lastColumn;
  }

  /** Compares its first cell with another, by row and then by column. */
  int compareStartTo(int row, int column) {
    return firstRow != row ? Integer.compare(firstRow, row) : Integer.compare(firstColumn, column);
  }

  /** Its first cell, as Excel calls it. */
  String start() {
    return letters(firstColumn) + firstRow;
  }

  /** A column's name: {@code A} for column 1. */
  public static String letters(int column) {
    return column == 0 ? "" : letters((column - 1) / 26) + (char) ('A' + (column - 1) % 26);
  }
}
