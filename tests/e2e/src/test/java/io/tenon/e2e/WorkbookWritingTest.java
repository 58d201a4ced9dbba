package io.tenon.e2e;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Apache POI reads what Tenon writes. */
final class WorkbookWritingTest extends Launched {
  private XSSFWorkbook open(String file) throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(bytes(file)));
  }

  /** As a program with American settings shows the cells. */
  private static Table shown(XSSFSheet sheet) {
    DataFormatter formatter = new DataFormatter(Locale.US);
    int width = sheet.getRow(0).getLastCellNum();
    List<List<String>> rows =
        IntStream.rangeClosed(0, sheet.getLastRowNum())
            .mapToObj(
                row ->
                    IntStream.range(0, width)
                        .mapToObj(
                            column -> formatter.formatCellValue(sheet.getRow(row).getCell(column)))
                        .toList())
            .toList();
    return new Table(rows.get(0), rows.subList(1, rows.size()));
  }

  private static List<XSSFCell> column(XSSFSheet sheet, int column) {
    return IntStream.rangeClosed(1, sheet.getLastRowNum())
        .mapToObj(row -> sheet.getRow(row).getCell(column))
        .filter(Objects::nonNull)
        .toList();
  }

  private XSSFSheet writeColumn(String values, String options) throws IOException {
    String delimiter = options.contains(";") ? ";" : "|";
    writeText(
        "a.csv",
        Stream.of(values.split(" / ", -1))
            .collect(
                Collectors.joining(delimiter + "x\n", "v" + delimiter + "k\n", delimiter + "x\n")));
    tenon("sort ./a.csv --by k -o ./out.xlsx --header 1 --skip 0 --footer 0 " + options).succeeds();
    return open("out.xlsx").getSheetAt(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "6.25 / 45.50 / -3 /  / 0.000 | 48.75",
        "999999999999999 / 1 | 1e15",
        "1,250.00 / 80.00 / \\N | 1330",
        "10.5 / #N/A / 20 | 30.5",
        "$5.00 / -$1.50 | 3.5"
      })
  void aColumnOfNumbersAddsUpAndShowsAsItCame(String values, double sum) throws IOException {
    XSSFSheet sheet = writeColumn(values, "");

    assertThat(shown(sheet).column("v")).containsExactly(values.split(" / ", -1));
    assertThat(
            column(sheet, 0).stream()
                .filter(cell -> cell.getCellType() == CellType.NUMERIC)
                .mapToDouble(XSSFCell::getNumericCellValue)
                .sum())
        .isEqualTo(sum);
  }

  @Test
  void decimalCommasCountAmongSemicolons() throws IOException {
    assertThat(column(writeColumn("1.250,00 / 80,5 / 1.000", "--delimiter ;"), 0))
        .map(XSSFCell::getNumericCellValue)
        .containsExactly(1250.0, 80.5, 1000.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12 / 007 |",
        "1 / 1234567890123456 |",
        "1 / =1+1 |",
        "1 / 1e3 |",
        "1 / +5 |",
        "1 / -0 |",
        "1,234 / 5 |",
        "1,5 / 2,25 |",
        "$5 / €5 |",
        "1.234 / 5 | --delimiter ;",
        "12 / 13 | --types v:string",
        "2021-03-04 / 2021-03-05 |",
        "2021-03-04T05:06:00+01:00 | --types v:date",
        "1899-01-01 | --types v:date",
        "05:06 | --types v:date",
        "03/2021 | --types v:date(MM/yyyy)"
      })
  void oneDoubtfulValueKeepsItsColumnText(String values, @Nullable String options)
      throws IOException {
    assertThat(column(writeColumn(values, requireNonNullElse(options, "")), 0))
        .map(XSSFCell::getStringCellValue)
        .containsExactly(values.split(" / ", -1));
  }

  @Test
  void typedDatesAreDateCells() throws IOException {
    assertThat(
            column(
                writeColumn(
                    "03/04/2021 05:06 / 31/12/1969 00:00", "--types 'v:date(dd/MM/yyyy HH:mm)'"),
                0))
        .map(XSSFCell::getLocalDateTimeCellValue)
        .containsExactly(LocalDateTime.of(2021, 4, 3, 5, 6), LocalDateTime.of(1969, 12, 31, 0, 0));
  }

  @Test
  void aDateThatCouldBeEitherDayIsAQuestion() throws IOException {
    write("a.csv", "k,day / x,03/04/2021");

    tenon("sort ./a.csv --by k --types day:date -o ./out.xlsx").fails("more than one reading");
  }

  @Test
  void anyTextComesBackAsItWentIn() throws IOException {
    Table input =
        new Table(
            List.of("v", "k"),
            Stream.of(
                    " lead",
                    "trail ",
                    "<é&>\n\"",
                    "cr\r\nlf",
                    "_x0041\1",
                    "_x0041_",
                    "_x005F_x0041_",
                    "\0",
                    "=cmd|' /C x'!A0",
                    "😀")
                .map(value -> List.of(value, "same"))
                .toList());
    writeText("a.csv", input.text("\n"));

    tenon("sort ./a.csv --by k --encoding UTF-8 --reducers 2 -o ./out.xlsx --sheet 'Q1 & Q2'")
        .succeeds()
        .changesOnly("out.xlsx");

    shown(open("out.xlsx").getSheet("Q1 & Q2")).mustEqual(input);
    tenon("sort ./out.xlsx --by k").table().mustEqual(input);
  }

  @Test
  void outputsShareAWorkbookThatGainsASummary() throws IOException {
    write("l.csv", "k;a rather long name / x;p / y;q,r");
    write("r.csv", "k,b / x,s");

    tenon(
            "join ./l.csv ./r.csv --on k -o ./rec.xlsx#Matched --rejects './rec.xlsx#Ledger only'"
                + " --right-rejects ./other.xlsx")
        .succeeds()
        .changesOnly("rec.xlsx", "other.xlsx");

    XSSFWorkbook book = open("rec.xlsx");
    assertThat(book)
        .map(sheet -> sheet.getSheetName())
        .containsExactly("Matched", "Ledger only", "Summary");
    XSSFSheet rejects = book.getSheetAt(1);
    shown(rejects).mustEqual("k,a rather long name / y,\"q,r\"");
    assertThat(rejects.getRow(0).getCell(1).getCellStyle().getFont().getBold()).isTrue();
    assertThat(rejects.getPaneInformation().getHorizontalSplitPosition()).isEqualTo((short) 1);
    assertThat(rejects.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:B2");
    assertThat(rejects.getColumnWidth(1) / 256).isGreaterThan("a rather long name".length());
    assertThat(book.getSheet("Summary").getRow(1).getCell(0).getStringCellValue())
        .isEqualTo("Needs attention: 1 of 2 rows in l.csv is unmatched.");
    assertThat(open("other.xlsx")).hasSize(1);
  }

  @Test
  void aDiffMarksTheCellsThatDiffer() throws IOException {
    write("l.csv", "k,a,b / 1,p,q / 2,r,s");
    write("r.csv", "k,a,b / 1,p, / 2,r,s");

    tenon("diff ./l.csv ./r.csv --on k --all --select k,right.b,left.a,left.b -o ./d.xlsx")
        .succeeds();

    List<String> marked = new ArrayList<>();
    open("d.xlsx")
        .getSheetAt(0)
        .forEach(
            row ->
                row.forEach(
                    cell -> {
                      if (cell.getCellStyle().getFillPattern()
                          == FillPatternType.SOLID_FOREGROUND) {
                        marked.add(cell.getAddress().formatAsString());
                      }
                    }));
    assertThat(marked).containsExactly("B2", "D2");
    tenon("sort ./d.xlsx --by k").prints("k,b_right,a,b / 1,,p,q / 2,s,r,s");
  }

  @Test
  void noSheetOfAnotherWorkbookIsLost() throws IOException {
    write("a.csv", "k,v / 1,a / 2,b");
    String join = "join ./a.csv ./a.csv --on k --overwrite -o ./rec.xlsx#A --rejects ./rec.xlsx#B";
    tenon(join).succeeds();

    tenon(join).succeeds();
    tenon(join + " --min-rows 3").exitsWith(3).says("rec.xlsx#B is held back").changesNothing();
    tenon("sort ./a.csv --by k -o ./rec.xlsx#C --overwrite").isRefused("'A', 'B', 'Summary'");
    tenon("sort ./rec.xlsx#A --by k -o ./rec.xlsx --overwrite")
        .isRefused("would replace the input");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-o ./o.xlsx --sheet a/b",
        "-o ./o.xlsx#a:b",
        "-o ./o.xlsx#A --rejects ./o.xlsx#a",
        "-o ./o.xlsx#A --rejects ./o.xlsx#summary",
        "-o ./o.xlsx --rejects ./o.xlsx"
      })
  void sheetNamesThatExcelForbidsAreRefused(String outputs) throws IOException {
    write("a.csv", "k,v / 1,a");

    tenon("join ./a.csv ./a.csv --on k " + outputs).isRefused("sheet");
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
  void aFullSheetIsWrittenAndReadInTheLeastMemory() throws Exception {
    shell(
            """
            (echo k,v; seq -f '%.0f, with a leading space' 1048575 | sed -E 's/^([0-9]+)(.*)/\\1\\2 \\1/') >a.csv &&
            tenon sort a.csv --by k --memory 128m -o a.xlsx && tenon sort a.xlsx --by k --memory 128m | cmp - a.csv
            """)
        .succeeds();
  }

  @Test
  void aDecimalMarkIsJudgedByRowsThatGoElsewhereToo() throws IOException {
    write("a.tsv", "id\tn / 1\t1.234 / 2\t2.000,50 / 3\t7");

    tenon("sort ./a.tsv --by id --limit 1 -o ./one.xlsx").succeeds();
    tenon("partition ./a.tsv --max-rows 1 -o ./p/x.xlsx").succeeds();

    for (String file : List.of("one.xlsx", "p/x_0.xlsx")) {
      assertThat(column(open(file).getSheetAt(0), 1).get(0).getNumericCellValue()).isEqualTo(1234);
    }
  }

  @Test
  void aRoundingResidueIsANumberToo() throws IOException {
    assertThat(column(writeColumn("10.5 / 0.0000000000000000555111512312578", ""), 0))
        .map(XSSFCell::getNumericCellValue)
        .containsExactly(10.5, 5.55111512312578e-17);
  }

  @Test
  void noSheetIsLostToAPartOrToTheSheetOption() throws IOException {
    write("a.csv", "k,v / 1,a / 2,b");
    tenon("partition ./a.csv --parts 2 -o ./p.xlsx#A").succeeds();
    tenon("sort ./a.csv --by k --limit 1 -o ./p_1.xlsx#A --dropped ./p_1.xlsx#B --overwrite")
        .succeeds();

    tenon("partition ./a.csv --parts 2 -o ./p.xlsx#A --overwrite").isRefused("p_1.xlsx", "'B'");
    tenon("partition ./a.csv --max-rows 1 -o ./p.xlsx#A --overwrite").isRefused("p_1.xlsx", "'B'");
    tenon("sort ./a.csv --by k -o ./p_1.xlsx --sheet A --overwrite").isRefused("'B'");
    tenon("partition ./a.csv --parts 1 -o ./p.xlsx#A --overwrite").succeeds();
    tenon("sort ./a.csv --by k -o ./p_0.xlsx --sheet C --overwrite").succeeds();

    assertThat(open("p_1.xlsx").getNumberOfSheets()).isEqualTo(3);
  }
}
