package io.tenon.output.workbook;

import static java.util.Objects.requireNonNullElse;

import io.tenon.output.delimited.Content;
import io.tenon.output.delimited.SinkFormat;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Streams rows into an Excel workbook so that each cell shows what the file had. */
public final class Workbook {
  private static final int MAX_CELL_CHARS = 32_767;

  private static final int FLUSH_CHARS = 200_000;

  /** Excel shows a longer number rounded, or with an exponent. */
  private static final int MAX_NUMBER_CHARS = 11;

  private static final Pattern EXACT_NUMBER =
      Pattern.compile("0|-?[1-9]\\d*|-?(0|[1-9]\\d*)\\.\\d*[1-9]");

  /** What XML cannot carry, and text that Excel would take for the escape of such a character. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE]|_(?=x\\p{XDigit}{4}_)");

  private final Worksheet sheet;
  private final String fileName;
  private int row;
  private int unflushedChars;

  private Workbook(Worksheet sheet, String fileName) {
    this.sheet = sheet;
    this.fileName = fileName;
  }

  /** {@code fileName} is for messages. */
  public static SinkFormat withSheet(@Nullable String sheet, String fileName) {
    return (content, out) -> write(content, requireNonNullElse(sheet, "Sheet1"), fileName, out);
  }

  private static void write(Content content, String sheetName, String fileName, OutputStream out)
      throws IOException {
    List<String> header = content.columns();
    long rows = content.rows() + (header == null ? 0 : 1);
    if (rows > Worksheet.MAX_ROWS) {
      throw tooMuch(fileName, Messages.count(rows, "row"), Worksheet.MAX_ROWS);
    }
    try (org.dhatim.fastexcel.Workbook book =
        new org.dhatim.fastexcel.Workbook(out, "Tenon", "1.0")) {
      Workbook writer = new Workbook(book.newWorksheet(sheetName), fileName);
      if (header != null) {
        writer.addHeader(header);
      }
      content.forEachRow(values -> writer.add(values, true));
    }
  }

  private void addHeader(List<String> names) throws IOException {
    sheet.freezePane(0, 1);
    for (int column = 0; column < Math.min(names.size(), Worksheet.MAX_COLS); column++) {
      sheet.style(0, column).bold().set();
      sheet.width(column, Math.max(14, Math.min(TextWidth.of(names.get(column)) + 3, 60)));
    }
    add(names, false);
  }

  private boolean add(List<String> values, boolean numbers) throws IOException {
    if (values.size() > Worksheet.MAX_COLS) {
      throw tooMuch(fileName, Messages.count(values.size(), "column"), Worksheet.MAX_COLS);
    }
    for (int column = 0; column < values.size(); column++) {
      String value = values.get(column);
      if (value.length() > MAX_CELL_CHARS) {
        throw tooMuch(
            fileName,
            "a cell of " + Messages.count(value.length(), "character") + " in row " + (row + 1),
            MAX_CELL_CHARS);
      }
      if (numbers && value.length() <= MAX_NUMBER_CHARS && EXACT_NUMBER.matcher(value).matches()) {
        sheet.value(row, column, new BigDecimal(value));
      } else if (!value.equals(value.strip())) {
        // Excel drops the surrounding spaces of an inline string, but not those of a shared one.
        sheet.value(row, column, escape(value));
      } else if (!value.isEmpty()) {
        sheet.inlineString(row, column, escape(value));
      }
      unflushedChars += value.length() + 16;
    }
    row++;
    if (unflushedChars > FLUSH_CHARS) {
      sheet.flush();
      unflushedChars = 0;
    }
    return true;
  }

  private static String escape(String text) {
    return NEEDS_ESCAPE
        .matcher(text)
        .replaceAll(match -> "_x%04X_".formatted((int) match.group().charAt(0)));
  }

  private static BadInputException tooMuch(String fileName, String what, int limit) {
    return new BadInputException(
        "%s would have %s, and Excel's limit is %s; write a .csv instead"
            .formatted(fileName, what, Messages.number(limit)));
  }
}
