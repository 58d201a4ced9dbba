package io.tenon.input.workbook;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The cells in a sheet's XML. */
final class XmlCells extends Cells {
  private static final int MAX_COLUMNS = 1 << 14;

  private final Xml xml;

  /** By column, the last row of the latest array formula. Only its first cell names the formula. */
  private final Map<Integer, Integer> arrayEnds = new HashMap<>();

  private boolean started;

  XmlCells(Xml xml) {
    this.xml = xml;
  }

  @Override
  boolean next() throws IOException {
    while (!started) {
      if (!xml.next()) {
        return false;
      }
      started = xml.is("sheetData");
    }
    while (xml.nextWithin("sheetData")) {
      if (xml.is("row")) {
        int number = xml.numberIn("r", row + 1);
        // Some reports start the row again for each of its cells.
        if (number != row || row == 0) {
          row = advance(row, number, MAX_ROWS);
          column = 0;
        }
      } else if (xml.is("c") && readCell()) {
        return true;
      }
    }
    return false;
  }

  private int advance(int from, int to, int limit) {
    if (to <= from || to > limit) {
      throw xml.damaged("near row " + row + ", its cells are out of order or past Excel's limits");
    }
    return to;
  }

  private void rememberIfArray() {
    if (xml.attribute("t").equals("array")) {
      Area area = Area.of(xml);
      for (int each = column; each <= Math.min(area.lastColumn(), MAX_COLUMNS); each++) {
        arrayEnds.put(each, area.lastRow());
      }
    }
  }

  private boolean readCell() throws IOException {
    int given = Area.columnOf(xml.attribute("r"));
    column = advance(column, given == 0 ? column + 1 : given, MAX_COLUMNS);
    type = xml.attribute("t");
    style = xml.numberIn("s", 0);
    formula = false;
    String stored = null;
    while (xml.nextWithin("c")) {
      if (xml.is("v")) {
        stored = Xml.unescape(xml.text());
      } else if (xml.is("is")) {
        stored = xml.richText();
      } else if (xml.is("f")) {
        formula = true;
        rememberIfArray();
      }
    }
    boolean empty = stored == null || stored.isEmpty();
    value = empty ? null : stored;
    formula |= !empty && !arrayEnds.isEmpty() && row <= arrayEnds.getOrDefault(column, 0);
    // A formula may well give the empty string.
    return !empty || (formula && (stored == null || !type.equals("str")));
  }
}
