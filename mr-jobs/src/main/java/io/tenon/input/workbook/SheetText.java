package io.tenon.input.workbook;

import io.tenon.bytes.BulkInputStream;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a sheet, made as it is read. */
final class SheetText extends BulkInputStream {
  /** The scanner refuses it, which matters only where the row is data. */
  private static final Slice NO_RESULT = Slice.of("\uFFFF");

  private final Sheet sheet;
  private final Xml xml;
  private final @Nullable SharedStrings strings;
  private final Cells cells;
  private final FieldWriter fields = new FieldWriter(OutputDialect.CSV);
  private final ByteSink text = new ByteSink();
  private int taken;
  private boolean ended;

  /** Where the text has come to. Column 0 is before a row's first value. */
  private int row = 1;

  private int column;

  SheetText(Sheet sheet, Xml xml, @Nullable SharedStrings strings) {
    this.sheet = sheet;
    this.xml = xml;
    this.strings = strings;
    cells = new Cells(xml);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (taken == text.length()) {
      text.clear();
      taken = 0;
      while (!ended && text.length() < Math.max(length, 1)) {
        appendCell();
      }
    }
    int count = Math.min(length, text.length() - taken);
    System.arraycopy(text.bytes(), taken, into, offset, count);
    taken += count;
    return text.length() == 0 ? -1 : count;
  }

  private void appendCell() throws IOException {
    ended = !cells.next();
    if (column > 0 && (ended || cells.row > row)) {
      moveToColumn(sheet.lastColumn());
      text.put('\n');
      row++;
      column = 0;
    }
    if (ended) {
      if (strings != null) {
        strings.verifyRest();
      }
      return;
    }
    for (; row < cells.row; row++) {
      text.put('\n');
    }
    moveToColumn(cells.column);
    fields.write(value(), false, text);
  }

  private void moveToColumn(int next) {
    for (column = Math.max(column, sheet.firstColumn()); column < next; column++) {
      fields.writeDelimiter(text);
    }
  }

  private Slice value() throws IOException {
    String stored = cells.value;
    if (stored == null || (cells.formula && !sheet.calculated())) {
      return NO_RESULT;
    }
    return switch (cells.type) {
      case "s" -> {
        if (strings == null) {
          throw xml.damaged("it lacks the texts of its cells");
        }
        yield strings.get(xml.number(stored));
      }
      case "b" -> Slice.of(List.of("1", "true").contains(stored) ? "TRUE" : "FALSE");
      default -> Slice.of(cells.isNumber() ? number(stored) : stored);
    };
  }

  private String number(String stored) {

    try {
      return cells.format(sheet.formats()).spell(stored, sheet.from1904(), sheet.mark());
    } catch (NumberFormatException | ArithmeticException e) {
      throw xml.damaged(
          "row " + row + " has " + Messages.quote(stored) + " where a number belongs");
    }
  }

  @Override
  public void close() throws IOException {
    try (xml) {
      if (strings != null) {
        strings.close();
      }
    }
  }
}
