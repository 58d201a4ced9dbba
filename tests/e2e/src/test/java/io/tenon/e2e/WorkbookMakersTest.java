package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks as programs other than Excel write them, and what Excel does besides plain cells. */
final class WorkbookMakersTest extends Books {
  private static final String SHEET = "xl/worksheets/sheet1.xml";
  private static final String BOOK = "xl/workbook.xml";

  private void format(XSSFCell cell, int builtIn) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat((short) builtIn);
    cell.setCellStyle(style);
  }

  @Test
  void formulasThatPoiStreamedAreNotCalculated() throws IOException {
    try (SXSSFWorkbook streamed = new SXSSFWorkbook();
        var out = Files.newOutputStream(folder.resolve("a.xlsx"))) {
      var sheet = streamed.createSheet();
      sheet.createRow(0).createCell(0).setCellValue("n");
      sheet.createRow(1).createCell(0).setCellFormula("2*3");
      streamed.write(out);
    }
    tenon("sort ./a.xlsx --by n").fails("row 2", "formula");
  }

  @Test
  void aCalculatedZeroCountsUnlessTheWorkbookAsksToBeCalculated() throws IOException {
    sheet("S", row("k", "n"), row("a", "=2*3"), row("b", "=2-2"));
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();

    save("a.xlsx");
    tenon("sort ./a.xlsx --by n").prints("k,n / b,0 / a,6");

    saveWith(BOOK, xml -> xml.replace("</sheets>", "</sheets><calcPr fullCalcOnLoad=\"1\"/>"));
    tenon("sort ./a.xlsx --by n").fails("row 3", "formula");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          2009-01-01T11:00:00.00000020954757600 => 22 => 2009-01-01T11:00:00
          2009-01-01T00:00:00.000Z              => 14 => 2009-01-01
          2008-12-31T23:59:59.99999979          => 14 => 2009-01-01
          1850-01-01                            => 14 => 1850-01-01
          0001-01-01T06:00:00                   => 22 => 0001-01-01T06:00:00
          1900-01-15                            => 0  => 1900-01-15
          10:59:59.9999999999984025             => 21 => 11:00:00
          PT30H0M0.000S                         => 46 => 30:00:00
          2009-01-01T11:00:00+02:00             => 22 => 2009-01-01T11:00:00+02:00
          """)
  void aStrictDateIsSpelledLikeItsNumber(String stored, int style, String expected)
      throws IOException {
    format(sheet("S", row("k", "v"), row("x", 7)).getRow(1).getCell(1), style);
    saveWith(SHEET, xml -> xml.replace("t=\"n\"", "t=\"d\"").replace("7.0<", stored + "<"));
    tenon("sort ./a.xlsx --by k").prints("k,v / x," + expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {34, 35, 55, 56})
  void aFormatThatDependsOnTheLanguageGivesADateOrATime(int style) throws IOException {
    XSSFSheet sheet = sheet("S", row("k", "v"), row("x", 44_259), row("y", 0.5));
    format(sheet.getRow(1).getCell(1), style);
    format(sheet.getRow(2).getCell(1), style);
    save("a.xlsx");
    tenon("sort ./a.xlsx --by k").prints("k,v / x,2021-03-04 / y,12:00:00");
  }

  @Test
  void libreOfficeCountsTrueDays() throws IOException {
    format(sheet("S", row("k", "v"), row("x", 2)).getRow(1).getCell(1), 14);
    saveWith(BOOK, xml -> xml.replace("<workbookPr", "<fileVersion appName=\"Calc\"/><workbookPr"));
    tenon("sort ./a.xlsx --by k").prints("k,v / x,1900-01-01");
  }

  @ParameterizedTest
  @CsvSource({"124519, 1850-03-04", "999999, 1850-03-03"})
  void xlsxWriterCountsBackFromItsOwnDayZero(String calcId, String day) throws IOException {
    XSSFSheet sheet = sheet("S", row("k", "v"), row("x", -18_199), row("y", 1), row("z", 61));
    for (int row = 1; row <= 3; row++) {
      format(sheet.getRow(row).getCell(1), 14);
    }
    saveWith(
        BOOK,
        xml ->
            xml.replace("<workbookPr", "<fileVersion appName=\"xl\" rupBuild=\"4505\"/><workbookPr")
                .replace("</sheets>", "</sheets><calcPr calcId=\"" + calcId + "\"/>"));
    tenon("sort ./a.xlsx --by k").prints("k,v / x," + day + " / y,1900-01-01 / z,1900-03-01");
  }

  @Test
  void aStyleInTwoFormsIsOneStyle() throws IOException {
    book.createCellStyle();
    format(sheet("S", row("k", "v"), row("x", 44_259)).getRow(1).getCell(1), 14);
    String either =
        "$1<mc:AlternateContent xmlns:mc=\"urn:mc\"><mc:Choice Requires=\"x\">$2</mc:Choice>"
            + "<mc:Fallback>$2</mc:Fallback></mc:AlternateContent>";
    saveWith("xl/styles.xml", xml -> xml.replaceFirst("(<cellXfs[^>]*>)(<xf [^>]*/>)", either));
    assertThat(new String(Zips.read(bytes("a.xlsx")).get("xl/styles.xml"), UTF_8))
        .contains("Fallback");
    tenon("sort ./a.xlsx --by k").prints("k,v / x,2021-03-04");
  }

  @Test
  void aRowMayStartAgainForEachCell() throws IOException {
    sheet("S", row("k", "v"), row("x", 7));
    saveWith(SHEET, xml -> xml.replace("<c r=\"B2\"", "</row><row r=\"2\"><c r=\"B2\""));
    tenon("sort ./a.xlsx --by k").prints("k,v / x,7");
  }

  @Test
  void hiddenSheetsAreReadOnlyByNameAndMacroModulesNever() throws IOException {
    sheet("Data", row("k", "v"), row("x", 1));
    sheet("Setup", row("k", "v"), row("y", 2));
    book.setSheetHidden(1, true);
    saveWith(
        BOOK,
        xml -> xml.replace("</sheets>", "<sheet name=\"M\" sheetId=\"9\" r:id=\"\"/></sheets>"));

    tenon("sort ./a.xlsx --by k").prints("k,v / x,1");
    tenon("sort ./a.xlsx#Setup --by k").prints("k,v / y,2");

    book.removeSheetAt(0);
    sheet("Empty");
    book.setSheetHidden(0, true);
    save("a.xlsx");
    tenon("sort ./a.xlsx --by k").fails("hidden", "a.xlsx#Setup");
  }

  @Test
  void mergedTextAndDatesFillTheirRowsAndAMergedNumberIsAQuestion() throws IOException {
    XSSFSheet sheet =
        sheet(
            "S",
            row("region", "shop", "freight", "day"),
            row("North", "a", 12, 44_259),
            row(null, "b"),
            row(),
            row("South", "c", 3, 44_260));
    format(sheet.getRow(1).getCell(3), 14);
    format(sheet.getRow(4).getCell(3), 14);
    Stream.of("A2:A4", "D2:D4", "C5:C6")
        .map(CellRangeAddress::valueOf)
        .forEach(sheet::addMergedRegion);
    save("a.xlsx");
    String rows =
        "region,shop,freight,day / North,a,12,2021-03-04 / North,b,%s,2021-03-04 /"
            + " South,c,3,2021-03-05";

    tenon("sort ./a.xlsx --by shop").prints(rows.formatted("")).says("2 merged cells", "A2");

    sheet.addMergedRegion(CellRangeAddress.valueOf("C2:C3"));
    save("a.xlsx");
    tenon("sort ./a.xlsx --by shop").fails("C2", "--merged fill", "--merged once");
    tenon("sort ./a.xlsx --by shop --merged fill").prints(rows.formatted("12"));
    tenon("sort ./a.xlsx --by shop --merged once").prints(rows.formatted(""));
  }

  @Test
  void whatIsStoredUnderAMergedCellIsNotRead() throws IOException {
    XSSFSheet sheet =
        sheet(
            "S",
            row("region", "shop", "n"),
            row("North", "a", 9),
            row("old", "b", 9),
            row("South", "c", 1));
    Stream.of("A2:A3", "C2:C3").map(CellRangeAddress::valueOf).forEach(sheet::addMergedRegion);
    save("a.xlsx");
    tenon("sort ./a.xlsx --by shop --merged once")
        .printsExactly("region,shop,n\nNorth,a,9\nNorth,b,\nSouth,c,1\n");
  }

  @Test
  void aRowThatIsMergedWithTheHeaderIsAQuestion() throws IOException {
    XSSFSheet sheet =
        sheet("S", row("id", "Amount"), row(null, "EUR"), row("b", 5), row("a", 7), row("c", 7));
    sheet.addMergedRegion(CellRangeAddress.valueOf("A1:A2"));
    save("a.xlsx");
    tenon("sort ./a.xlsx --by id --header 1").fails("merged", "--header 2", "--header 1 --skip 1");
    tenon("sort ./a.xlsx --by id --header 2").prints("id,EUR / a,7 / b,5 / c,7");
    tenon("sort ./a.xlsx --by id --header 1 --skip 1").prints("id,Amount / a,7 / b,5 / c,7");
  }

  @Test
  void everyCellOfAnArrayFormulaNeedsItsResult() throws IOException {
    sheet("S", row("k", "n"), row("a", "=2*3"), row("b", 0));
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();
    book.setForceFormulaRecalculation(true);
    save("a.xlsx");
    tenon("sort ./a.xlsx --by n").prints("k,n / b,0 / a,6");

    saveWith(SHEET, xml -> xml.replace("<f>", "<f t=\"array\" ref=\"B2:B3\">"));
    tenon("sort ./a.xlsx --by n").fails("row 3", "never calculated");
  }

  @Test
  void idsThatTheirWriterRoundedDoNotMatch() throws IOException {
    sheet("S", row("card", "name"), row(7, "Ann"), row(7, "Bob"));
    saveWith(SHEET, xml -> xml.replace("7.0<", "6.212345678901235e+18<"));
    tenon("sort ./a.xlsx --by card --unique").fails("6.212345678901235E+18");
  }

  @Test
  void aTablesTotalsRowIsSkippedAndAFooterStillCountsIt() throws IOException {
    XSSFSheet sheet = sheet("S", row("k", "n"), row("b", 20), row("a", 10), row("Ergebnis", 30));
    sheet
        .createTable(book.getCreationHelper().createAreaReference("A1:B4"))
        .getCTTable()
        .setTotalsRowCount(1);
    save("a.xlsx");

    tenon("sort ./a.xlsx --by n --stats ./stats.json")
        .prints("k,n / a,10 / b,20")
        .says("row 4", "totals");
    assertThat(stats().inputs().get(0).skipped()).isEqualTo(1);
    tenon("sort ./a.xlsx --by n --footer 1").prints("k,n / a,10 / b,20");
    tenon("sort ./a.xlsx --by n --footer 0").prints("k,n / a,10 / b,20 / Ergebnis,30");

    fill(sheet.createRow(5).createCell(0), "Source: ERP");
    save("a.xlsx");
    tenon("sort ./a.xlsx --by k").fails("row 4", "--footer 2");
    tenon("sort ./a.xlsx --by k --footer 2").prints("k,n / a,10 / b,20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<html><body><table>",
        "\uFEFF\n  <TABLE border=1>",
        "<meta charset=utf-8><table>",
        "MIME-Version: 1.0\nContent-Type: text/html\n"
      })
  void aWebPageThatIsCalledAWorkbookIsRefused(String start) throws IOException {
    writeText("a.xls", start + "\n<tr><td>1,5</td></tr>\n<tr><td>2,5</td></tr>\n");
    tenon("sort ./a.xls --by 1 --header 0").fails("HTML");
  }
}
