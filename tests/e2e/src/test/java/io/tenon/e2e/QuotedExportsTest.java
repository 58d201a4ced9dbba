package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file in which every field is quoted reads as the same file without quotes does. */
final class QuotedExportsTest extends Workspace {
  private static final String TABLE =
      "k,v\n"
          + IntStream.rangeClosed(1, 200)
              .mapToObj(n -> "n" + n + "," + n + "\n")
              .collect(Collectors.joining());

  private void writeQuoted(String plain) throws IOException {
    writeText(
        "a.csv",
        plain
            .lines()
            .map(line -> '"' + line.replace(",", "\",\"") + "\"\n")
            .collect(Collectors.joining()));
  }

  @Test
  void aBlankRowIsCountedAsOne() throws IOException {
    writeQuoted("k,v\nb,2\n,\n , \na,1\n,3\n,\n");

    tenon("sort ./a.csv --by v --footer 0 --select v --stats ./stats.json")
        .succeeds()
        .printsExactly("\"v\"\n\"1\"\n\"2\"\n\"3\"\n");
    assertThat(stats().inputs()).containsExactly(new Stats.Input("input", 6, 3, 0, 0, 3));

    tenon("sort ./a.csv --by v --keep-blank-rows --stats ./stats.json").succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(6);
  }

  @Test
  void oneQuotedEmptyFieldIsAValue() throws IOException {
    writeText("a.csv", "k,v\nb,x\n\"\",\na,y\n");

    tenon("sort ./a.csv --by k --footer 0").succeeds().printsExactly("k,v\na,y\nb,x\n\"\",\n");
  }

  @Test
  void aSecondTableIsAQuestion() throws IOException {
    writeQuoted(TABLE + ",\ncity,code\n" + "Hull,7\n".repeat(80));

    tenon("sort ./a.csv --by k").fails("line 203", "another to start");
  }

  @Test
  void aTotalAboveBlankRowsIsAQuestionThatAFooterAnswers() throws IOException {
    writeQuoted(TABLE + "Total,20100\n" + ",\n".repeat(60));

    tenon("sort ./a.csv --by v:desc --limit 1").fails("line 202", "--footer 1");
    tenon("sort ./a.csv --by v:desc --limit 1 --footer 1")
        .succeeds()
        .printsExactly("\"k\",\"v\"\n\"n200\",\"200\"\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\",", "\"\", \"\"", "\"\",\"\",", "\"\""})
  void noBlankLastLineTakesTheFootersPlace(String line) throws IOException {
    writeText("a.csv", "k,v\nb,2\na,1\nTotal,3\n" + line + "\n");

    tenon("sort ./a.csv --by k --footer 1").succeeds().printsExactly("k,v\na,1\nb,2\n");
  }

  @Test
  void aBalanceBelowABlankRowIsAQuestion() throws IOException {
    writeQuoted(TABLE + ",\n,20100\n");

    tenon("sort ./a.csv --by k").fails("line 203", "--footer 1");
  }

  @Test
  void aRepeatOfTheHeaderIsSkipped() throws IOException {
    writeQuoted(TABLE + TABLE);

    tenon("sort ./a.csv --by v --stats ./stats.json").succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(400);
  }

  @Test
  void tabsMayFollowAClosingQuote() throws IOException {
    writeText("a.csv", "day,sum,cur\n9,\"-1,099.14\"\t,CNY\n10,\"-179.50\"\t\t,\"CNY\"\t\n");
    write("plain.csv", "day,sum,cur / 9,\"-1,099.14\",CNY / 10,-179.50,CNY");

    tenon("sort ./a.csv --by sum:desc --select day --split-size 7").prints("day / 10 / 9");
    for (String output : List.of("b.csv", "b.tsv --out-delimiter \\t", "b.parquet")) {
      tenon("cat ./a.csv -o ./" + output).succeeds();
      tenon("diff ./plain.csv ./" + output.split(" ", -1)[0] + " --on day").succeeds();
    }
  }
}
