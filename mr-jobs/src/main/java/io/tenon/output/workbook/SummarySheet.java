package io.tenon.output.workbook;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.spec.SheetName;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The last sheet of a workbook with several outputs: small tables, and remarks below them. */
record SummarySheet(List<Line> tables, List<String> remarks) implements SheetContent {
  static final String NAME = "Summary";

  private static final int MAX_WIDTH = 60;

  /** A cell would round a number with more. */
  private static final int MAX_CELL_DIGITS = 15;

  private static final Line BLANK = new Line(Styles.Look.PLAIN, List.of(), List.of());

  /** A row of a table. Its numbers follow its texts. */
  record Line(Styles.Look look, List<String> texts, List<BigDecimal> numbers) {
    private List<String> shown() {
      return Stream.concat(texts.stream(), numbers.stream().map(Messages::number)).toList();
    }
  }

  static SummarySheet of(RunReport report) {
    List<String> header = new ArrayList<>(List.of("Input", "File", "Keys"));
    RowCounter.REPORTED.forEach(
        counter -> header.add(StringUtils.capitalize(ListSyntax.keyword(counter))));
    List<Line> tables = new ArrayList<>();
    tables.add(new Line(Styles.Look.HEADING, header, List.of()));
    for (InputAccount input : report.inputs()) {
      List<String> texts = List.of(input.name(), input.path(), input.keys());
      List<BigDecimal> counts =
          RowCounter.REPORTED.stream()
              .map(counter -> BigDecimal.valueOf(input.count(counter)))
              .toList();
      tables.add(new Line(Styles.Look.PLAIN, texts, counts));
    }
    tables.add(BLANK);
    tables.add(
        new Line(Styles.Look.HEADING, List.of("Output", "File", "Sheet", "Rows"), List.of()));
    for (OutputAccount output : report.outputs()) {
      String sheet = requireNonNullElse(SheetName.of(output.path()), "");
      List<String> texts = List.of(output.name(), SheetName.fileOf(output.path()), sheet);
      tables.add(new Line(Styles.Look.PLAIN, texts, List.of(BigDecimal.valueOf(output.rows()))));
    }
    tables.add(BLANK);
    addTotals(report, tables);
    List<String> remarks = new ArrayList<>(report.remarks());
    report.breaches().forEach(breach -> remarks.add(breach.message()));
    return new SummarySheet(tables, remarks);
  }

  private static void addTotals(RunReport report, List<Line> tables) {
    if (report.inputs().stream().allMatch(input -> input.totals().isEmpty())) {
      return;
    }
    List<String> header = new ArrayList<>(List.of("Total", "File", "Column"));
    RowCounter.SUMMED.forEach(
        counter -> header.add(StringUtils.capitalize(ListSyntax.keyword(counter))));
    tables.add(new Line(Styles.Look.HEADING, header, List.of()));
    for (InputAccount input : report.inputs()) {
      for (int total = 0; total < input.totals().size(); total++) {
        List<BigDecimal> sums = new ArrayList<>();
        for (RowCounter counter : RowCounter.SUMMED) {
          sums.add(input.sum(counter, total));
        }
        tables.add(
            new Line(
                Styles.Look.PLAIN,
                List.of(input.name(), input.path(), input.totals().get(total)),
                sums));
      }
    }
    tables.add(BLANK);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public @Nullable String write(Writer out, Styles styles, String shown) throws IOException {
    SheetXml sheet =
        new SheetXml(out, styles, shown, widths(), tables.size() + remarks.size(), false);
    for (Line line : tables) {
      sheet.startRow();
      for (String text : line.texts()) {
        sheet.add(text, line.look());
      }
      for (BigDecimal number : line.numbers()) {
        if (number.precision() > MAX_CELL_DIGITS || number.scale() > MAX_CELL_DIGITS) {
          sheet.add(Messages.number(number), line.look());
        } else {
          String decimals = number.scale() > 0 ? "." + "0".repeat(number.scale()) : "";
          sheet.add(new NumberCell(number.toPlainString(), "#,##0" + decimals), line.look());
        }
      }
    }
    for (String remark : remarks) {
      sheet.startRow();
      sheet.add(remark, Styles.Look.PLAIN);
    }
    return sheet.finish();
  }

  private List<Integer> widths() {
    Map<Integer, Integer> byColumn = new TreeMap<>();
    for (Line line : tables) {
      List<String> cells = line.shown();
      for (int i = 0; i < cells.size(); i++) {
        byColumn.merge(i, Math.min(TextWidth.of(cells.get(i)), MAX_WIDTH) + 3, Math::max);
      }
    }
    return List.copyOf(byColumn.values());
  }
}
