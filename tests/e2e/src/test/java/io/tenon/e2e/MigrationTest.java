package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.junit.jupiter.api.Test;

/** Types, tolerances and advice, as they serve to check one export against another. */
final class MigrationTest extends Books {
  private static final Pattern ADVICE = Pattern.compile("add --as '?([^'\\n]+)");
  private static final List<String> KINDS = List.of("amt", "name", "day", "code", "rate");

  private Result diff(String left, String right, String options) throws IOException {
    write("l.csv", left);
    write("r.csv", right);
    return tenon("diff ./l.csv ./r.csv " + options);
  }

  private static String adviceOf(Result result) {
    return ADVICE
        .matcher(result.succeeds().err())
        .results()
        .map(found -> found.group(1))
        .findFirst()
        .orElse("none");
  }

  @Test
  void followingTheAdviceFindsExactlyThePlantedErrorsIn200Columns() throws IOException {
    Dice dice = new Dice(7);
    List<String> columns =
        IntStream.range(0, 200).mapToObj(i -> KINDS.get(i % KINDS.size()) + "_" + i).toList();
    Set<List<String>> planted = new HashSet<>();
    while (planted.size() < 99) {
      planted.add(List.of("" + dice.below(600), dice.pick(columns)));
    }
    StringBuilder old = new StringBuilder("id," + String.join(",", columns));
    StringBuilder moved = new StringBuilder(old);
    for (int row = 0; row < 600; row++) {
      old.append('\n').append(row);
      moved.append('\n').append(row);
      for (String column : columns) {
        List<String> cell = cell(column, planted.contains(List.of("" + row, column)) ? 1 : 0, dice);
        old.append(',').append(cell.get(0));
        moved.append(',').append(cell.get(1));
      }
    }
    writeText("l.csv", old + "\n");
    writeText("r.csv", moved + "\n");

    Result first =
        tenon("diff ./l.csv ./r.csv --on id -o ./all.csv")
            .says("600 changed", "in rounding", "in case", "how dates are written");
    Result second =
        tenon(
            words(
                "diff ./l.csv ./r.csv --on id --cells --select id,column --reducers 3",
                "--as",
                adviceOf(first)));

    assertThat(adviceOf(first))
        .startsWith("amt_*:num~0.005,name_*:nocase,day_*:date,rate_*:num~0.00000000");
    assertThat(second.table().rows()).containsExactlyInAnyOrderElementsOf(planted);
    assertThat(adviceOf(second)).isEqualTo("none");
    assertThat((first.err() + second.err()).lines())
        .hasSizeLessThan(30)
        .allMatch(line -> line.length() < 250);
  }

  /**
   * A value as each system writes it. {@code error} is 0, or 1 for the smallest mistake that
   * matters.
   */
  private static List<String> cell(String column, int error, Dice dice) {
    int number = dice.below(1_000_000);
    return switch (column.substring(0, column.indexOf('_'))) {
      case "amt" -> {
        BigDecimal amount = BigDecimal.valueOf(number, 4);
        yield List.of(
            amount.toPlainString(),
            amount
                .add(BigDecimal.valueOf(2L * error, 2))
                .setScale(2, RoundingMode.HALF_EVEN)
                .toPlainString());
      }
      case "name" -> List.of("Größe " + number, "GRÖSSE " + (number + error));
      case "day" -> {
        LocalDate day = LocalDate.of(2020, 1, 1).plusDays(number % 2000);
        yield List.of(
            DateTimeFormatter.ofPattern("dd/MM/yyyy").format(day), day.plusDays(error).toString());
      }
      case "rate" ->
          List.of("" + number * 0.01, BigDecimal.valueOf((long) number + error, 2).toPlainString());
      default -> List.of("A" + number, "A" + (number + error));
    };
  }

  @Test
  void errorsOfACentAreNotTakenForRounding() throws IOException {
    StringBuilder old = new StringBuilder("id,sum");
    StringBuilder moved = new StringBuilder(old);
    for (int cents = 1000; cents < 1090; cents++) {
      old.append(
          " / " + cents + "," + BigDecimal.valueOf(cents, 2).stripTrailingZeros().toPlainString());
      moved.append(" / " + cents + "," + BigDecimal.valueOf(cents + 1L, 2));
    }
    assertThat(adviceOf(diff(old.toString(), moved.toString(), "--on id"))).isEqualTo("none");
    assertThat(adviceOf(diff("id,sum / 1,12.50", "id,sum / 1,12.51", "--on id"))).isEqualTo("none");
  }

  @Test
  void lostCentsAreNoRoundingWhereTheColumnKeepsCents() throws IOException {
    assertThat(
            adviceOf(
                diff(
                    "id,v / 1,10.004 / 2,20.254 / 3,7.44",
                    "id,v / 1,10 / 2,20.25 / 3,7",
                    "--on id")))
        .isEqualTo("v:num~0.005");
    assertThat(adviceOf(diff("id,v / 1,19.99 / 2,7.44", "id,v / 1,19.99 / 2,7", "--on id")))
        .isEqualTo("none");
  }

  @Test
  void aWholeCentIsAdvisedOnlyWhereDigitsWereCutOff() throws IOException {
    String old = "id,v / 1,10.004 / 2,20.456 / 3,-7.119 / 4,3.508";
    assertThat(adviceOf(diff(old, "id,v / 1,10.00 / 2,20.46 / 3,-7.12 / 4,3.50", "--on id")))
        .isEqualTo("v:num~0.005");
    assertThat(adviceOf(diff(old, "id,v / 1,10.00 / 2,20.45 / 3,-7.11 / 4,3.50", "--on id")))
        .isEqualTo("v:num~0.01");
  }

  @Test
  void aColumnThatCompareNamesTwiceIsComparedOnceAsItsNameSays() throws IOException {
    diff(
            "id,a1,a2 / 1,1,5.00",
            "id,a1,a2 / 1,2,5.04",
            "--on id --compare a2:num~0.05,a*:num --cells --all --select status,column")
        .prints("status,column / tolerated,a2 / changed,a1");
  }

  @Test
  void whatMayBeALossIsNamedAndNotAdvisedAway() throws IOException {
    Result result =
        diff(
                "id,zip,note,v / 1,00501,NULL,1.50 / 2,7,a,2.50",
                "id,zip,note,v / 1,501,,1.5 / 2,7,a,€2.50",
                "--on id")
            .says(
                "leading zeros, which :num would ignore: 'zip'",
                "--left-null NULL would accept in every column: 'note'",
                "and in currency signs: 'v'");
    assertThat(adviceOf(result)).isEqualTo("v:num");
  }

  @Test
  void aNamesakeThatAPairDisplacesHasNoPartner() throws IOException {
    diff("id,v / 1,1", "id,w,v / 1,1,9", "--on id --as v=w --max-differences 0")
        .exitsWith(3)
        .says("only the right has them: 'v'");
  }

  @Test
  void patternsAlsoChooseAndIgnoreColumns() throws IOException {
    diff(
            "id,a1,a2,b,tmp_l / 1,1,1,x,p",
            "id,a1,a2,b,tmp_r / 1,2,9,y,q",
            "--on id --compare a*:num~1 --select differences")
        .prints("differences / a2");
    tenon("diff ./l.csv ./r.csv --on id --ignore a*,b,tmp_* --max-differences 0").succeeds();
    tenon("diff ./l.csv ./r.csv --on id --ignore z*").isRefused("'z*'");
    tenon("diff ./l.csv ./r.csv --on id --compare tmp*").isRefused("fits no column");
  }

  @Test
  void twoTextsAreNeverComparedAsNumbers() throws IOException {
    sheet("S", row("id", "v"), row("a", "1.10"), row("b", 2));
    save("a.xlsx");
    write("r.csv", "id,v / a,1.1 / b,2");
    tenon("diff ./a.xlsx ./r.csv --on id --select id").prints("id / a");
  }

  @Test
  void theReportLeadsWithTheLargestChangeAndItsSum() throws IOException {
    diff(
            "id,v / 1,1 / 2,2 / 3,3 / 4,4 / 5,900",
            "id,v / 1,1.01 / 2,2.01 / 3,3.02 / 4,4.01 / 5,9",
            "--on id --total v --reducers 2 --report ./r.html")
        .succeeds();

    ReportPage page = new ReportPage(text("r.html"));
    assertThat(page.verdict()).contains("add up to 890.95 less in r.csv");
    assertThat(page.table("Examples of changed values"))
        .endsWith("v|5|900|9", "v|3|3|3.02", "v|1|1|1.01");
  }

  @Test
  void theAdviceNamesEachKindOfSpellingAndWhatWouldBeBad() throws IOException {
    diff(
            "id,a,b,c,d,e / 1,x ,p  q,Y,7,2026-01-05 10:00:00.25 / 2,y,r,N,8,2026-01-06 /"
                + " 3,z,s,N,n/a,",
            "id,a,b,c,d,e / 1,x,p q,true,7.0,2026-01-05T10:00:00 / 2,y,r,false,9,2026-01-06 /"
                + " 3,z,s,false,n/a,",
            "--on id")
        .says(
            "differing only in spaces or Unicode composition: 'a'",
            "differing partly in how numbers are written: 'd'",
            "add --as 'a:text,b:loose,c:boolean,d:num,e:date~0.5s'",
            "'n/a' in 'd' would then make a bad row",
            "--null n/a takes that word for a missing value in every column");
  }

  @Test
  void aNameCountsBeforeAPatternAndOtherwiseTheLaterEntry() throws IOException {
    diff(
            "id,a1,a2,a3,b / 1,1,1,1,x",
            "id,a1,a2,a3,b / 1,2,2,2,X",
            "--on id --as A1:num,a*:num~5 --as *3:text --select differences")
        .prints("differences / a1;a3;b");
  }

  @Test
  void asPairsColumnsWhoseNamesDifferAndKeepsTheRest() throws IOException {
    diff(
            "id,sum,name / 1,\"1,250.00\",a",
            "id;name;Betrag / 1;b;1.250,01",
            "--on id --as sum=Betrag:num~0.01 --cells --all")
        .prints(
            "status,id,column,left,right / tolerated,1,sum,\"1,250.00\",\"1.250,01\" /"
                + " changed,1,name,a,b");
  }

  @Test
  void whatCannotApplyIsRefused() throws IOException {
    diff("id,v / 1,2", "id,v / 1,3", "--on id --as w*:num").isRefused("'w*' fits none", "'v'");
    tenon("diff ./l.csv ./r.csv --on id --as id:num").isRefused("--on");
    tenon("diff ./l.csv ./r.csv --on id --as v").isRefused("has no type");
    tenon("diff ./l.csv ./r.csv --on id --as v:num~0,5").isRefused("decimal comma");
    tenon("diff ./l.csv ./r.csv --on id --compare v:sum").isRefused(":num");
    tenon("diff ./l.csv ./r.csv --as v:num~1").isRefused("a tolerance needs --on");
    tenon("diff ./l.csv ./r.csv --cells").isRefused("--cells needs --on");
  }

  @Test
  void aToleratedRowBreachesNoGateAndCountsInAPercentage() throws IOException {
    diff(
            "id,at / 1,10:00:00 / 2,11:00:00",
            "id,at / 1,10:00:01 / 2,11:00:02",
            "--on id --compare at:date~1s --max-differences 50% --select id")
        .prints("id / 2")
        .says(
            "1 changed, 0 left-only, 0 right-only, 0 same, 1 tolerated",
            "tolerated by column: 'at' 1");
  }

  @Test
  void cellsKeepTheirValuesAndTheirKeysFromEitherSide() throws IOException {
    diff(
            "left,v,w / 1,\"a\"\"b\",NA / 2,x,y",
            "ref;w;v / 1;p;\"c;d\" / 3;x;y",
            "--on left=ref --cells --left-null NA --out-null -")
        .prints(
            "status,left_left,column,left,right / changed,1,v,\"a\"\"b\",c;d / changed,1,w,-,p /"
                + " left-only,2,-,-,- / right-only,3,-,-,-");
  }

  @Test
  void withoutAKeyAnEmptyFileLeavesAllRowsOfTheOther() throws IOException {
    write("l.csv", "a,b / 1,x / 1,x");
    writeText("r.csv", "");
    tenon("diff ./l.csv ./r.csv --right-header 0 --as a:num")
        .prints("status,a,b / left-only,1,x / left-only,1,x");
    tenon("diff ./r.csv ./l.csv --left-header 0")
        .prints("status,a,b / right-only,1,x / right-only,1,x");
  }

  @Test
  void hundredsOfTypedColumnsAreComparedAsAFewAre() throws IOException {
    String header =
        IntStream.range(0, 300)
            .mapToObj(i -> ",c" + i)
            .collect(Collectors.joining("", "id", " / 1"));
    diff(
            header + ",1".repeat(297) + ",,5,",
            header + ",1.0".repeat(297) + ",,5.5,0",
            "--on id --as c*:num~1 --cells --all")
        .prints("status,id,column,left,right / tolerated,1,c298,5,5.5 / changed,1,c299,,0");
  }

  @Test
  void cellsOfOneValueAreTheSameInAnyFormatButTextStaysText() throws IOException {
    sheet(
        "Old",
        row("id", "sum", "zip", "day", "code"),
        row("a", 45.5, 501, 44259, "007"),
        row("b", "n/a", 7, 44260, "v1.10"));
    sheet(
        "New",
        row("id", "sum", "zip", "day", "code"),
        row("a", 45.5, 501, 44259, 7),
        row("b", "n/a ", 7, 44260.5, "v1.10"));
    format("Old", 3, "yyyy-mm-dd");
    format("New", 1, "0.00");
    format("New", 2, "00000");
    format("New", 3, "yyyy-mm-dd hh:mm");
    save("a.xlsx");
    write(
        "r.csv",
        "id,sum,zip,day,code / a,45.500,0501,2021-03-04 00:00,007 / b,n/a,7.0,2021-03-05,1.1");
    write("de.csv", "id;zip / a;501.000 / b;7");

    tenon("diff ./a.xlsx#Old ./a.xlsx#New --on id --select id,differences")
        .prints("id,differences / a,code / b,sum;day")
        .says("number and date cells of 'sum', 'zip', 'day', 'code' by value");
    tenon("diff ./a.xlsx#Old ./r.csv --on id --select id,differences")
        .prints("id,differences / a,zip / b,code");
    tenon("diff ./a.xlsx#Old ./de.csv --on id --select id").prints("id / a");
    tenon("diff ./a.xlsx#Old ./a.xlsx#New --compare id,zip").prints("status,id,sum,zip,day,code");
    tenon("diff ./a.xlsx#Old ./a.xlsx#New --on id --compare zip:alpha --select id")
        .prints("id / a / b");
  }

  private void format(String sheet, int column, String code) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(code));
    book.getSheet(sheet).forEach(row -> row.getCell(column).setCellStyle(style));
  }

  @Test
  void theReportShowsChangedValuesAndTheLargestRowsOfOneSide() throws IOException {
    String text = "x".repeat(100);
    diff(
            "id,v,sum / 1," + text + "a,1 / 2,p,5 / 3,q,-70",
            "id,v,sum / 1," + text + "b,1",
            "--on id --cells --total sum --report ./r.html")
        .succeeds();

    ReportPage page = new ReportPage(text("r.html"));
    assertThat(page.table("Rows only in l.csv"))
        .containsExactly("id|sum|v", "3|-70|q", "2|5|p", "All 2 rows|-65|");
    assertThat(page.table("Examples of changed values"))
        .endsWith("v|1|...%1$sa|...%1$sb".formatted("x".repeat(20)));
  }
}
