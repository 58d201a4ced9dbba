package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.SplittableRandom;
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
          geo,n / a,open / b,1 / c,2 / d,open / e,1 / f,2 / g,2
          geo,n / a,unknown / b,1 / c,2 / d,3 / e,1 / f,2 / g,2
          """)
  void isData(String file) throws IOException {
    write("a.csv", file);
    tenon("cat ./a.csv").printsExactly(Csv.lines(file));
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
