package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tenon reads what Apache POI writes. */
final class WorkbookReadingTest extends Books {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "501 | 00000 | 00501",
        "45.5 | 0.00 | 45.50",
        "45.567 | 0.0 | 45.567",
        "-1250 | #,##0.00 \"USD\";[Red](#,##0.00) | -1250.00",
        "0.30000000000000004 | General | 0.3",
        "4111111111111112 | General | 4111111111111112",
        "1234567890123456.5 | General | 1234567890123457",
        "612345678 | \\0######### | 0612345678",
        "30123 | \"(0\"##\\)### | 030123",
        "1250 | G/標準 | 1250",
        "1250 | [DBNum2][$-804]G/通用格式 | 1250",
        "45.5 | Standard | 45.5",
        "1e20 | General | 100000000000000000000",
        "2958466 | d/m/yyyy h:mm | 9999-12-31T23:59:59.999",
        "1e-7 | General | 0.0000001",
        "1e300 | General | 1E+300",
        "0.5 | 0.00% | 0.5",
        "1500 | 0.00E+00 | 1500",
        "7 | @ | 7",
        "12345678 | 000-00-0000 | 012345678",
        "44259 | m/d/yy | 2021-03-04",
        "44259 | [$-407]d. mmmm yyyy | 2021-03-04",
        "44259.5 | mmm-yy | 2021-03-04T12:00:00",
        "44259 | m/d/yy h:mm | 2021-03-04T00:00:00",
        "44259.21250578704 | yyyy-mm-dd hh:mm:ss.000 | 2021-03-04T05:06:00.500",
        "0.75 | h:mm AM/PM | 18:00:00",
        "1.25 | [h]:mm | 30:00:00",
        "1.25 | hh:mm | 30:00:00",
        "44259 | [=0]\"\";dd/mm/yyyy | 2021-03-04",
        "5 | [>40000]dd/mm/yyyy;0 | 5",
        "501 | [<=99999]00000;00000-0000 | 00501",
        "5010001 | [<=99999]00000;00000-0000 | 005010001",
        "44259 | [$-411]ge | 2021-03-04",
        "59 | d/m/yyyy | 1900-02-28",
        "61 | d/m/yyyy | 1900-03-01"
      })
  void aNumberComesInFullWithTheZerosOfItsFormat(double stored, String format, String expected)
      throws IOException {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(format));
    sheet("S", row("k", "v"), row("x", stored)).getRow(1).getCell(1).setCellStyle(style);
    save("a.xlsx");

    tenon("sort ./a.xlsx --by k").prints("k,v / x," + expected);
  }

  @Test
  void datesMayCountFrom1904() throws IOException {
    book.getCTWorkbook().getWorkbookPr().setDate1904(true);
    CellStyle style = book.createCellStyle();
    style.setDataFormat((short) 14);
    XSSFCell cell = sheet("S", row("k", "v"), row("x", 0)).getRow(1).getCell(1);
    cell.setCellValue(LocalDate.of(2021, 3, 4));
    cell.setCellStyle(style);
    save("a.xlsx");

    tenon("sort ./a.xlsx --by k").prints("k,v / x,2021-03-04");
  }

  @Test
  void aFormulaGivesItsStoredResultOrAnErrorIfItHasNone() throws IOException {
    sheet(
        "S",
        row("k", "v"),
        row("a", "=1+1"),
        row("b", "=\"x\"&\"y\""),
        row("c", "=1/0"),
        row("d", true),
        row("e", "=\"\""));
    save("raw.xlsx");
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();
    save("a.xlsx");

    tenon("sort ./a.xlsx --by k --footer 0").prints("k,v / a,2 / b,xy / c,#DIV/0! / d,TRUE / e,");
    tenon("sort ./raw.xlsx --by k").fails("raw.xlsx#S, row 2", "no stored result");
  }

  @Test
  void titlesFootersAndBadRowsFollowTheRulesForText() throws IOException {
    sheet(
        "Q1",
        row(),
        row(null, "Sales report"),
        row(),
        row(null, "id", "name", "sum"),
        row(null, 2, "two\nlines", 5),
        row(),
        row(null, 1, "a;b", "n/a"),
        row(null, 3, null, 7),
        row(null, "Total", null, 12));
    save("a.xlsx");

    tenon("sort ./a.xlsx --by id").fails("a.xlsx#Q1, row 9", "--footer 1");
    tenon("sort ./a.xlsx --by sum:num --footer 1").fails("a.xlsx#Q1, row 7", "'n/a'");
    tenon("sort ./a.xlsx --by id --footer 1 --delimiter ; --quote none --encoding latin1")
        .printsExactly("id,name,sum\n1,a;b,n/a\n2,\"two\nlines\",5\n3,,7\n");
  }

  @Test
  void numbersTakeTheDecimalMarkThatIsGiven() throws IOException {
    sheet("S", row("k", "v"), row("x", 1.234));
    save("a.xlsx");
    write("b.csv", "v;w / 1,234;small / 1.234;large");

    tenon("join ./a.xlsx ./b.csv --on v:num --decimal , --select w").prints("w / small");
  }

  @Test
  void aSheetMustBeNamedIfSeveralHoldData() throws IOException {
    sheet("Empty");
    sheet("A#1", row("k"), row("a"));
    save("one.xlsx");
    sheet("B", row("k"), row("b"));
    save("two.xlsx");
    write("two.xlsx#C", "k / literal");

    tenon("sort ./one.xlsx --by k").prints("k / a");
    tenon("sort ./two.xlsx --by k").fails("'A#1', 'B'");
    tenon("sort ./two.xlsx#b ./*.xlsx#A#1 ./two.xlsx#C --by k --header 1")
        .prints("k / a / a / b / literal");
    tenon("sort ./two.xlsx#D --by k").isRefused("'Empty', 'A#1', 'B'");
    assertThat(tenonReading(bytes("one.xlsx"), "sort - --by k").succeeds().out())
        .isEqualTo("k\na\n");
  }

  @Test
  void aWorkbookMayLieInAnArchiveAndBeReadByIsolatedTasks() throws IOException {
    sheet("S", row("k", "v"), row(2, "b"), row(1, "a"));
    save("a.xlsx");
    writeBytes("a.zip", Zips.of(Map.of("in/a.xlsx", bytes("a.xlsx"))));

    tenon(
            "join ./a.zip ./a.zip#in/a.xlsx#S --on k --split-size 5 --keep-order -D"
                + " tenon.tasks.isolated=true")
        .prints("k,v,v_right / 2,b,b / 1,a,a");
  }

  @Test
  void textsPastTheBudgetComeFromDiskInAnyOrder() throws IOException {
    IntFunction<String> text = i -> i + "x".repeat(4000);
    XSSFSheet sheet = sheet("S", row("k", "a", "b"));
    for (int i = 1; i <= 3000; i++) {
      fill(sheet.createRow(i).createCell(0), i);
      fill(sheet.getRow(i).createCell(1), text.apply(i));
    }
    IntStream.rangeClosed(1, 3000)
        .forEach(i -> fill(sheet.getRow(i).createCell(2), text.apply(1 + i * 7 % 3000)));
    save("a.xlsx");

    tenon("sort ./a.xlsx --by k")
        .table()
        .mustEqual(
            Table.parse(
                Csv.generate(
                    "k,a,b",
                    3000,
                    i ->
                        (i + 1)
                            + ","
                            + text.apply(i + 1)
                            + ","
                            + text.apply(1 + (i + 1) * 7 % 3000))));
  }

  @Test
  void richTextLosesOnlyItsReadingAids() throws IOException {
    sheet("S", row("k"), row("plain"));
    saveWith(
        "xl/sharedStrings.xml",
        xml ->
            xml.replace(
                "<t>plain</t>",
                "<r><t>東</t></r><r><rPr><b/></rPr><t>京_x000D_</t></r><rPh sb=\"0\""
                    + " eb=\"1\"><t>トウ</t></rPh>"));

    tenon("sort ./a.xlsx --by k").printsExactly("k\n\"東京\r\"\n");
  }

  @Test
  void noEntityIsResolved() throws IOException {
    write("secret.txt", "secret");
    sheet("S", row("k"), row("plain"));
    saveWith(
        "xl/sharedStrings.xml",
        xml ->
            xml.replace(
                    "<sst",
                    "<!DOCTYPE sst [<!ENTITY e SYSTEM \""
                        + folder.resolve("secret.txt").toUri()
                        + "\">]><sst")
                .replace("plain", "&e;"));

    tenon("sort ./a.xlsx --by k").fails("document type");
  }

  @Test
  void aDamagedWorkbookIsAnError() throws IOException {
    sheet("S", row("k"), row("a"), row("b"));
    saveWith("xl/worksheets/sheet1.xml", xml -> xml.substring(0, xml.indexOf("<row r=\"3\"")));
    tenon("sort ./a.xlsx --by k").fails("truncated or damaged");

    saveWith("xl/worksheets/sheet1.xml", xml -> xml.replace("<row r=\"3\"", "<row r=\"2\""));
    tenon("sort ./a.xlsx --by k").fails("out of order");
  }

  @Test
  void aNumberCellIsNeverTakenForThousands() throws IOException {
    sheet("S", row("k", "kg"), row("a", 1.234), row("b", 2.125), row("c", "2,5"), row("d", 12));
    save("a.xlsx");

    tenon("sort ./a.xlsx --by kg").fails("'2,5'", "--decimal ,");
    tenon("sort ./a.xlsx --by kg --decimal , --select k").prints("k / a / b / c / d");
    tenon("sort ./a.xlsx --by k -o ./o.xlsx").succeeds();
    tenon("sort ./o.xlsx --by k").prints("k,kg / a,1.234 / b,2.125 / c,\"2,5\" / d,12");
  }

  @Test
  void dateCellsPassAPatternAndStayDates() throws IOException {
    CellStyle style = book.createCellStyle();
    style.setDataFormat((short) 14);
    sheet("S", row("k", "d"), row("a", 44259)).getRow(1).getCell(1).setCellStyle(style);
    save("a.xlsx");

    tenon("sort ./a.xlsx --by k --types d:date(dd/MM/yyyy)").prints("k,d / a,2021-03-04");
    tenon("sort ./a.xlsx --by k -o ./o.xlsx").succeeds();
    try (var written = new XSSFWorkbook(new ByteArrayInputStream(bytes("o.xlsx")))) {
      assertThat(written.getSheetAt(0).getRow(1).getCell(1).getNumericCellValue()).isEqualTo(44259);
    }
  }

  @Test
  void halfACharacterIsRefused() throws IOException {
    sheet("S", row("k", "v"), row("a", "HALF"), row("b", "c"));
    saveWith("xl/sharedStrings.xml", xml -> xml.replace("HALF", "a_xD83D_b"));

    tenon("sort ./a.xlsx --by k").fails("row 2", "broken character");
  }

  @Test
  void yearsBelowATitleAreOfferedAsTheHeader() throws IOException {
    sheet("S", row("Budget"), row(), row("item", 2021, 2022), row("rent", 1, 2), row("food", 3, 4));
    save("a.xlsx");

    tenon("sort ./a.xlsx --by 1:text").fails("--header 3");
  }
}
