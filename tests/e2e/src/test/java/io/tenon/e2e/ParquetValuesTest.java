package io.tenon.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB reads what Tenon writes, and the reverse, for every flat type and with nulls. */
final class ParquetValuesTest extends ParquetFiles {
  /** Each line has a type of DuckDB's, and values that it reads as Tenon must spell them. */
  private static final List<List<String>> TYPES =
      """
      BOOLEAN|true|false
      TINYINT|-128|127|0
      SMALLINT|-32768|32767|-1
      INTEGER|-2147483648|2147483647|100000000
      BIGINT|-9223372036854775808|9223372036854775807|10000000000000000
      UTINYINT|0|255|128
      USMALLINT|0|65535|32768
      UINTEGER|1|4294967295|2147483648
      UBIGINT|1|18446744073709551615|9223372036854775808
      FLOAT|1.1|-3.4028235e+38|1e-45|16777216|-0|NaN|Infinity
      DOUBLE|0.1|1|1.7976931348623157e+308|5e-324|-Infinity|0.30000000000000004|-0
      DOUBLE|1e+21|100000000000000000000|0.0000001|9.9e-8|2e+23|NaN|-12.5
      DECIMAL(4,1)|-999.9|999.9|0.0|-0.1
      DECIMAL(9,0)|-999999999|999999999|0
      DECIMAL(18,18)|-0.999999999999999999|0.000000000000000001|0.000000000000000000
      DECIMAL(19,0)|-9223372036854775809|9223372036854775808|-9223372036854775808|-1
      DECIMAL(38,10)|-9999999999999999999999999999.9999999999|0.0000000000|-0.0000000001|1.5000000000
      DECIMAL(38,0)|99999999999999999999999999999999999999|-128|128
      DATE|0001-01-01|9999-12-31|1969-12-31|1582-10-10|2000-02-29
      TIME|00:00:00|23:59:59.999999|12:30:00.500|24:00:00
      TIME_NS|00:00:00.000000001|23:59:59.999999999|01:02:03
      TIMESTAMP_MS|1969-12-31T23:59:59.999|2026-03-01T12:00:00|0001-01-01T00:00:00.010
      TIMESTAMP|0001-01-01T00:00:00|9999-12-31T23:59:59.999999|1969-12-31T23:59:59.000010
      TIMESTAMP_NS|1677-09-22T00:00:00.000000001|2262-04-11T23:47:16.854775806|1970-01-01T00:00:00.100
      TIMESTAMPTZ|1969-12-31T23:59:59.999999Z|2026-07-01T10:00:00Z|9999-12-31T23:59:59.120Z
      UUID|00000000-0000-0000-0000-000000000001|ffffffff-ffff-ffff-ffff-fffffffffffe|80000000-0000-4000-8000-0123456789ab
      VARCHAR|007| padded |naïve 東京 😀|1e3|NULL
      BLOB|plain|bytes
      JSON|[1]|true
      """
          .lines()
          .map(line -> List.of(line.split("\\|", -1)))
          .toList();

  /** The last row has no value in any of those columns. */
  private static final int ROWS = 8;

  private static final String ALL = "FROM './a.parquet'";

  /** Many rows, of which each column has nulls at a pace of its own. */
  private static final String MANY =
      """
      SELECT i AS id, if(i %% 3 = 0, NULL, i %% 5 < 2) AS flag,
        if(i %% 7 = 0, NULL, (hash(i) %% 4000000000)::BIGINT - 2000000000)::INT AS small,
        if(i %% 5000 < 1100, NULL, (hash(i) >> 1)::BIGINT * (1 - i %% 2 * 2)) AS big,
        if(i %% 11 = 0, NULL, i / 4)::FLOAT AS single, if(i %% 13 = 0, NULL, i / 7) AS twice,
        if(i %% 17 = 0, NULL, i * 0.25 - 99)::DECIMAL(30,2) AS amount,
        if(i %% 19 = 0, NULL, DATE '1969-01-01' + (i // 40)::INT) AS day,
        if(i %% 23 = 0, NULL, 'kind ' || i // 3000) AS few,
        if(i %% 29 = 0, NULL, repeat(md5((i // 2)::VARCHAR), 3) || ',"') AS many
      FROM range(%d) t(i)
      """;

  private static Table everyType() {
    List<String> header = IntStream.rangeClosed(0, TYPES.size()).mapToObj(i -> "c" + i).toList();
    return new Table(
        header,
        IntStream.rangeClosed(1, ROWS)
            .mapToObj(
                row ->
                    Stream.concat(
                            Stream.of("" + row),
                            TYPES.stream().map(type -> row < type.size() ? type.get(row) : ""))
                        .toList())
            .toList());
  }

  private void saveEveryType() throws IOException {
    writeParquet(
        "a.parquet",
        everyType(),
        IntStream.rangeClosed(1, TYPES.size())
            .mapToObj(i -> "c%d::%s AS c%1$d".formatted(i, TYPES.get(i - 1).get(0)))
            .collect(joining(",", "c0::INT AS c0,", "")));
  }

  @Test
  void eachValueHasItsDocumentedSpelling() throws IOException {
    saveEveryType();

    tenon("cat ./a.parquet").printsExactly(everyType().text("\n"));
    assertThat(query("SELECT num_row_groups FROM parquet_file_metadata('./a.parquet')"))
        .containsExactly("4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat ./a.parquet -o ./o.parquet",
        "cat ./a.parquet --split-size 1 -o ./o.parquet/",
        "sort ./a.parquet --by c13:desc --reducers 3 -D tenon.bucket.bytes=40 -o ./o.parquet",
        "sort ./a.parquet --by c9 --limit 3 -o ./o1.parquet --dropped ./o2.parquet",
        "partition ./a.parquet --parts 11 -o ./o.parquet",
        "partition ./a.parquet --parts 2 --by c0 --sort c19 -o ./o.parquet/",
        "join ./a.parquet ./b.csv --on c0 --mode semi -o ./o1.parquet --rejects ./o2.parquet",
        "join ./b.csv ./a.parquet --on c0 --strategy reduce --reducers 2 --select right.*"
            + " -o ./o1.parquet --right-rejects ./o2.parquet",
        "reconcile ./a.parquet ./b.csv --rule c0 --select left.* -o ./o1.parquet"
            + " --rejects ./o2.parquet",
        "diff ./a.parquet ./a.parquet --on c0 --all --select left.* -o ./o.parquet"
      })
  void aColumnFromParquetKeepsItsTypeAndValues(String command) throws IOException {
    saveEveryType();
    write("b.csv", "c0 / 2 / 3 / 7");

    tenon(command).succeeds();

    String files = command.endsWith("/") ? "o.parquet/part-*.parquet" : "o*.parquet";
    mustBeAlike("SELECT COLUMNS('^c\\d') FROM './" + files + "'", ALL);
  }

  @Test
  void tenonReadsItsOwnFileWithTheSameSpellings() throws IOException {
    saveEveryType();
    tenon("cat ./a.parquet --split-size 1 -o ./o.parquet").succeeds();

    tenon("cat ./o.parquet").printsExactly(everyType().text("\n"));
  }

  @Test
  void aResultWithoutRowsKeepsItsTypes() throws IOException {
    saveEveryType();

    tenon("cat ./a.parquet --where c0>99 -o ./o.parquet").succeeds();

    mustBeAlike("FROM './o.parquet'", ALL + " LIMIT 0");
    tenon("sort ./o.parquet --by c0 --select c0,c1").printsExactly("c0,c1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INTEGER", "VARCHAR"})
  void aRowOfOneNullIsARow(String type) throws IOException {
    save("a.parquet", "SELECT unnest([NULL, 7, NULL])::%s AS v".formatted(type));

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();
    tenon("sort ./o.parquet --by v -o ./s.parquet").succeeds();

    assertThat(valuesOf("o.parquet", "v")).containsExactly("NULL", "7", "NULL");
    assertThat(valuesOf("s.parquet", "v")).containsExactly("7", "NULL", "NULL");
  }

  @Test
  void intervalsTimesInUtcAndDistantYearsSurvive() throws IOException {
    save(
        "a.parquet",
        "SELECT INTERVAL '14 months 3 days 4.5 seconds' AS i, '10:00:00+00'::TIMETZ AS t,"
            + " DATE '12345-01-02' AS late, DATE '0002-03-04 (BC)' AS early,"
            + " TIMESTAMP '12345-01-02 03:04:05' AS moment");

    tenon("cat ./a.parquet")
        .prints(
            "i,t,late,early,moment /"
                + " P14M3DT4.500S,10:00:00,+12345-01-02,-0001-03-04,+12345-01-02T03:04:05");
    tenon("cat ./a.parquet -o ./o.parquet").succeeds();
    mustBeAlike("FROM './o.parquet'", ALL);
  }

  static Stream<Arguments> typesThatDuckDbDoesNotWrite() {
    return Stream.of(
        Arguments.of(
            new ParquetBytes(
                ParquetBytes.INT96,
                3,
                page -> {
                  page.putLong(1).putInt(2_440_588);
                  page.putLong(86_399_999_999_000L).putInt(5_373_484);
                  page.putLong(0).putInt(1_721_426);
                }),
            "1970-01-01T00:00:00.000000001 / 9999-12-31T23:59:59.999999 / 0001-01-01T00:00:00"),
        Arguments.of(
            new ParquetBytes(ParquetBytes.FIXED, 3, page -> page.putInt(0xFBFF2E66).putChar('\1'))
                .asHalfFloats(),
            "0.1 / -65500 / 6e-8"),
        Arguments.of(
            new ParquetBytes(
                    ParquetBytes.BYTE_ARRAY,
                    2,
                    page -> page.putInt(1).put((byte) -1).putInt(2).put(new byte[] {1, 0}))
                .asDecimals(5, 2),
            "-0.01 / 2.56"),
        Arguments.of(
            new ParquetBytes(ParquetBytes.INT32, 1, page -> page.putInt(3_723_004))
                .withConvertedType(7),
            "01:02:03.004"),
        Arguments.of(
            new ParquetBytes(ParquetBytes.INT64, 1, page -> page.putLong(-1)).withConvertedType(9),
            "1969-12-31T23:59:59.999Z"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("typesThatDuckDbDoesNotWrite")
  void theTypesOfOtherWritersAreSpelledAndKept(ParquetBytes file, String values)
      throws IOException {
    writeBytes("a.parquet", file.file());

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();

    tenon("cat ./a.parquet ./o.parquet").prints("v / " + values + " / " + values);
    // The old annotations of times mean UTC, which DuckDB shows only for the new ones.
    assertThat(valuesOf("o.parquet", "replace(v::VARCHAR, '+00', '')"))
        .isEqualTo(valuesOf("a.parquet", "v"));
  }

  static Stream<Arguments> notesOfSpark() {
    return Stream.of(
        Arguments.of("", "1000-01-01"),
        Arguments.of(", 'org.apache.spark.version': '2.4.8'", "1000-01-01"),
        Arguments.of(", 'org.apache.spark.version': '3.5.1'", "1000-01-06"),
        Arguments.of(
            ", 'org.apache.spark.version': '3.5.1', 'org.apache.spark.legacyDateTime': ''",
            "1000-01-01"));
  }

  @ParameterizedTest
  @MethodSource("notesOfSpark")
  void theOldCalendarOfSparkIsUndone(String notes, String day) throws IOException {
    save(
        "a.parquet",
        "SELECT unnest([DATE '1000-01-06', DATE '1582-10-15']) AS d",
        "KV_METADATA {'org.apache.spark.sql.parquet.row.metadata': '{}'" + notes + "}");

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();

    assertThat(valuesOf("o.parquet", "d")).containsExactly(day, "1582-10-15");
  }

  @Test
  void theStatisticsOfEachTypeAreThoseOfItsOrder() throws IOException {
    saveEveryType();
    save("whole.parquet", ALL);

    tenon("cat ./whole.parquet -o ./o.parquet").succeeds();

    String statistics =
        "SELECT path_in_schema, stats_min_value, stats_max_value, stats_null_count"
            + " FROM parquet_metadata('./%s') WHERE type NOT IN ('FLOAT', 'DOUBLE')";
    assertThat(query(statistics.formatted("o.parquet")))
        .isEqualTo(query(statistics.formatted("whole.parquet")))
        .contains("c9,1,18446744073709551615,5", "c13,-999.9,999.9,4");
  }

  @Test
  void statisticsAllowForNanBothZerosAndLongStrings() throws IOException {
    save(
        "a.parquet",
        """
        SELECT a::DOUBLE, b::FLOAT, c::DOUBLE, d::FLOAT, e, f, g::INT FROM (VALUES
          ('1', '0', '-0', '-2.5', 'é', 'a', NULL),
          ('NaN', '3', '-4', '-1.5', 'z', repeat('z', 5000), NULL),
          ('2', NULL, '-3', '-7', '', 'b', NULL)) t(a, b, c, d, e, f, g)
        """);

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();

    assertThat(
            query(
                "SELECT stats_min_value, stats_max_value, stats_null_count"
                    + " FROM parquet_metadata('./o.parquet')"))
        .containsExactly(
            "NULL,NULL,0",
            "-0.0,3.0,1",
            "-4.0,0.0,0",
            "-7.0,-1.5,0",
            ",é,0",
            "NULL,NULL,0",
            "NULL,NULL,3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "COMPRESSION uncompressed",
        "COMPRESSION gzip",
        "COMPRESSION zstd, PARQUET_VERSION V2",
        "COMPRESSION lz4_raw, DICTIONARY_SIZE_LIMIT 0",
        "COMPRESSION snappy, PARQUET_VERSION V2, DICTIONARY_SIZE_LIMIT 0"
      })
  void eachCodecAndEncodingGivesTheSameValues(String options) throws IOException {
    save("a.parquet", MANY.formatted(4500), "ROW_GROUP_SIZE 2048", options);

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();

    mustBeAlike("FROM './o.parquet'", ALL);
    if (options.contains("snappy")) {
      assertThat(query("SELECT encodings FROM parquet_metadata('./a.parquet')"))
          .contains("DELTA_BINARY_PACKED", "DELTA_LENGTH_BYTE_ARRAY", "BYTE_STREAM_SPLIT");
    }
  }

  @Test
  void manyPagesAndADictionaryThatOverflowsKeepTheirValues() throws IOException {
    save("a.parquet", MANY.formatted(40_000));

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();
    tenon("sort ./o.parquet --by many,id --reducers 2 -o ./s.parquet").succeeds();

    assertThat(
            query(
                "SELECT encodings FROM parquet_metadata('./o.parquet') WHERE path_in_schema ="
                    + " 'many'"))
        .anyMatch(encodings -> encodings.matches(".*\\bPLAIN\\b.*") && encodings.contains("DICT"));
    mustBeAlike("FROM './s.parquet'", ALL);
    assertThat(valuesOf("s.parquet", "id"))
        .isEqualTo(query("SELECT id " + ALL + " ORDER BY many, id"));
  }

  @Test
  void eachRowGroupOfALongFileHasItsOwnStatistics() throws IOException {
    save("a.parquet", "SELECT i FROM range(300000) t(i)", "ROW_GROUP_SIZE 300000");

    tenon("cat ./a.parquet -o ./o.parquet").succeeds();

    assertThat(query("SELECT count(*) FROM './o.parquet' WHERE i = file_row_number"))
        .containsExactly("300000");
    assertThat(
            query(
                "SELECT stats_max_value::INT - stats_min_value::INT + 1 = row_group_num_rows"
                    + " FROM parquet_metadata('./o.parquet')"))
        .hasSizeGreaterThan(1)
        .containsOnly("true");
  }

  @Test
  void textIsStringsUnlessItIsGivenTypes() throws IOException {
    write(
        "a.csv",
        "s,b,y,h,i,l,f,d,m,day /"
            + " 007,true,-128,32767,007,-9223372036854775808,1.1,1e300,-1.5,31/12/1969 /"
            + " \"\",,,,,,,,, / \\N,false,1,2,3,4,5,6,7,01/02/2026");

    tenon("cat ./a.csv --header 1 --footer 0 -o ./plain.parquet").succeeds();
    tenon(
            "cat ./a.csv --header 1 --footer 0 -o ./typed.parquet --types"
                + " 'b:boolean,y:byte,h:short,i:int,"
                + "l:long,f:float,d:double,m:decimal(6,2),day:date(dd/MM/yyyy)'")
        .succeeds();

    assertThat(typesOf("plain.parquet")).isEqualTo("VARCHAR ".repeat(10).strip());
    assertThat(valuesOf("plain.parquet", "s")).containsExactly("007", "", "NULL");
    assertThat(typesOf("typed.parquet"))
        .isEqualTo(
            "VARCHAR BOOLEAN TINYINT SMALLINT INTEGER BIGINT FLOAT DOUBLE DECIMAL(6,2) DATE");
    assertThat(query("SELECT COLUMNS(*)::VARCHAR FROM './typed.parquet'"))
        .containsExactly(
            "007,true,-128,32767,7,-9223372036854775808,1.1,1e+300,-1.50,1969-12-31",
            ",NULL".repeat(9),
            "NULL,false,1,2,3,4,5.0,6.0,7.00,2026-02-01");
  }
}
