package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page of {@code --report} says. */
class ReportTest extends Workspace {
  private static final String JOIN = "join ./l.csv ./r.csv --on k ";

  private ReportPage report(String command) throws IOException {
    tenon(command + " -o ./o.csv --overwrite --report ./r.html").succeeds();
    return new ReportPage(text("r.html")).addsUp();
  }

  @Test
  void everyRowAndCentHasItsPlace() throws IOException {
    writeText("l.csv", "k,sum,note\n1,1200.50,a\n2,7.25,b\n3,-90,c\n4,5,skip\nbad\n\n5,1,d\n");
    write("r.csv", "k,paid / 1,1200.50 / 1,3 / 5,1");

    ReportPage page =
        report(
            JOIN + "--match first --total sum=paid --left-where note!=skip --bad-rows ./bad.csv");

    assertThat(page.verdict())
        .isEqualTo(
            "Needs attention: 2 of 4 remaining rows in l.csv are unmatched; also, 1 bad row was set"
                + " aside and 1 row was passed over for another with the same key.");
    assertThat(page.table("l.csv"))
        .containsExactly(
            "Outcome|Rows|sum",
            "Matched|2|1,201.50",
            "Unmatched|2|-82.75",
            "Left out by a condition|1|5.00",
            "Bad, and set aside|1|0.00",
            "Blank|1|0.00",
            "All rows read|7|1,123.75");
    assertThat(page.table("r.csv")).contains("Passed over for another row|1|3.00");
    assertThat(page.table("Unmatched rows of l.csv"))
        .containsExactly("k|sum|note", "3|-90.00|c", "2|7.25|b", "All 2 rows|-82.75|");
    assertThat(page.table("Bad rows of l.csv"))
        .containsExactly("line|reason|record", "6|the row has 1 field, not 3|bad");
    assertThat(page.text())
        .contains(
            "--rejects FILE would write the full list",
            inFolder("The full list was written to ./bad.csv"))
        .contains(
            bytes("l.csv").length + " bytes",
            "--match first",
            "--left-delimiter ,",
            "compared 'k' as text");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          join ./a.csv ./b.csv --on k | Nothing open: Every row of a.csv and b.csv is matched.
          join ./a.csv ./a.csv --on k | Nothing open: Every row of a.csv (left) and a.csv (right) is matched.
          join ./a.csv ./b.csv --on k --where k=1 | Nothing open: Every remaining row of a.csv and b.csv is matched.
          join ./a.csv ./bad.csv --on k --bad-rows ./x.csv | Needs attention: Every remaining row of a.csv and bad.csv is matched, but 1 bad row was set aside.
          join ./a.csv ./b.csv --on v | Needs attention: 2 of 2 rows in a.csv and 2 of 2 rows in b.csv are unmatched.
          join ./a.csv ./b.csv --on k --where k=9 | Needs attention: There was no usable row in a.csv and b.csv.
          join ./b.csv ./b.csv --on v | Needs attention: Every row of b.csv (left) and b.csv (right) is matched, but repeated keys added 2 rows.
          reconcile ./a.csv ./b.csv --rule k,v:num~1 | Nothing open: Every row of a.csv and b.csv is matched, some within a tolerance.
          diff ./a.csv ./b.csv --on k | Needs attention: 2 rows have changed.
          diff ./a.csv ./b.csv --on k --ignore v | Needs attention: a.csv and b.csv agree on 2 rows in the columns that were compared, but no column was compared besides any keys.
          diff ./a.csv ./wide.csv --on k | Needs attention: a.csv and wide.csv agree on 2 rows, but 1 column of only one input could not be compared.
          sort ./a.csv --by k --limit 1 | Nothing open: 1 row of a.csv was sorted and 1 dropped.
          partition ./a.csv --parts 2 | Nothing open: 2 rows of a.csv were put into 2 parts.
          """)
  void theVerdictIsNoBetterThanTheFacts(String command, String verdict) throws IOException {
    write("a.csv", "k,v / 1,5 / 2,7");
    write("b.csv", "k,v / 1,6 / 2,6");
    write("bad.csv", "k,v / 1,5 / 2,7 / 3,8,9");
    write("wide.csv", "k,v,w / 1,5,x / 2,7,y");

    assertThat(report(command).verdict()).isEqualTo(verdict);
  }

  @Test
  void aReconciliationShowsItsRulesAndTheRowsThatOneFoundAmbiguous() throws IOException {
    write("l.csv", "id,g,v / a,x,10 / b,x,11 / c,y,50.00");
    write("r.csv", "id,g,v / a,x,10.5 / b,x,10.6 / z,y,49.25");

    ReportPage page =
        report(
            "reconcile ./l.csv ./r.csv --rule 'g,v:num~1 as near' --rule 'id as named' --total v");

    assertThat(page.verdict())
        .startsWith("Needs attention")
        .endsWith("but the matched rows add up to 0.65 less in r.csv.");
    assertThat(page.table("What each rule matched"))
        .endsWith("near|1|1|1", "named|2|2|2", "All rules|3|3|3");
    assertThat(page.table("Differences that were tolerated")).endsWith("near|v|-0.75|-0.75");
    assertThat(page.table("Rows of l.csv that the rule 'near' found ambiguous"))
        .containsExactly("g|v|id", "x|11.00|b", "x|10.00|a");
  }

  @Test
  void aSampleNamesItsRowsThoughTheResultHasNoKey() throws IOException {
    write("l.csv", "big,k,note,other / p,1,a,q / p,2,b,q");
    write("r.csv", "other,text / q,no 1 / q,no 3");

    ReportPage page =
        report(
            "join ./l.csv ./r.csv --right-derive 'n=extract(text,\"\\d\")' --on k=n --select note");

    assertThat(page.table("Unmatched rows of l.csv")).containsExactly("k|note", "2|b");
    assertThat(page.table("Unmatched rows of r.csv")).containsExactly("text", "no 3");
    table("o.csv").mustEqual("note / a");
  }

  @Test
  void amountsAreRankedExactly() throws IOException {
    write(
        "l.csv",
        "k,v / a,0.000000000000000002 / b,9007199254740992 / c,-9007199254740993 / d,1.10 / e,-1.1"
            + " / f,123456789012345678901.5 / g,");
    write("r.csv", "k,w / z,1");

    assertThat(report(JOIN + "--total v").table("Unmatched rows of l.csv"))
        .map(row -> row.charAt(0))
        .containsExactly('k', 'f', 'c', 'b', 'd', 'e', 'a', 'g', 'A');
  }

  @Test
  void wideRowsAndLongValuesAreCut() throws IOException {
    StringBuilder header = new StringBuilder("long");
    for (int column = 0; column < 200; column++) {
      header.append(",c").append(column);
    }
    writeText(
        "l.csv",
        Csv.generate(
            header + ",k",
            30,
            row -> "x".repeat(row < 2 ? 1 << 20 : 1) + ",1".repeat(200) + ",key" + row));
    write("r.csv", "k,w / z,1");

    ReportPage page = report(JOIN);

    assertThat(page.html()).hasSizeLessThan(20_000);
    assertThat(page.table("Unmatched rows of l.csv"))
        .hasSize(11)
        .element(1)
        .asString()
        .startsWith("key0|xxx")
        .endsWith("x...|1|1|1|1|1|1");
    assertThat(page.text()).contains("The first 10 of 30 rows.");
  }

  @Test
  void ofManyPartsTheLargestAreListed() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 105, row -> Math.min(row, 99) + ",1"));

    List<String> parts =
        report("partition ./a.csv --method value --by k").table("The sizes of the parts");

    assertThat(parts)
        .hasSize(33)
        .startsWith("Part|Rows", "o_99.csv|6")
        .endsWith("70 other parts|70", "All parts|105");
  }

  @Test
  void usersTextStaysText() throws IOException {
    write(
        "<i>l.csv", "k,<b>note / <script>alert(1)</script>,&amp;\u202E / </table><img src=x>,a,b");
    write("r.csv", "k,v / 1,2");

    ReportPage page = report("reconcile ./<i>l.csv ./r.csv --rule 'k as <u>' --bad-rows ./<s>.csv");

    assertThat(page.html())
        .doesNotContain("<script", "<img", "<b>", "<i>", "<u>", "<s>", "\u202E")
        .contains("default-src 'none'");
    assertThat(page.text())
        .contains(
            "<script>alert(1)</script>",
            "&amp;\\u202e",
            "</table><img src=x>",
            "<b>note",
            "<i>l.csv",
            "<u>",
            "<s>.csv");
  }
}
