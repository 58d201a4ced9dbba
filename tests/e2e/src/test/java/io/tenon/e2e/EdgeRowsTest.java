package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A first or last line that only its values tell from a row is a question. */
final class EdgeRowsTest extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          item,n / Saw,20.00 / Glue,6.25 / Overall,26.25 => line 4 => --footer 1
          item;n / Saw;1.020,00 / Glue;-6,25 / Netto;1.013,75 => line 4 => --footer 1
          item,n / a,500 / b,200 / c,100 / d,100 / e,100 / Spent,1000 => line 7 => --footer 1
          day,to,kind,n / 2024-01-02,Ash,x,5.50 / 2024-01-03,Elm,y,7 / ,Net,,12.50 => line 4 => --footer 1
          day,to,n / 2026-03-01,Ash,770.86 / 2026-03-02,Elm,972.78 / 2026-03-08,Total,1743.00 => line 4 => --footer 1
          day,to,n / 2026-03-01,Ash,770.86 / 2026-03-02,Elm,-972.78 / 2026-03-08,Total,605.79 => line 4 => --footer 1
          n / 10.25 / 20.50 / 30.75 => line 4 => --footer 1
          geo,n / Area,Count / a,1 / b,1 / c,2 / d,3 / e,1 / f,2 => line 2 => --skip 1
          year,n / Code,D7BT / Unit,Index / Date,17 / Notes, / 1,5 / 2,6 / 3,7 / 4,8 / 5,9 / 6,9 => line 2 => --skip 4
          code / BH / CY / PS / "" / This list is given for information only and may change => line 6 => --footer 1
          to,n / Ash,1 / Elm,2 / End of report, => line 4 => --footer 1
          fault / late / lost / ** End of report ** => line 4 => --footer 1
          Ann,unknown / Bo,20 / Cy,21 => line 1 => --header 0
          SKU-1,none / SKU-2,20 / SKU-3,21 => line 1 => --header 0
          size,n / "5 inch,1 / nail,2 / screw,3 / tack",4 / pin,5 => line 2 => --quote none
          """)
  void isAQuestion(String file, String line, String remedy) throws IOException {
    write("a.csv", file);
    for (String way : new String[] {"", " --split-size 9"}) {
      tenon("cat ./a.csv" + way).fails(line, remedy);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          item,n / a,10 / b,20 / c,30
          item,n / Saw,20.00 / Glue,6.25 / Nails,26.35
          id,n / 1,20.00 / 2,6.25 / 3,26.25
          item,n / a,1 / b,-2 / c,2 / d,-1 / e,3 / f,1 / g,4
          doc,account,n / 1,Goods,100.50 / 1,Tax,19.10 / 1,Payable,119.60 / 2,Goods,200.20 / 2,Tax,38.04 / 2,Payable,238.24
          day,text,n / 2026-03-01,In,2500.25 / 2026-03-02,In,37.34 / 2026-03-03,In,11.10 / 2026-03-04,Out,2548.69
          name,n / Ash,1500.25 / Elm,1500.25 / Oak,3000.50
          no,account,n / 1000,Opening balance equity,428.52 / 1500,Stock,12.00 / 2000,Cash,7.50
          day,payee,n / 2026-03-01,Ash,770.86 / 2026-03-02,Elm,972.78 / 2026-03-08,Total,605.79
          geo,n / a,open / b,1 / c,2 / d,open / e,1 / f,2 / g,2
          geo,n / a,unknown / b,1 / c,2 / d,3 / e,1 / f,2 / g,2
          """)
  void isData(String file) throws IOException {
    write("a.csv", file);
    tenon("cat ./a.csv").printsExactly(Csv.lines(file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          r,d,n / N,a,10.25 / N,b,20.10 / N Total,,30.35 / S,c,5.50 / S,d,7.08 / S Total,,12.58 / Grand Total,,42.93 => --footer 1 --where 'r !matches Total'
          r,n / a,10.25 / b,20.10 / Summe N,30.35 / c,5.50 / d,7.08 / Summe S,12.58 => --footer 1 --where 'r!=Summe N'
          r,d,n / N,a,10.25 / N,b,20.10 / N,,30.35 / S,c,5.50 / S,d,7.08 / S,,12.58 / ,,42.93 => --footer 1 --where 'd!='
          r,d,n / N,a,10.25 / N,b,20.10 / N,NULL,30.35 / S,c,5.50 / S,d,7.08 / S,NULL,12.58 / NULL,NULL,42.93 => --footer 1 --where 'd!=NULL'
          r,d,n / N,a,10.25 / N,,10.25 / S,b,20.10 / S,c,5.50 / S,d,7.08 / S,,32.68 / ,,42.93 => --footer 1 --where 'd!='
          r,d,n / N,Total Oil,10.25 / N,b,20.10 / N,Total Dept 1,30.35 / S,c,5.50 / S,Total Dept 2,5.50 / W,d,7.08 => --where 'd !matches ^Total Dept'
          d,t,n / 2026-03-01,a,10.25 / 2026-03-02,b,20.10 / 2026-03-02,Balance c/f,30.35 / 2026-03-02,Balance b/f,30.35 / 2026-03-04,c,12.58 => --where 't !matches Balance c/f|Balance b/f'
          d,t,n / 2026-03-01,BALANCE FROM PREVIOUS STATEMENT,500.00 / 2026-03-02,a,10.25 / 2026-03-03,b,20.10 / 2026-03-04,c,12.58 => --header 1 --skip 1
          r,n / a,10.25 / b,20.10 / Übertrag,30.35 / c,5.50 / d,7.08 => --where 'r!=Übertrag'
          a,d,t,n / 40,,Opening balance,500.10 / 40,2026-03-02,x,10.25 / 40,2026-03-03,y,20.10 / 40,,Closing balance,530.45 / 41,,Opening balance,900.30 / 41,2026-03-04,x,5.50 / 41,2026-03-05,y,7.08 / 41,,Closing balance,912.88 => --header 1 --skip 1 --footer 1 --where 'd!='
          d,t,n / 2026-03-01,a,10.25 / 2026-03-02,b,20.10 / 2026-03-02,Carried forward,30.35 / 2026-03-02,Brought forward,30.35 / 2026-03-04,c,12.58 => --where 't !matches Carried forward|Brought forward'
          r,n / a,10.25 / b,20.10 / c,5.50 / d,7.08 / Subtotal,42.93 / VAT,8.59 / Due,51.52 => --footer 3
          r,n / All,42.93 / a,10.25 / b,20.10 / c,5.50 / d,7.08 => --header 1 --skip 1

          r,n / a,10.25 / b,20.10 / c,5.50 / d,7.08 / Total,42.93 / Average,10.73 => --footer 2
          t,n / 01,1 / 02,10.25 / 02,20.10 / 02,5.50 / 02,7.08 / 99,42.93 => --header 1 --skip 1 --footer 1
          Account /  / d,t,n / 2026-03-01,Balance b/f,100.00 / 2026-03-02,a,10.25 / 2026-03-03,b,32.68 / 2026-03-31,Balance c/f,142.93 => --header 3 --skip 1 --footer 1
          """)
  void followingTheFirstAdviceGivesTheTrueSum(String file, String advice) throws IOException {
    write("a.csv", file);
    List<String> words = new ArrayList<>(words("cat ./a.csv --total n"));
    Matcher first =
        Pattern.compile("; give (.*?) (to|if) ").matcher(tenon("cat ./a.csv").fails().err());
    List<String> given = first.results().map(result -> result.group(1)).toList();

    assertThat(String.join(" ", given)).isEqualTo(advice);
    Pattern.compile("'([^']*)'|\\S+")
        .matcher(advice)
        .results()
        .forEach(word -> words.add(word.group(1) != null ? word.group(1) : word.group()));
    assertThat(tenon(words).succeeds().err()).containsPattern("42.93( used|\\n)");
  }

  @Test
  void theGroupsOfAPivotTableAreFoundButNotThoseOfAJournal() throws IOException {
    write(
        "pivot.csv",
        "label,n / North,30.35 / Ash,10.25 / Elm,20.10 / South,12.58 / Oak,5.50 / Yew,7.08 /"
            + " Total,42.93");
    write(
        "journal.csv",
        "account,side,n / Payable,C,119.60 / Goods,D,100.50 / Tax,D,19.10 / Payable,C,238.24 /"
            + " Goods,D,200.20 / Tax,D,38.04 / Total,,715.68");

    tenon("cat ./pivot.csv --footer 1")
        .fails("line 2", "subtotal", "label !matches ^(North|South)$");
    tenon("cat ./journal.csv --footer 1").succeeds();
  }

  @Test
  void aTotalInOnlyOneFileIsLeftOutByItsLabel() throws IOException {
    write("a.csv", "r,n / a,1.25 / b,2.50");
    write("b.csv", "r,n / c,4.25 / d,8.50 / Total,12.75");

    tenon("cat ./a.csv ./b.csv").fails("'Total,12.75'", "--where 'r!=Total'");
    tenon("cat ./a.csv ./b.csv --where r!=Total --total n").succeeds().says("16.50 used");
  }

  @Test
  void aConditionCanExcludeAnExpression() throws IOException {
    write("a.csv", "r,n / ash,1 / ,2 / elm,3");
    tenon(words("cat ./a.csv --where", "r:nocase !matches ^A"))
        .printsExactly(Csv.lines("r,n / ,2 / elm,3"));
  }

  @Test
  void theTotalOfALargeFileIsKnownByItsSize() throws IOException {
    SplittableRandom random = new SplittableRandom(7);
    StringBuilder rows = new StringBuilder("payee,amount");
    long cents = 0;
    for (int row = 0; row < 30_000; row++) {
      long amount = random.nextLong(1, 90_000);
      cents += amount;
      rows.append(" / ")
          .append((char) ('a' + row % 26))
          .append(',')
          .append(BigDecimal.valueOf(amount, 2));
    }
    write("plain.csv", rows.toString());
    write("summed.csv", rows + " / Overall," + BigDecimal.valueOf(cents, 2));

    tenon("cat ./plain.csv").succeeds();
    tenon("cat ./summed.csv").fails("line 30002", "--footer 1");
  }

  @Test
  void aSpreadsheetsEmptyRowSetsATitleApart() throws IOException {
    write("a.csv", "Readings / \"\" / x / 4.5 / 5.5 / 6.5");
    tenon("cat ./a.csv").printsExactly(Csv.lines("x / 4.5 / 5.5 / 6.5"));
  }

  @Test
  void aHashLineWithMoreNamesThanColumnsIsNoHeader() throws IOException {
    write("a.log", "#fields\tts\tport / #types\ttime\tport / 17.5\t80 / 18.5\t81");
    tenon("cat ./a.log").printsExactly(Csv.lines("17.5\t80 / 18.5\t81"));
  }

  @Test
  void aDebitIsNotAdvisedAsAMissingValue() throws IOException {
    write("a.csv", "ref,amount / a,10.00 / b,5.50 DR / c,7.25 / d,1.00");
    for (String key : new String[] {"amount", "amount:num"}) {
      assertThat(tenon("sort ./a.csv --by " + key).fails("5.50 DR").err()).doesNotContain("--null");
    }
  }
}
