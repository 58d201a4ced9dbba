package io.tenon.output.workbook;

import io.tenon.narrative.Passage;

import io.tenon.narrative.Cell;
import io.tenon.narrative.Narrative;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays a {@link Narrative} out as the last sheet of a workbook with several outputs. */
final class SummarySheet implements SheetContent {
  static final String NAME = "Summary";
  private static final int LABEL_WIDTH = 30;
  private static final int CELL_WIDTH = 18;
  private static final int MIN_COLUMNS = 5;

  /** A cell would round a number with more. */
  private static final int MAX_CELL_DIGITS = 15;

  /** A cell and its look. One that {@code runsOn} takes the rest of its row. */
  private record Entry(Cell cell, Styles.Look look, boolean runsOn) {}

  private final List<List<Entry>> rows = new ArrayList<>();

  SummarySheet(Narrative narrative) {
    addLine(narrative.title() + ", " + narrative.time(), Styles.Look.WRAPPED);
    addLine(narrative.verdict().sentence(), Styles.Look.TITLE);
    narrative.verdict().details().forEach(detail -> addLine(detail, Styles.Look.WRAPPED));
    narrative.passages().forEach(this::add);
  }

  private void add(Passage passage) {
    if (passage instanceof Passage.Heading heading) {
      addHeading(heading.text(), Styles.Look.TITLE);
    } else if (passage instanceof Passage.Subheading heading) {
      addHeading(heading.text(), Styles.Look.SUBTITLE);
    } else if (passage instanceof Passage.Paragraph paragraph) {
      addLine(paragraph.text(), Styles.Look.WRAPPED);
    } else if (passage instanceof Passage.Remark remark) {
      addLine(remark.text(), Styles.Look.WRAPPED);
    } else if (passage instanceof Passage.Listing listing) {
      listing.lines().forEach(line -> addLine(line, Styles.Look.WRAPPED));
    } else if (passage instanceof Passage.Fact fact) {
      rows.add(
          List.of(
              new Entry(Cell.of(fact.label()), Styles.Look.WRAPPED, false),
              new Entry(Cell.of(fact.text()), Styles.Look.WRAPPED, true)));
    } else {
      add((Passage.Table) passage);
    }
  }

  private void addHeading(String text, Styles.Look look) {
    if (look == Styles.Look.TITLE || rows.get(rows.size() - 1).get(0).look() != Styles.Look.TITLE) {
      rows.add(List.of());
    }
    addLine(text, look);
  }

  private void addLine(String text, Styles.Look look) {
    rows.add(List.of(new Entry(Cell.of(text), look, true)));
  }

  private void add(Passage.Table table) {
    List<Entry> header = new ArrayList<>();
    for (String title : table.header()) {
      Styles.Look look =
          table.holdsFigures(header.size()) ? Styles.Look.FIGURE_HEADER : Styles.Look.TABLE_HEADER;
      header.add(new Entry(Cell.of(title), look, false));
    }
    rows.add(header);
    table.rows().forEach(row -> addRow(row, Styles.Look.WRAPPED));
    if (!table.total().isEmpty()) {
      addRow(table.total(), Styles.Look.TOTAL);
    }
  }

  private void addRow(List<Cell> cells, Styles.Look look) {
    rows.add(cells.stream().map(cell -> new Entry(cell, look, false)).toList());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public @Nullable String write(Writer out, Styles styles, String shown) throws IOException {
    List<Integer> widths = widths();
    SheetXml sheet = new SheetXml(out, styles, shown, widths, rows.size(), false);
    for (List<Entry> row : rows) {
      sheet.startRow(heightOf(row, widths));
      for (Entry entry : row) {
        if (entry.runsOn()) {
          sheet.mergeRestOfRow();
        }
        if (entry.cell() instanceof Cell.Figure figure && fitsCell(figure.value())) {
          BigDecimal number = figure.value();
          String decimals = number.scale() > 0 ? "." + "0".repeat(number.scale()) : "";
          sheet.add(new NumberCell(number.toPlainString(), "#,##0" + decimals), entry.look());
        } else {
          sheet.add(entry.cell().text(), entry.look());
        }
      }
    }
    return sheet.finish();
  }

  private static boolean fitsCell(BigDecimal number) {
    return number.precision() <= MAX_CELL_DIGITS && number.scale() <= MAX_CELL_DIGITS;
  }

  /** Text wraps, but a number that is too wide for its column shows as hashes. */
  private List<Integer> widths() {
    int columns = rows.stream().mapToInt(List::size).reduce(MIN_COLUMNS, Math::max);
    List<Integer> widths = new ArrayList<>(Collections.nCopies(columns, CELL_WIDTH));
    widths.set(0, LABEL_WIDTH);
    for (List<Entry> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        if (row.get(column).cell() instanceof Cell.Figure figure && fitsCell(figure.value())) {
          widths.set(column, Math.max(widths.get(column), figure.text().length() + 3));
        }
      }
    }
    return widths;
  }

  /** In points. No program fits a row to the text of merged cells by itself. */
  private static int heightOf(List<Entry> row, List<Integer> widths) {
    int points = Styles.Look.PLAIN.pointsFor(0, 1);
    for (int column = 0; column < row.size(); column++) {
      Entry entry = row.get(column);
      int end = entry.runsOn() ? widths.size() : column + 1;
      int room = widths.subList(column, end).stream().mapToInt(Integer::intValue).sum();
      points = Math.max(points, entry.look().pointsFor(TextWidth.of(entry.cell().text()), room));
    }
    return points;
  }
}
