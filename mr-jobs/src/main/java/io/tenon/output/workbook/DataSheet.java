package io.tenon.output.workbook;

import io.tenon.output.sink.ColumnHint;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An output's rows. They are read twice: to type the columns, and to write them. */
record DataSheet(String name, Content content) implements SheetContent {
  private static final int MAX_ROWS = 1 << 20;
  private static final int MAX_COLUMNS = 1 << 14;

  @Override
  public @Nullable String write(Writer out, Styles styles, String shown) throws IOException {
    List<String> header = content.columns();
    List<ColumnHint> hints = content.hints();
    long rows = content.rows() + (header == null ? 0 : 1);
    if (rows > MAX_ROWS) {
      throw Workbook.tooMuch(shown, Messages.count(rows, "row"), MAX_ROWS);
    }
    if (hints.size() > MAX_COLUMNS) {
      throw Workbook.tooMuch(shown, Messages.count(hints.size(), "column"), MAX_COLUMNS);
    }
    List<SheetColumn> columns =
        IntStream.range(0, hints.size())
            .mapToObj(i -> new SheetColumn(hints.get(i), header == null ? "" : header.get(i)))
            .toList();
    content.forEachRow(
        values -> {
          for (int i = 0; i < columns.size(); i++) {
            columns.get(i).add(values.get(i));
          }
          return true;
        });
    // An empty input may have no columns, but a sheet's range needs one.
    List<Integer> widths =
        columns.isEmpty()
            ? List.of(SheetColumn.MIN_WIDTH)
            : columns.stream().map(SheetColumn::width).toList();
    SheetXml sheet = new SheetXml(out, styles, shown, widths, rows, header != null);
    if (header != null) {
      sheet.startRow();
      for (String title : header) {
        sheet.add(title, Styles.Look.HEADING);
      }
    }
    content.forEachRow(values -> addRow(values, columns, sheet));
    return sheet.finish();
  }

  private static boolean addRow(List<String> values, List<SheetColumn> columns, SheetXml sheet)
      throws IOException {
    String marks = values.size() > columns.size() ? values.get(columns.size()) : "";
    sheet.startRow();
    for (int i = 0; i < columns.size(); i++) {
      boolean marked = i < marks.length() && marks.charAt(i) == SegmentStyle.MARKED;
      Styles.Look look = marked ? Styles.Look.MARKED : Styles.Look.PLAIN;
      NumberCell number = columns.get(i).numberOf(values.get(i));
      if (number != null) {
        sheet.add(number, look);
      } else {
        sheet.add(values.get(i), look);
      }
    }
    return true;
  }
}
