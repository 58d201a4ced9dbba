package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** A workbook for each test, which POI writes. */
abstract class Books extends Workspace {
  final XSSFWorkbook book = new XSSFWorkbook();

  /**
   * A null leaves its cell out, and an empty row is left out. Text that starts with = is a formula.
   */
  final XSSFSheet sheet(String name, Object[]... rows) {
    XSSFSheet sheet = book.createSheet(name);
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        Object value = rows[row][column];
        if (value != null) {
          fill(
              (sheet.getRow(row) == null ? sheet.createRow(row) : sheet.getRow(row))
                  .createCell(column),
              value);
        }
      }
    }
    return sheet;
  }

  static void fill(Cell cell, Object value) {
    if (value instanceof Number number) {
      cell.setCellValue(number.doubleValue());
    } else if (value instanceof Boolean truth) {
      cell.setCellValue(truth);
    } else if (value.toString().startsWith("=")) {
      cell.setCellFormula(value.toString().substring(1));
    } else {
      cell.setCellValue(value.toString());
    }
  }

  static Object[] row(@Nullable Object... values) {
    return values;
  }

  final void save(String name) throws IOException {
    var out = new ByteArrayOutputStream();
    book.write(out);
    writeBytes(name, out.toByteArray());
  }

  /** Saves the workbook with one of its parts changed. */
  final void saveWith(String part, UnaryOperator<String> change) throws IOException {
    save("a.xlsx");
    Map<String, byte[]> parts = Zips.read(bytes("a.xlsx"));
    parts.put(part, change.apply(new String(parts.get(part), UTF_8)).getBytes(UTF_8));
    writeBytes("a.xlsx", Zips.of(parts));
  }
}
