package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class BadRowsTest extends Workspace {
  private static final String MESSY =
      """
      k,v
      1,"two
      lines"
      2,too,many

      3\r
      4,"closed" early
      five,"a
      b"
      6,fine
      """;

  @ParameterizedTest
  @ValueSource(strings = {"1m", "17", "5"})
  void badRowsHaveTrueLinesAndWholeRecordsAtAnySplitSize(String splitSize) throws IOException {
    writeText("a.csv", MESSY);

    tenon(
            "sort ./a.csv --by k:num --bad-rows ./bad.csv --stats ./stats.json --split-size "
                + splitSize)
        .prints("k,v / 1,\"two\nlines\" / 6,fine");

    Table bad = table("bad.csv");
    assertThat(bad.header()).containsExactly("file", "line", "reason", "record");
    assertThat(bad.column("file")).allSatisfy(file -> assertThat(file).endsWith("a.csv"));
    assertThat(bad.column("line")).containsExactly("4", "6", "7", "8");
    assertThat(bad.column("reason")).doesNotContain("").doesNotHaveDuplicates();
    assertThat(bad.column("record"))
        .containsExactly("2,too,many", "3", "4,\"closed\" early", "five,\"a\nb\"");
    assertThat(stats().inputs()).containsExactly(new Stats.Input("input", 7, 2, 0, 4, 1));
    assertThat(stats().rowsOf("bad-rows")).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1m", "17", "5"})
  void theFirstBadRowFailsTheJobAtAnySplitSize(String splitSize) throws IOException {
    writeText("a.csv", MESSY);

    tenon("sort ./a.csv --by k:num -o ./out.csv --split-size " + splitSize)
        .fails("a.csv", "line 4", "--bad-rows");
  }

  @Test
  void aShortRowNamesTheOptionThatPadsIt() throws IOException {
    write("a.csv", "k,v / 1,a / 2 / 3,c");

    tenon("sort ./a.csv --by k").fails("line 3", "--pad-short-rows");
  }

  @Test
  void linesCountFromTheStartOfEachFile() throws IOException {
    writeText("in/a.csv", "k,v\r1,a\r2,b,c\r3,d\r");
    writeText("in/b.csv", "Report\r\nk,v\r\n4,e\r\n\r\n5,f,g\r\n6,h\r\n7,i\r\n");

    tenon("partition ./in --parts 2 -o ./p.csv --bad-rows ./bad.csv --split-size 8").succeeds();

    assertThat(table("bad.csv").column("line")).containsExactly("3", "5");
    table("p_0.csv").mustEqual("k,v / 1,a / 4,e / 7,i");
    table("p_1.csv").mustEqual("k,v / 3,d / 6,h");
  }

  @Test
  void cleanInputLeavesABadRowsFileWithOnlyItsHeader() throws IOException {
    write("a.csv", "k;v / 1;a");

    tenon("sort ./a.csv --by k --bad-rows ./bad.csv --no-out-header").succeeds();

    assertThat(text("bad.csv")).isEqualTo("file,line,reason,record\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--split-size 4", "--bad-rows ./bad.csv", "--footer 1"})
  void aQuoteThatNeverClosesAlwaysFails(String options) throws IOException {
    write("a.csv", "k,v / 1,a / 2,\"oops / 3,c / 4,d");

    tenon("sort ./a.csv --by k -o ./out.csv " + options).fails("a.csv", "line 3", "quote");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--split-size 900", "--delimiter-regex ,+"})
  void aRecordPastTheLimitIsRefused(String options) throws IOException {
    write("a.csv", "k,v / 1,a / 2," + "x".repeat(3_000) + " / 3,c");

    tenon("sort ./a.csv --by k --max-record-size 2k " + options)
        .fails("a.csv", "line 3", "--max-record-size");
    tenon("sort ./a.csv --by k --max-record-size 4k " + options).table().mustEqual(table("a.csv"));
  }

  @Test
  void aRecordOfMegabytesIsWithinTheDefaultLimit() throws IOException {
    write("a.csv", "k,v / 1,\"" + "line\n".repeat(600_000) + "\" / 2,b");

    Table sorted = tenon("sort ./a.csv --by v:desc --split-size 1m --sort-buffer 64k").table();

    assertThat(sorted.column("v")).map(String::length).containsExactly(3_000_000, 1);
  }

  @ParameterizedTest
  @CsvSource({"k:num, 1e999999999", "k:num, 1e-99999999999999999999"})
  void aNumberPastTheLimitIsRefused(String by, String number) throws IOException {
    write("a.csv", "k,v / 1,a / " + number + ",b");

    tenon("sort ./a.csv --by " + by).fails("a.csv", "line 3", number);
  }

  @Test
  void thousandsOfColumnsAreReadAndAMillionAreRefused() throws IOException {
    write("wide.csv", fields("c", 5_000) + " / " + fields("", 5_000));
    write("wider.csv", fields("c", 1_000_000));

    tenon("sort ./wide.csv --by c4999").table().mustEqual(table("wide.csv"));
    tenon("sort ./wider.csv --by c1").fails("wider.csv", "columns");
  }

  private static String fields(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).collect(Collectors.joining(","));
  }

  @Test
  void theNoncharacterIsNamedAndNotTakenForAnotherEncoding() throws IOException {
    writeText("a.csv", "k,v\n1,é\n2,a\uFFFFb\n");

    assertThat(tenon("sort ./a.csv --by k").fails("line 3", "U+FFFF").err())
        .doesNotContain("--encoding");
  }

  @Test
  void onePassCountsTheLinesAndTheRowsThatAPartitioningNeeds() throws IOException {
    writeText("a.csv", MESSY);

    tenon(
            "partition ./a.csv --max-rows 2 --bad-rows ./bad.csv --split-size 5 -o ./p.csv --stats"
                + " ./stats.json")
        .succeeds();

    assertThat(table("bad.csv").column("line")).containsExactly("4", "6", "7");
    assertThat(table("p_1.csv").column("k")).containsExactly("6");
    assertThat(stats().phases())
        .extracting(Stats.Phase::name)
        .containsExactly("plan", "count rows", "partition", "publish");
  }
}
