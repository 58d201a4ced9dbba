package io.tenon.output.workbook;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.report.Breach;
import io.tenon.spec.SheetName;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The last sheet of a workbook with several outputs: small tables, and remarks below them. */
public record SummarySheet(List<Block> blocks, List<String> remarks) implements SheetContent {
  public static final String NAME = "Summary";

  private static final int MAX_WIDTH = 60;

  /** A table. */
  public record Block(List<String> header, List<Line> lines) {}

  /** Its counts follow its texts. */
  public record Line(List<String> texts, List<Long> counts) {
    private List<String> shown() {
      return Stream.concat(texts.stream(), counts.stream().map(Messages::number)).toList();
    }
  }

  static SummarySheet of(RunReport report) {
    List<String> header = new ArrayList<>(List.of("Input", "File", "Keys"));
    RowCounter.REPORTED.forEach(
        counter -> header.add(StringUtils.capitalize(ListSyntax.keyword(counter))));
    return new SummarySheet(
        List.of(
            new Block(header, report.inputs().stream().map(SummarySheet::lineOf).toList()),
            new Block(
                List.of("Output", "File", "Sheet", "Rows"),
                report.outputs().stream().map(SummarySheet::lineOf).toList())),
        Stream.concat(report.remarks().stream(), report.breaches().stream().map(Breach::message))
            .toList());
  }

  private static Line lineOf(InputAccount input) {
    return new Line(
        List.of(input.name(), input.path(), input.keys()),
        RowCounter.REPORTED.stream().map(input::count).toList());
  }

  private static Line lineOf(OutputAccount output) {
    String sheet = requireNonNullElse(SheetName.of(output.path()), "");
    return new Line(
        List.of(output.name(), SheetName.fileOf(output.path()), sheet), List.of(output.rows()));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public @Nullable String write(Writer out, Styles styles, String shown) throws IOException {
    List<List<String>> cells =
        blocks.stream()
            .flatMap(
                block ->
                    Stream.concat(
                        Stream.of(block.header()), block.lines().stream().map(Line::shown)))
            .toList();
    List<Integer> widths =
        IntStream.range(0, cells.stream().mapToInt(List::size).max().orElse(1))
            .mapToObj(
                i ->
                    Math.min(
                            cells.stream()
                                .filter(row -> i < row.size())
                                .mapToInt(row -> TextWidth.of(row.get(i)))
                                .max()
                                .orElse(0),
                            MAX_WIDTH)
                        + 3)
            .toList();
    SheetXml sheet =
        new SheetXml(
            out, styles, shown, widths, cells.size() + blocks.size() + remarks.size(), false);
    for (Block block : blocks) {
      addLine(new Line(block.header(), List.of()), Styles.Look.HEADING, sheet);
      for (Line line : block.lines()) {
        addLine(line, Styles.Look.PLAIN, sheet);
      }
      sheet.startRow();
    }
    for (String remark : remarks) {
      addLine(new Line(List.of(remark), List.of()), Styles.Look.PLAIN, sheet);
    }
    return sheet.finish();
  }

  private static void addLine(Line line, Styles.Look look, SheetXml sheet) throws IOException {
    sheet.startRow();
    for (String text : line.texts()) {
      sheet.add(text, look);
    }
    for (long count : line.counts()) {
      sheet.add(new NumberCell(Long.toString(count), "#,##0"), look);
    }
  }
}
