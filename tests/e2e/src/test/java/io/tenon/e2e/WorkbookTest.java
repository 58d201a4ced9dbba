package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

final class WorkbookTest extends Workspace {
  @Test
  void aNumberBecomesANumberCellOnlyIfNothingIsLost() throws IOException {
    List<String> numbers = List.of("42", "-0.5");
    List<String> texts =
        List.of("007", "12345678901234567890", "=1+1", "1e3", "+5", "03/04/2021", " <é&>\n\"");
    Table input =
        new Table(
            List.of("v", "k"),
            Stream.concat(numbers.stream(), texts.stream())
                .map(value -> List.of(value, "same"))
                .toList());
    writeText("a.csv", input.text("\n"));

    tenon("sort ./a.csv --by k --reducers 2 -o ./out.xlsx --sheet 'Q1 & Q2'")
        .succeeds()
        .changesOnly("out.xlsx");

    List<Row> rows = sheet("out.xlsx", "Q1 & Q2");
    values(rows).mustEqual(input);
    assertThat(rows.stream().skip(1).map(row -> row.getCell(0)))
        .allSatisfy(
            cell ->
                assertThat(cell.getType())
                    .as(cell.getRawValue())
                    .isEqualTo(
                        numbers.contains(cell.getRawValue()) ? CellType.NUMBER : CellType.STRING));
  }

  @Test
  void rejectsMayBeWorkbooksToo() throws IOException {
    write("l.csv", "k;a / x;p / y;q,r");
    write("r.csv", "k,b / x,s");

    tenon("join ./l.csv ./r.csv --on k --sheet Rows -o ./out.xlsx --rejects ./lr.xlsx").succeeds();

    values(sheet("out.xlsx", "Rows")).mustEqual("k,a,b / x,p,s");
    values(sheet("lr.xlsx", "Rows")).mustEqual("k,a / y,\"q,r\"");
  }

  @Test
  void moreThanExcelHoldsIsAnError() throws IOException {
    write("cell.csv", "k,v / 1," + "x".repeat(32_768));
    writeText("rows.csv", "k\n" + "x\n".repeat(1_048_576));
    write("columns.csv", "k" + ",c".repeat(16_384) + " / 1" + ",2".repeat(16_384));

    tenon("sort ./cell.csv --by k -o ./out.xlsx").fails("32,767");
    tenon("sort ./rows.csv --by k -o ./out.xlsx").fails("1,048,57");
    tenon("sort ./columns.csv --by k -o ./out.xlsx").stops("16,384");
  }

  @Test
  void aSheetNameThatExcelForbidsIsRefused() throws IOException {
    write("a.csv", "k,v / 1,a");

    tenon("sort ./a.csv --by k -o ./out.xlsx --sheet a/b").isRefused("--sheet");
  }

  private List<Row> sheet(String file, String name) throws IOException {
    try (var workbook = new ReadableWorkbook(folder.resolve(file).toFile())) {
      return workbook.findSheet(name).orElseThrow().read();
    }
  }

  private static Table values(List<Row> sheet) {
    List<List<String>> rows =
        sheet.stream().map(row -> row.stream().map(Cell::getRawValue).toList()).toList();
    return new Table(rows.get(0), rows.subList(1, rows.size()));
  }
}
