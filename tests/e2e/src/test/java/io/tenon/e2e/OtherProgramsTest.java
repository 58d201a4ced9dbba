package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The manual's advice for DuckDB and PostgreSQL, in both directions, against those programs. */
@Tag("slow")
final class OtherProgramsTest extends Workspace {
  private static final String TO_WRITE = "--out-delimiter , --out-quote '\"' --out-null ''";
  private static final String TO_READ =
      "--header 1 --skip 0 --footer 0 --keep-blank-rows --repeated-header keep";
  private static final String IN_DUCKDB =
      "header=true, delim=',', quote='\"', escape='\"', all_varchar=true, allow_quoted_nulls=false";
  private static final String OUT_OF_BOTH = "(FORMAT csv, HEADER, FORCE_QUOTE *)";
  private static final String IN_POSTGRES = "(FORMAT csv, HEADER)";

  /** Past the rows from which DuckDB guesses. */
  private static final int PLAIN_ROWS = 25_000;

  /** Each value as a file with semicolons spells it, and what that means. */
  private static final List<List<String>> AWKWARD =
      List.of(
          List.of("\\\\server\\share", "\\\\server\\share"),
          List.of("C:\\temp\\", "C:\\temp\\"),
          List.of("5\" disk", "5\" disk"),
          List.of(" \"padded\"", "padded"),
          List.of("\"say \"\"hi\\\"\"\"", "say \"hi\\\""),
          List.of("\"two\nlines\"", "two\nlines"),
          List.of("\"cr\r\nlf\"", "cr\r\nlf"),
          List.of("\\.", "\\."),
          List.of("a,b", "a,b"),
          List.of("\\n", "\\n"),
          List.of("\"\\N\"", "\\N"),
          List.of("007", "007"),
          List.of("é😀", "é😀"),
          List.of("\"\"", ""),
          Arrays.asList("", null),
          Arrays.asList("\\N", null));

  private static final List<String> VALUES =
      Stream.concat(
              Stream.generate(() -> "plain").limit(PLAIN_ROWS),
              AWKWARD.stream().map(pair -> pair.get(1)))
          .toList();

  /** Null as a dash, so that no spelling of text stands between the two programs. */
  private static final List<String> IN_HEX =
      VALUES.stream()
          .map(value -> value == null ? "-" : "x" + HexFormat.of().formatHex(value.getBytes(UTF_8)))
          .toList();

  private void writeForThem() throws IOException {
    writeText(
        "in.csv",
        Csv.generate(
            "n;v",
            VALUES.size(),
            row ->
                row + ";" + (row < PLAIN_ROWS ? "plain" : AWKWARD.get(row - PLAIN_ROWS).get(0))));
    tenon("sort ./in.csv --by n -o ./ours.csv " + TO_WRITE).succeeds();
  }

  /** Their file has one more row, whose values are all null. */
  private void readTheirs() throws IOException {
    Table read = tenon("sort ./theirs.csv --by n --out-null NULL " + TO_READ).table();
    assertThat(read.column("v"))
        .isEqualTo(
            Stream.concat(VALUES.stream(), Stream.of("NULL"))
                .map(value -> requireNonNullElse(value, "NULL"))
                .toList());
  }

  @Test
  void theManualGivesThisAdvice() throws IOException {
    assertThat(Files.readString(java.nio.file.Path.of("../../docs/writing.md")))
        .contains(
            TO_WRITE, TO_READ, IN_DUCKDB, IN_POSTGRES, OUT_OF_BOTH, "hive_types_autocast=false");
  }

  @Test
  void duckDbAndTenonReadEachOther() throws Exception {
    writeForThem();
    try (var connection = DriverManager.getConnection("jdbc:duckdb:");
        var sql = connection.createStatement()) {
      sql.execute(inFolder("CREATE TABLE t AS FROM read_csv('./ours.csv', " + IN_DUCKDB + ")"));
      assertThat(column(sql, "SELECT coalesce('x' || lower(hex(v)), '-') FROM t"))
          .isEqualTo(IN_HEX);
      sql.execute("INSERT INTO t VALUES (NULL, NULL)");
      sql.execute(inFolder("COPY t TO './theirs.csv' " + OUT_OF_BOTH));
    }
    readTheirs();
  }

  @Test
  void duckDbKeepsTheValuesOfFolders() throws Exception {
    write("a.csv", "n,zone / 1,-07 / 2,8");
    tenon("partition ./a.csv --method value --by zone -o ./o/").succeeds();
    try (var connection = DriverManager.getConnection("jdbc:duckdb:");
        var sql = connection.createStatement()) {
      String folders = "'./o/*/part-*', hive_types_autocast=false, ";
      assertThat(
              column(
                  sql,
                  inFolder("SELECT zone FROM read_csv(" + folders + IN_DUCKDB + ") ORDER BY n")))
          .containsExactly("-07", "8");
    }
  }

  private static List<String> column(Statement sql, String query) throws SQLException {
    List<String> values = new ArrayList<>();
    try (var rows = sql.executeQuery(query)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }

  @Test
  @EnabledIfSystemProperty(
      named = Postgres.PROGRAMS,
      matches = ".+",
      disabledReason = "-Dtenon.postgres must name the folder of initdb")
  void postgresAndTenonReadEachOther() throws IOException {
    writeForThem();
    try (Postgres server = new Postgres()) {
      server.execute("CREATE TABLE t (n int, v text)", "");
      server.execute("COPY t FROM STDIN " + IN_POSTGRES, text("ours.csv"));
      String hex =
          "SELECT coalesce('x' || encode(convert_to(v, 'UTF8'), 'hex'), '-') FROM t ORDER BY n";
      assertThat(server.execute(hex, "").lines()).isEqualTo(IN_HEX);
      server.execute("INSERT INTO t VALUES (NULL, NULL)", "");
      writeText("theirs.csv", server.execute("COPY t TO STDOUT " + OUT_OF_BOTH, ""));
    }
    readTheirs();
  }
}
