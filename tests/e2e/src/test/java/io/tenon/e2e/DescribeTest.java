package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.tenon.Tenon;
import io.tenon.report.Description;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.InputSpec;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescribeTest extends Workspace {
  private static final String SALES =
      "id,cc,sum,day / 1,FR,5.50,2026-01-02 / 2,FR,,2026-01-05 / 10,DE,12.00,2025-12-31";
  private static final String DESCRIPTION =
      "column,type,nulls,distinct,min,max,commonest / id,long,0,3,1,10, / cc,string,0,2,DE,FR,FR"
          + " (2) / sum,decimal,1,2,5.50,12.00, / day,date,0,3,2025-12-31,2026-01-05,";

  private static List<String> rowOf(Result result, String column) {
    return Csv.parse(result.succeeds().out()).stream()
        .filter(row -> row.get(0).equals(column))
        .findAny()
        .orElseThrow();
  }

  private static String typeAndRange(Result result, String column) {
    List<String> row = rowOf(result, column);
    return row.get(1) + " " + row.get(4) + " " + row.get(5);
  }

  private static String pinsOf(Result result) {
    return StringUtils.substringBetween(result.err(), "to pin this reading: ", "\n");
  }

  @Test
  void eachColumnHasARowAndTheSummaryNamesTheKeys() throws IOException {
    write("a.csv", SALES);

    tenon("describe ./a.csv --split-size 7")
        .prints(DESCRIPTION)
        .says("read 3 rows", "delimiter ','", "key, with no null and no value twice: 'id', 'day'");
    assertThat(tenonOnTerminal("describe ./a.csv").out()).contains("──");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          007 12 9                            | string 007 9                            |
          +4930123456 +3312345678             | string +3312345678 +4930123456          |
          -5 12 +9                            | long -5 12                              |
          1 9223372036854775808               | decimal 1 9223372036854775808           |
          1e3 0.5 20                          | double 0.5 1e3                          |
          1e3 12e999                          | decimal 1e3 12e999                      |
          inf 2 -1                            | double -1 inf                           |
          $5 $12.50                           | decimal $5 $12.50                       |
          TRUE false true                     | boolean false true                      |
          1,234 900                           | decimal 900 1,234                       | --decimal , reads
          1,234 900 0,5                       | decimal 0,5 900                         |
          03/04/2026 04/03/2026               | date(dd/MM/yyyy) 04/03/2026 03/04/2026  | v:date(MM/dd/yyyy)
          03/04/2026 04/13/2026               | date(MM/dd/yyyy) 03/04/2026 04/13/2026  |
          31.12.2025 2026-01-02               | date 31.12.2025 2026-01-02              |
          31.12.25 01.01.26                   | date(dd.MM.yy) 31.12.25 01.01.26        |
          1.2.10 1.3.11                       | string 1.2.10 1.3.11                    | v:date(dd.MM.yy)
          12A 9A                              | string 12A 9A                           | number with a unit
          5 N/A 12                            | long 5 12                               | --null N/A
          $5 €12 $7                           | string $5 €12                           | v:decimal
          5 12 7 1x2                          | string 12 7                             | 1 of its 4 values, such as '1x2'
          1.5 2,5 3.5                         | string 1.5 3.5                          | such as '2,5'
          2026-01-02 2026-01-03 0000-00-00    | string 0000-00-00 2026-01-03            | such as '0000-00-00'
          """)
  void theLikelierReadingIsTakenAndItsPinsChangeNothing(String values, String found, String other)
      throws IOException {
    String[] each = values.split(" ", -1);
    String text = Csv.generate("k,v", each.length, row -> Csv.line(List.of("r" + row, each[row])));
    writeText("a.csv", text);

    Result result = tenon("describe ./a.csv --split-size 9");

    assertThat(typeAndRange(result, "v")).isEqualTo(found);
    if (other == null) {
      assertThat(result.err().lines()).noneMatch(line -> line.startsWith("'v'"));
    } else {
      result.says(other);
    }
    tenon("cat ./a.csv " + pinsOf(result)).printsExactly(text);
    tenon("sort ./a.csv --by v " + pinsOf(result)).succeeds();
    tenon("describe ./a.csv " + pinsOf(result)).printsExactly(result.out());
  }

  @Test
  void otherColumnsAndTheDelimiterSettleANotation() throws IOException {
    write("a.csv", "a,b / 03/04/2026,12/31/2026 / 04/03/2026,12/30/2026");
    write("b.csv", "k;n / a;1,234 / b;900");

    assertThat(typeAndRange(tenon("describe ./a.csv"), "a"))
        .isEqualTo("date(MM/dd/yyyy) 03/04/2026 04/03/2026");
    assertThat(typeAndRange(tenon("describe ./b.csv").says("--decimal . reads"), "n"))
        .isEqualTo("decimal 1,234 900");
  }

  @Test
  void lateValuesDecideTheTypeOfColumnsThatAreTooLargeToCount() throws IOException {
    int rows = 24_000;
    LocalDateTime start = LocalDateTime.of(2026, 1, 2, 0, 0);
    DateTimeFormatter monthFirst = DateTimeFormatter.ofPattern("MM/dd/yyyy HH:mm", Locale.ROOT);
    IntFunction<String> row =
        i ->
            Csv.line(
                List.of(
                    "" + i,
                    i == rows - 2
                        ? "-1,234"
                        : i == rows - 1 ? "0,5" : "" + (i == 11_000 ? -500 : i),
                    i == rows - 1 ? "1x2" : "" + i,
                    i == rows - 1 ? "007" : "" + i,
                    monthFirst.format(start.plusMinutes(i)),
                    "" + i % 10_000,
                    "" + i % 10_001));
    writeText("a.csv", Csv.generate("id,comma,text,code,time,exact,above", rows, row));

    Result result = tenon("describe ./a.csv").says("misses a few repeats: 'id', 'comma'");

    assertThat(typeAndRange(result, "comma")).isEqualTo("decimal -500 23997");
    assertThat(typeAndRange(result, "text")).isEqualTo("string 0 9999");
    assertThat(typeAndRange(result, "code")).isEqualTo("string 0 9999");
    assertThat(typeAndRange(result, "time"))
        .isEqualTo("date(MM/dd/yyyy) 01/02/2026 00:00 01/18/2026 15:59");
    assertThat(rowOf(result, "exact")).endsWith("10000", "0", "9999", "0 (3), 1 (3), 10 (3)");
    assertThat(rowOf(result, "above").get(3)).startsWith("~10");
    assertThat(Long.parseLong(rowOf(result, "id").get(3).substring(1)))
        .isCloseTo(rows, withinPercentage(2));
    for (String splits : List.of("600k --threads 1", "50k -D tenon.tasks.isolated=true")) {
      assertThat(tenon("describe ./a.csv --split-size " + splits).printsExactly(result.out()).err())
          .endsWith(result.err());
    }
  }

  @Test
  void thePinsOfASortRoundNoNumber() throws IOException {
    write("a.csv", "k,n / a,0.12345678901234567891 / b,2");

    assertThat(tenon("sort ./a.csv --by n --explain").succeeds().out())
        .contains("--types n:decimal");
  }

  @Test
  void aGivenTypeGetsItsPatternWhateverTheOutput() throws IOException {
    write("a.csv", "d,n / 03/04/2026,1 / 04/03/2026,2");

    tenon("describe ./a.csv --types d:date,n:int -o ./o.parquet")
        .succeeds()
        .says("could also be MM/dd/yyyy", "--types 'n:int,d:date(dd/MM/yyyy)'");
  }

  @Test
  void twoSpellingsOfOneNumberAreNoKey() throws IOException {
    write("a.csv", "n,k / 5.5,a / 5.50,a");

    tenon("describe ./a.csv").succeeds().says("no column is a key");
  }

  @Test
  void badRowsAreCountedAndTheFirstIsNamed() throws IOException {
    IntFunction<String> row = i -> i == 20 || i == 30 ? i + ",x,y,z" : i + ",a";
    writeText("a.csv", Csv.generate("id,k", 40, row));

    Result result = tenon("describe ./a.csv --split-size 30 --report ./r.html");

    assertThat(rowOf(result.says("2 bad rows", "line 22"), "k")).endsWith("a (38)");
    assertThat(text("r.html")).contains("2 bad rows were left out", "The columns", "a (38)");
    tenon("describe ./a.csv --bad-rows ./bad.csv").succeeds();
    assertThat(text("bad.csv")).contains("20,x,y,z", "30,x,y,z");
  }

  @Test
  void rowsAreShapedAndColumnsChosenFirst() throws IOException {
    write("a.csv", SALES);

    tenon(
            "describe ./a.csv --where id<10 --derive less=negate(id) --select 'less,cc as land'"
                + " --total id")
        .prints(
            "column,type,nulls,distinct,min,max,commonest / less,decimal,0,2,-2,-1,"
                + " / land,string,0,1,FR,FR,FR (2)")
        .says("2 used, 1 filtered", "adds up to 13");
    tenon("describe ./a.csv --min-rows 4 -o ./o.csv").exitsWith(3).changesNothing();
  }

  @Test
  void everyFormatIsReadAndWritten() throws IOException {
    write("a.csv", SALES);
    tenon("cat ./a.csv -o ./a.xlsx").succeeds();
    tenon("cat ./a.csv --types id:int,sum:decimal(9,2),day:date -o ./a.parquet").succeeds();

    assertThat(typeAndRange(tenon("describe ./a.xlsx"), "day"))
        .isEqualTo("date 2025-12-31 2026-01-05");
    assertThat(typeAndRange(tenon("describe ./a.parquet"), "sum"))
        .isEqualTo("decimal(9,2) 5.50 12.00");
    for (String output : List.of("./o.parquet", "./o.csv.gz", "./o/", "./o.xlsx")) {
      tenon("describe ./a.csv -o " + output).succeeds();
      tenon("cat --select column,nulls,distinct " + output)
          .prints("column,nulls,distinct / id,0,3 / cc,0,2 / sum,1,2 / day,0,3");
    }
    tenon("describe ./a.csv -o ./a.csv --overwrite").isRefused("would replace the input");
  }

  @Test
  void nestedColumnsOfParquetAreLeftOutWithANotice() throws IOException {
    writeParquet("a.parquet", Table.parse(Csv.lines("k / a")), "k, [1, 2] AS list");

    tenon("describe ./a.parquet")
        .prints("column,type,nulls,distinct,min,max,commonest / k,string,0,1,a,a,")
        .says("left out 'list'");
  }

  @Test
  void longValuesAreCutButToldApart() throws IOException {
    String start = "é".repeat(100_000);
    writeText("a.csv", Csv.generate("k,v", 3, i -> i + "," + start + i / 2));

    assertThat(rowOf(tenon("describe ./a.csv"), "v"))
        .endsWith(
            "2", "é".repeat(500) + "...", "é".repeat(500) + "...", "é".repeat(50) + "... (2)");
  }

  @Test
  void manyColumnsShareTheExactCountsAndTheSummarySaysSo() throws IOException {
    IntFunction<String> row = i -> (i + ",").repeat(2999) + -i;
    String header =
        IntStream.range(0, 3000).mapToObj(i -> "c" + i).collect(Collectors.joining(","));
    writeText("a.csv", Csv.generate(header, 700, row));

    Result result = tenon("describe ./a.csv").says("exact only up to 666");

    assertThat(typeAndRange(result, "c2999")).isEqualTo("long -699 0");
    assertThat(rowOf(result, "c2999").get(3)).startsWith("~");
  }

  @Test
  void anInputWithoutRowsHasItsColumns() throws IOException {
    write("a.csv", "id,name");
    writeText("empty.csv", "");

    assertThat(rowOf(tenon("describe ./a.csv"), "id")).endsWith("string", "0", "0", "", "", "");
    tenon("describe ./empty.csv --header 0")
        .printsExactly("column,type,nulls,distinct,min,max,commonest\n");
  }

  @Test
  void javaJobFilesAndStatisticsGiveTheSame() throws IOException {
    write("a.csv", SALES);
    writeText("job", tenon("describe ./a.csv --stats ./stats.json --emit job").succeeds().out());

    Description found =
        Tenon.run(
                DescribeSpec.builder(InputSpec.of(inFolder("./a.csv")))
                    .output(inFolder("./o.csv"))
                    .build())
            .description()
            .orElseThrow();

    assertThat(found.columns().get(0).key()).isEqualTo(Description.Uniqueness.PROVEN);
    table("o.csv").mustEqual(DESCRIPTION);
    tenon("run ./job").prints(DESCRIPTION);
    assertThat(text("stats.json")).contains("\"description\"", "\"max\": \"12.00\"");
  }
}
