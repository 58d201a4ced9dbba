package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/** The summary of a workbook with several outputs, and how workbooks are printed. */
class AuditWorkbookTest extends Workspace {
  private XSSFWorkbook open(String name) throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(bytes(name)));
  }

  private static List<String> linesOf(Sheet sheet) {
    DataFormatter formatter = new DataFormatter(Locale.US);
    List<String> lines = new ArrayList<>();
    for (Row row : sheet) {
      StringJoiner line = new StringJoiner("|");
      row.forEach(cell -> line.add(formatter.formatCellValue(cell)));
      lines.add(line.toString().replaceAll("\\|+$", ""));
    }
    return lines;
  }

  @Test
  void theSummarySaysWhatThePageDoes() throws IOException {
    write("l.csv", "k,v,note / 1,1200.50,a / 2,7.25,=1+1");
    write("r.csv", "k,v / 1,1199.50");

    tenon(
            "reconcile ./l.csv ./r.csv --rule 'k,v:num~1 as fee' --total v -o ./o.xlsx#Matched"
                + " --rejects ./o.xlsx#Open --right-rejects ./o.xlsx#Bank --report ./r.html")
        .succeeds();

    ReportPage page = new ReportPage(text("r.html"));
    Sheet summary = open("o.xlsx").getSheet("Summary");
    List<String> lines = linesOf(summary);
    assertThat(page.verdict()).isEqualTo(lines.get(1));
    for (String heading :
        List.of(
            "l.csv",
            "r.csv",
            "What each rule matched",
            "Differences that were tolerated",
            "Unmatched rows of l.csv")) {
      assertThat(lines).containsSequence(page.table(heading));
    }
    assertThat(lines).contains(inFolder("Unmatched rows of r.csv|./o.xlsx#Bank: 0 rows"));
    assertThat(
            summary
                .getRow(lines.indexOf("All rows read|2|1,207.75"))
                .getCell(2)
                .getNumericCellValue())
        .isEqualTo(1207.75);
    assertThat(summary.getRow(lines.indexOf("2|7.25|=1+1")).getCell(2).getCellType())
        .isEqualTo(CellType.STRING);
  }

  @Test
  void aWorkbookOfEvidenceSaysThatTheResultWasHeldBack() throws IOException {
    write("l.csv", "k,v / 1,a / 2,b");
    write("r.csv", "k,w / 1,c");

    tenon(
            "join ./l.csv ./r.csv --on k --max-unmatched 0 -o ./o.csv --rejects ./e.xlsx#L"
                + " --right-rejects ./e.xlsx#R")
        .exitsWith(3);

    assertThat(linesOf(open("e.xlsx").getSheet("Summary")))
        .contains(
            "Failed: l.csv and r.csv failed a check, so the result was not written.",
            inFolder("The result|./o.csv: not written, since a check failed"),
            "2|b");
  }

  @Test
  void eachSheetIsPrintedAsWideAsAPageWithItsNameAndHeader() throws IOException {
    write("l.csv", "k,a,b / 1," + "x".repeat(60) + "," + "y".repeat(60));
    write("r.csv", "k,c / 1," + "z".repeat(60) + " / 2,z");

    tenon(
            words(
                "join ./l.csv ./r.csv --on k -o ./o.xlsx#Wide --right-rejects",
                inFolder("./o.xlsx#Bank's & more")))
        .succeeds();

    XSSFWorkbook book = open("o.xlsx");
    for (Sheet sheet : book) {
      assertThat(sheet.getFitToPage()).isTrue();
      assertThat(sheet.getPrintSetup().getFitWidth()).isEqualTo((short) 1);
      assertThat(sheet.getPrintSetup().getFitHeight()).isZero();
      assertThat(sheet.getHeader().getLeft()).contains("&A");
      assertThat(sheet.getFooter().getCenter()).isEqualTo("Page &P of &N");
    }
    assertThat(book)
        .map(sheet -> sheet.getPrintSetup().getLandscape())
        .containsExactly(true, false, false);
    assertThat(book).map(Sheet::isPrintGridlines).containsExactly(true, true, false);
    assertThat(book.getSheetAt(1).getRepeatingRows().formatAsString()).isEqualTo("1:1");
  }
}
