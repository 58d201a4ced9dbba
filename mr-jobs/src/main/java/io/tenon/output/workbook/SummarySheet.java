package io.tenon.output.workbook;

import io.tenon.narrative.Cell;
import io.tenon.narrative.Narrative;
import io.tenon.narrative.Passage;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Lays a {@link Narrative} out as the last sheet of a workbook with several outputs. */
final class SummarySheet implements SheetContent {
  static final String NAME = "Summary";
  private static final int LABEL_WIDTH = 30;
  private static final int CELL_WIDTH = 20;
  private static final int MIN_COLUMNS = 5;

  /** A cell would round a number with more digits. */
  private static final int MAX_CELL_DIGITS = 15;

  /** A cell, its look, and how many columns it takes. */
  private record Entry(Cell cell, Styles.Look look, int span) {}

  private final int columns;
  private final List<List<Entry>> rows = new ArrayList<>();

  SummarySheet(Narrative narrative) {
    columns =
        narrative.passages().stream()
            .mapToInt(passage -> passage instanceof Passage.Table table ? table.header().size() : 0)
            .reduce(MIN_COLUMNS, Math::max);
    addLine(narrative.title() + ", " + narrative.time(), Styles.Look.WRAPPED);
    addLine(narrative.verdict().label() + ": " + narrative.verdict().sentence(), Styles.Look.TITLE);
    narrative.verdict().details().forEach(detail -> addLine(detail, Styles.Look.WRAPPED));
    narrative.passages().forEach(this::add);
  }

  private void add(Passage passage) {
    if (passage instanceof Passage.Text text) {
      switch (text.role()) {
        case HEADING -> addHeading(text.text(), Styles.Look.TITLE);
        case SUBHEADING -> addHeading(text.text(), Styles.Look.SUBTITLE);
        case PARAGRAPH, REMARK -> addLine(text.text(), Styles.Look.WRAPPED);
      }
    } else if (passage instanceof Passage.Listing listing) {
      listing.lines().forEach(line -> addLine(line, Styles.Look.WRAPPED));
    } else if (passage instanceof Passage.Fact fact) {
      rows.add(
          List.of(
              new Entry(Cell.of(fact.label()), Styles.Look.WRAPPED, 1),
              new Entry(Cell.of(fact.text()), Styles.Look.WRAPPED, columns - 1)));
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
    rows.add(List.of(new Entry(Cell.of(text), look, columns)));
  }

  private void add(Passage.Table table) {
    int[] spans = spansOf(table);
    List<Cell> header = table.header().stream().map(Cell::of).toList();
    addRow(header, table, spans, Styles.Look.TEXT_HEADER, Styles.Look.FIGURE_HEADER);
    table.rows().forEach(row -> addRow(row, table, spans, Styles.Look.WRAPPED, Styles.Look.FIGURE));
    if (!table.total().isEmpty()) {
      addRow(table.total(), table, spans, Styles.Look.TEXT_TOTAL, Styles.Look.FIGURE_TOTAL);
    }
  }

  private void addRow(
      List<Cell> cells, Passage.Table table, int[] spans, Styles.Look text, Styles.Look figure) {
    rows.add(
        IntStream.range(0, cells.size())
            .mapToObj(
                column ->
                    new Entry(
                        cells.get(column),
                        table.holdsFigures(column) ? figure : text,
                        spans[column]))
            .toList());
  }

  /** The columns that a table leaves free go, one by one, to the text that is most cramped. */
  private int[] spansOf(Passage.Table table) {
    int[] spans = new int[table.header().size()];
    int[] lacking = new int[spans.length];
    Arrays.fill(spans, 1);
    for (List<Cell> row : table.rows()) {
      for (int column = 0; column < spans.length; column++) {
        int width = table.holdsFigures(column) ? 0 : TextWidth.of(row.get(column).text());
        lacking[column] =
            Math.max(lacking[column], width - (column == 0 ? LABEL_WIDTH : CELL_WIDTH));
      }
    }
    for (int free = columns - spans.length; free > 0 && NumberUtils.max(lacking) > 0; free--) {
      int cramped = ArrayUtils.indexOf(lacking, NumberUtils.max(lacking));
      spans[cramped]++;
      lacking[cramped] -= CELL_WIDTH;
    }
    return spans;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public @Nullable String write(Writer out, Styles styles, String shown) throws IOException {
    List<Integer> widths = new ArrayList<>(Collections.nCopies(columns, cellWidth()));
    widths.set(0, LABEL_WIDTH);
    SheetXml sheet = new SheetXml(out, styles, shown, widths, rows.size(), false);
    for (List<Entry> row : rows) {
      sheet.startRow(heightOf(row));
      for (Entry entry : row) {

        if (entry.cell() instanceof Cell.Figure figure && fitsCell(figure.value())) {
          BigDecimal number = figure.value();
          String decimals = number.scale() > 0 ? "." + "0".repeat(number.scale()) : "";
          sheet.add(new NumberCell(number.toPlainString(), "#,##0" + decimals), entry.look());
        } else {
          sheet.add(entry.cell().text(), entry.look());
        }
        sheet.widenLastCell(entry.span(), entry.look());
      }
    }
    return sheet.finish();
  }

  private static boolean fitsCell(BigDecimal number) {
    return number.precision() <= MAX_CELL_DIGITS && number.scale() <= MAX_CELL_DIGITS;
  }

  /** Text wraps, but a number that is too wide for its column shows as hashes. */
  private int cellWidth() {
    return rows.stream()
        .flatMap(List::stream)
        .mapToInt(
            entry ->
                entry.cell() instanceof Cell.Figure figure && fitsCell(figure.value())
                    ? figure.text().length() + 4
                    : 0)
        .reduce(CELL_WIDTH, Math::max);
  }

  /** The height is in points. No program fits a row to the text of merged cells by itself. */
  private static int heightOf(List<Entry> row) {
    int points = Styles.Look.PLAIN.pointsFor(0, 1);
    int room = LABEL_WIDTH - CELL_WIDTH;
    for (Entry entry : row) {
      room += entry.span() * CELL_WIDTH;
      points = Math.max(points, entry.look().pointsFor(TextWidth.of(entry.cell().text()), room));
      room = 0;
    }
    return points;
  }
}
