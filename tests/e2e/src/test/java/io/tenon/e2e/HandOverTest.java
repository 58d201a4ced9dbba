package io.tenon.e2e;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text for other programs. */
final class HandOverTest extends Workspace {
  private static final List<String> VALUES =
      List.of(
          "plain",
          "007",
          " lead",
          "a,b",
          "tab\t",
          "say \"hi\"",
          "5\" disk",
          "two\nlines",
          "cr\r\nlf",
          "C:\\temp\\",
          "\\\"",
          "NULL",
          "é😀");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "o.csv | | escape='\"'",
        "o.tsv.gz | | escape='\"', delim='\\t'",
        "o.csv.zst | --reducers 3 | escape='\"'",
        "o.csv | --quote-all | escape='\"'",
        "o.csv | --out-escape \\ | escape='\\'",
        "o.csv | --out-null NULL | escape='\"', nullstr='NULL', allow_quoted_nulls=false",
        "o.csv | --out-null \\N --quote-all | escape='\"', nullstr='\\N'"
      })
  void duckDbReadsTheSameRows(String out, @Nullable String options, String reading)
      throws Exception {
    writeText(
        "l.csv",
        new Table(
                List.of("k", "v"),
                IntStream.range(0, VALUES.size())
                    .mapToObj(i -> List.of("k" + i, VALUES.get(i)))
                    .toList())
            .text("\n"));
    write("r.csv", "k,w / k0,x / k1,");

    tenon(
            "join ./l.csv ./r.csv --on k --mode left --strategy reduce --keep-order -o ./"
                + out
                + " "
                + requireNonNullElse(options, ""))
        .succeeds();

    assertThat(
            duckDb(
                "SELECT v, w FROM read_csv(?, header=true, all_varchar=true, quote='\"', "
                    + reading
                    + ")",
                out))
        .isEqualTo(
            VALUES.stream()
                .map(value -> Arrays.asList(value, value.equals("plain") ? "x" : null))
                .toList());
  }

  @Test
  void duckDbReadsPartsByValueBackWhole() throws Exception {
    List<String> regions =
        Arrays.asList("EU", "eu", "a/b=c", "NULL", "Zürich", "50%", "a+b c", null);
    writeText(
        "a.csv",
        Csv.generate(
            "id,region", regions.size(), i -> i + "," + requireNonNullElse(regions.get(i), "")));

    tenon("partition ./a.csv --method value --by region --select id -o ./o/").succeeds();

    assertThat(
            duckDb(
                "SELECT region FROM read_csv(?, header=true, hive_partitioning=true) ORDER BY id",
                "o/*/part-*"))
        .map(row -> row.get(0))
        .isEqualTo(regions);
  }

  private List<List<String>> duckDb(String query, String file) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (var connection = DriverManager.getConnection("jdbc:duckdb:");
        var statement = connection.prepareStatement(query)) {
      statement.setString(1, inFolder("./" + file));
      try (var result = statement.executeQuery()) {
        while (result.next()) {
          List<String> row = new ArrayList<>();
          for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
            row.add(result.getString(column));
          }
          rows.add(row);
        }
      }
    }
    return rows;
  }

  @Test
  void eachInputsOwnNullsGetTheOneSpelling() throws IOException {
    write("l.csv", "k,a / 1,NA / 2,\"\" / 3,\\N / 4,");
    write("r.csv", "k,b / 1,NA / 9,-");

    tenon(
            "join ./l.csv ./r.csv --on k --mode left --left-null NA --out-null - --footer 0"
                + " --right-rejects ./rr.tsv --rejects ./lr.tsv")
        .printsExactly("k,a,b\n1,-,NA\n2,\"\",-\n3,-,-\n4,-,-\n");

    assertThat(text("lr.tsv") + text("rr.tsv"))
        .isEqualTo("k\ta\n2\t\"\"\n3\t-\n4\t-\nk\tb\n9\t\"-\"\n");
  }

  @Test
  void withoutQuotesAnEscapeProtectsTheDelimiter() throws IOException {
    write("a.csv", "k,v / 1,\"a,b\" / 2,C:\\x / 3,\\N");
    String sort = "sort ./a.csv --by k --out-quote none --out-escape \\";

    tenon(sort).printsExactly("k,v\n1,a\\,b\n2,C:\\\\x\n3,\\N\n");
    tenon(sort + " --out-null C:\\x").fails("would be taken for null");
    tenon(sort + " --out-null a,b").isRefused("--out-null");
    tenon(sort + " --quote-all").isRefused("contradict");
  }

  @Test
  void textThatIsSpelledLikeADumpsNullStaysText() throws IOException {
    write("q.csv", "k,v / 1,\\N / 2,\"\\N\" / 3, \\N ");
    write("e.csv", "k,v / 1,\\N / 2,\\\\N / 3,a\\nb / 4,a\\\\nb");
    String escaped = "sort ./e.csv --by k --quote none --escape \\ --out-escape \\";

    tenon("sort ./q.csv --by k --out-null=").printsExactly("k,v\n1,\n2,\"\\N\"\n3, \\N \n");
    tenon("sort ./q.csv --by k --quote-all --limit 2 --select v")
        .printsExactly("\"v\"\n\\N\n\"\\N\"\n");
    tenon(escaped).printsExactly(text("e.csv"));
    tenon(escaped + " --out-null \\N --limit 2 --out-delimiter ; --out-quote none")
        .printsExactly("k;v\n1;\\N\n2;\\\\N\n");
  }

  @Test
  void oneColumnIsWrittenAsPostgresqlReadsIt() throws IOException {
    write("a.csv", "k,v / 1,a / 2, / 3,\\. / 4,\"\"");

    tenon("sort ./a.csv --by k --select v --out-null=").printsExactly("v\na\n\n\"\\.\"\n\"\"\n");
    tenon("sort ./a.csv --by k --out-null | --out-delimiter ||").isRefused("--out-null");
  }
}
