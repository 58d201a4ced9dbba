package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Subtotals without a label are found in files that are too long to add up. */
final class SubtotalsTest extends Workspace {
  private final SplittableRandom random = new SplittableRandom(11);

  @ParameterizedTest
  @CsvSource({
    "600,4,false",
    "600,4,true",
    "12,300,false",
    "12,300,true",
    "7,1500,false",
    "7,1500,true"
  })
  void aRollupStopsUntilItsSubtotalsAreLeftOut(int groups, int size, boolean areAbove)
      throws IOException {
    List<String> lines = new ArrayList<>(List.of("region,client,amount"));
    long total = 0;
    for (int group = 0; group < groups; group++) {
      int first = lines.size();
      long sum = 0;
      for (int row = 0; row < size; row++) {
        long cents = random.nextLong(100, 99_999);
        sum += cents;
        lines.add(letterOf(group) + "," + letterOf(row) + "," + BigDecimal.valueOf(cents, 2));
      }
      lines.add(
          areAbove ? first : lines.size(), letterOf(group) + ",," + BigDecimal.valueOf(sum, 2));
      total += sum;
    }
    write("a.csv", String.join(" / ", lines));

    tenon("cat ./a.csv").fails("subtotal", "--where 'client!='");
    tenon("cat ./a.csv --where client!= --total amount --split-size 20k")
        .succeeds()
        .says(String.format(Locale.ROOT, "%,.2f used", BigDecimal.valueOf(total, 2)));
  }

  @Test
  void idsAndBalancesThatGrowAreNoSubtotals() throws IOException {
    StringBuilder rows = new StringBuilder("client,id,amount,balance");
    long balance = 0;
    for (int row = 1; row <= 20_000; row++) {
      long cents = random.nextLong(100, 99_999);
      balance += cents;
      rows.append(
          " / %s,%d,%s,%s"
              .formatted(
                  (row > 8000 && row % 900 == 0) ? "" : letterOf(row),
                  row,
                  BigDecimal.valueOf(cents, 2),
                  BigDecimal.valueOf(balance, 2)));
    }
    write("a.csv", rows.toString());

    tenon("cat ./a.csv").succeeds().says("wrote 20,000 rows");
  }

  @Test
  void noConditionIsAdvisedThatWouldDropALaterRow() throws IOException {
    StringBuilder rows = new StringBuilder("region,client,amount");
    for (int group = 0; group < 400; group++) {
      long first = random.nextLong(10_000, 99_999);
      long second = random.nextLong(10_000, 99_999);
      rows.append(
          " / r,a,%d / r,%s,%d / r,,%d"
              .formatted(first, group == 390 ? "" : "b", second, first + second));
    }
    write("a.csv", rows + " / r,c,5");

    assertThat(tenon("cat ./a.csv").fails("subtotal").err()).doesNotContain("client!=");
  }

  @Test
  void aShopCalledNewBalanceIsNoBalance() throws IOException {
    write(
        "a.csv",
        "id,shop,n / 1,Ash,5.25 / 2,New Balance,80.10 / 3,Elm,7.40 / 4,Oak,9.99 / ,Total,102.74");

    tenon("cat ./a.csv --footer 1").succeeds().says("wrote 4 rows");
  }

  @Test
  void subtotalsCanBeKeptWhileTheTotalIsLeftOut() throws IOException {
    String rows = "r,d,n / N,a,10.25 / N,b,20.10 / N,,30.35 / S,c,5.50 / S,d,7.08 / S,,12.58";
    write("a.csv", rows + " / ,,42.93");

    tenon("cat ./a.csv --footer 1").fails("--keep-subtotals if they are data");
    tenon("cat ./a.csv --footer 1 --keep-subtotals").printsExactly(Csv.lines(rows));
  }

  @Test
  void describeLeavesTheTotalOutThoughNoConditionTellsSubtotalsFromRows() throws IOException {
    write(
        "a.csv",
        "r,d,n / E,a,120.35 / E,b,310.20 / E,,430.55 / W,,75.10 / W,c,88.45 / W,d,11.07 / W,,174.62"
            + " / ,,605.17");

    assertThat(tenon("describe ./a.csv").succeeds().err())
        .contains("read 7 rows", "--footer 1 --keep-subtotals");
  }

  private static char letterOf(int number) {
    return (char) ('a' + number % 26);
  }
}
