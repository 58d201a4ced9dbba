package io.tenon.pig;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows that {@code tenon pig} says it has read and written, and the values that Pig lost. */
class SummaryTest {
  private static final String READ_A = "read 3 rows from a.csv";
  private static final String AMOUNTS = "k;amt\na;10,50\na;20\na;1.250\n";
  private static final String NOT_CONVERTED =
      "Pig made null of %s that it could not convert; to read numbers such as 1.250,00, load them"
          + " with --types COLUMN:decimal";

  private Folder folder;

  @BeforeEach
  void writeInputs(@TempDir Path path) throws IOException {
    folder =
        new Folder(path)
            .write("a.csv", "k,v\n100,a\n101,b\n102,c\n")
            .write("big.csv", "k,w\n" + repeat(500, row -> (100 + row) + ",x\n", ""));
  }

  private static String repeat(int times, IntFunction<String> text, String separator) {
    return IntStream.range(0, times).mapToObj(text).collect(joining(separator));
  }

  private List<String> lines(String err) {
    return err.replace(folder.path() + "/", "").lines().toList();
  }

  private List<String> summaryOf(String script) throws IOException {
    return lines(folder.shortPig(script).succeeded().err());
  }

  @Test
  void anOutputThatExistsIsNamedWithARemedy() throws IOException {
    Folder.Result result = folder.pig("a = LOAD '@/a.csv'; STORE a INTO '@/big.csv';");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("big.csv already exists", "rmf");
  }

  @Test
  void theLinesAreThoseOfACommand() throws IOException {
    folder.write("m.csv", "k,v\n1,a\n\n2,b\nbad\n3,c\n4,b\n5,e\n6,f\nTotal,6\n");
    String options = "--footer 1 --where v!=b --split-size 16 --bad-rows @/bad";
    List<String> ofCommand =
        lines(
            folder
                .tenon(("sort @/m.csv --by k -o @/sorted.csv " + options + ".csv").split(" ", -1))
                .succeeded()
                .err());

    assertThat(
            summaryOf(
                "m = LOAD '@/m.csv' LOADER('%s'); s = ORDER m BY k; STORE s INTO '@/out' STORER();"
                    .formatted(options)))
        .containsExactly(
            "read 8 rows from m.csv: 4 used, 2 filtered, 1 bad, 1 blank; skipped 1 other line",
            "wrote 4 rows to out",
            "wrote 1 bad row to bad")
        .startsWith(ofCommand.get(0));
  }

  @ParameterizedTest
  @CsvSource({
    "hash,inner,3,true",
    "skewed,inner,3,false",
    "replicated,left,500,false",
    "merge,inner,3,false",
    "merge,full,500,true"
  })
  void aJoinCountsEachRowOnce(String strategy, String mode, int rows, boolean combinesSplits)
      throws IOException {
    String script =
        """
        SET pig.splitCombination %3$s;
        l = LOAD '@/big.csv' LOADER('--side left --on k --split-size 1000 --strategy %1$s --mode %2$s');
        r = LOAD '@/a.csv' LOADER('--side right --on k --split-size 8 --strategy %1$s --mode %2$s');
        j = tenon_%2$s_join(l, r, '%1$s', 'PARALLEL 2');
        STORE j INTO '@/out' STORER();
        """;

    assertThat(summaryOf(script.formatted(strategy, mode, combinesSplits)))
        .containsExactly("read 500 rows from big.csv", READ_A, "wrote " + rows + " rows to out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DUMP few;", "STORE few INTO '@/out';"})
  void aLimitSaysThatItStoppedEarly(String use) throws IOException {
    assertThat(summaryOf("b = LOAD '@/big.csv' LOADER(); few = LIMIT b 2; " + use))
        .containsExactly("read at least 2 rows from big.csv; Pig stopped before the end");
  }

  @Test
  void twoLoadsOfOneFileHaveALineEach() throws IOException {
    assertThat(
            summaryOf(
                """
                z = LOAD '@/a.csv' LOADER(); y = LOAD '@/a.csv' LOADER(); unused = LOAD '@/big.csv' LOADER();
                one = LIMIT y 1; both = UNION z, one; STORE both INTO '@/out' STORER();
                """))
        .containsExactly(
            READ_A,
            "read at least 1 row from a.csv; Pig stopped before the end",
            "wrote 4 rows to out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "exec;", "few = LIMIT a 1; DUMP few; DUMP a;"})
  void aLoaderHasOneLineHoweverManyStatementsUseIt(String between) throws IOException {
    String script =
        """
        a = LOAD '@/a.csv' LOADER(); STORE a INTO '@/z' STORER();
        %s
        none = FILTER a BY v == 'q'; STORE none INTO '@/y' STORER();
        some = FILTER a BY v != 'a'; STORE some INTO '@/x' STORER();
        """;

    assertThat(summaryOf(script.formatted(between)))
        .containsExactly(READ_A, "wrote 3 rows to z", "wrote 0 rows to y", "wrote 2 rows to x");
  }

  @Test
  void aFileThatTheScriptRewritesIsCountedAgain() throws IOException {
    assertThat(
            summaryOf(
                """
                a = LOAD '@/a.csv' LOADER(); STORE a INTO '@/out' STORER();
                exec;
                sh cp @/big.csv @/a.csv
                rmf @/out
                STORE a INTO '@/out' STORER();
                """))
        .containsExactly(
            READ_A, "read 500 rows from a.csv", "wrote 3 rows to out", "wrote 500 rows to out");
  }

  @Test
  void anInputMayHaveNoRows() throws IOException {
    folder.write("none.csv", "");

    assertThat(
            summaryOf(
                "n = LOAD '@/none.csv' LOADER('--header 0 --schema k,v'); STORE n INTO '@/out'"
                    + " STORER();"))
        .containsExactly("read 0 rows from none.csv", "wrote 0 rows to out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "exec;"})
  void aFailedScriptNamesOnlyWhatItHasStored(String between) throws IOException {
    folder.write("parts/1.csv", "k,v\n1,a\n2,b\n").write("parts/2.csv", "k,v\n3,c\n4,d\nbad\n");
    String script =
        """
        SET pig.splitCombination false;
        a = LOAD '@/a.csv' LOADER(); STORE a INTO '@/kept' STORER();
        %s
        p = LOAD '@/parts' LOADER('--split-size 12'); STORE p INTO '@/lost' STORER();
        """;

    assertThat(lines(folder.shortPig(script.formatted(between)).failure()))
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("wrote 3 rows to kept"),
            line -> assertThat(line).startsWith("tenon: parts/2.csv"));
  }

  @Test
  void aValueThatPigCannotConvertIsCounted() throws IOException {
    folder.write("m.csv", AMOUNTS);

    assertThat(
            summaryOf(
                """
                m = LOAD '@/m.csv' LOADER(); x = FOREACH m GENERATE k, (double) amt AS a;
                g = GROUP x BY k; t = FOREACH g GENERATE group AS k, SUM(x.a) AS total;
                STORE t INTO '@/out' STORER();
                """))
        .containsExactly(
            "read 3 rows from m.csv", "wrote 1 row to out", NOT_CONVERTED.formatted("1 value"));
  }

  @Test
  void theAdvisedTypeLosesNoValue() throws IOException {
    folder.write("m.csv", AMOUNTS);

    assertThat(
            summaryOf(
                """
                m = LOAD '@/m.csv' LOADER('--types amt:decimal');
                g = GROUP m BY k; t = FOREACH g GENERATE SUM(m.amt) AS total;
                STORE t INTO '@/out' STORER();
                """))
        .containsExactly("read 3 rows from m.csv", "wrote 1 row to out");
    assertThat(new BigDecimal(folder.rows("out").get(1).get(0))).isEqualByComparingTo("1280.5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "s = ORDER x BY n; STORE s INTO '@/out' STORER(); | 3 values",
        "few = LIMIT x 1; DUMP few; | 1 value",
        "STORE x INTO '@/one' STORER(); exec; STORE x INTO '@/two' STORER(); | 6 values"
      })
  void theWarningsOfAllStatementsAreAdded(String use, String values) throws IOException {
    assertThat(
            summaryOf("a = LOAD '@/a.csv' LOADER(); x = FOREACH a GENERATE (int) v AS n; " + use))
        .endsWith(NOT_CONVERTED.formatted(values));
  }

  @Test
  void eachKindOfLossHasALine() throws IOException {
    folder.write("n.tsv", "99999999999\t0\tabc\n1\t0\tabc\n");

    assertThat(
            summaryOf(
                """
                n = LOAD '@/n.tsv';
                x = FOREACH n GENERATE (int) $0, 1 / (int) $1, $5, SUBSTRING((chararray) $2, 9, 12);
                STORE x INTO '@/out';
                """))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("Pig made null of 1 number too large"),
            line -> assertThat(line).isEqualTo("Pig gave null for 2 divisions by zero"),
            line -> assertThat(line).startsWith("Pig found no value for 2 fields"),
            line -> assertThat(line).startsWith("the script's functions gave 2 warnings"));
  }

  @Test
  void aFailedScriptNamesTheLossesInWhatItHasStored() throws IOException {
    String script =
        """
        a = LOAD '@/a.csv' LOADER(); x = FOREACH a GENERATE (int) v AS n;
        STORE x INTO '@/kept' STORER();
        exec;
        STORE unknown INTO '@/lost' STORER();
        """;

    assertThat(lines(folder.shortPig(script).failure()))
        .startsWith("wrote 3 rows to kept", NOT_CONVERTED.formatted("3 values"))
        .hasSize(3);
  }

  @Test
  @Tag("slow")
  void aJobMayHaveMoreLoadersThanHadoopHasCounters() throws IOException {
    String script =
        repeat(125, "a%d = LOAD '@/a.csv' LOADER();"::formatted, " ")
            + " u = UNION %s; STORE u INTO '@/out' STORER();"
                .formatted(repeat(125, "a%d"::formatted, ", "));

    assertThat(summaryOf(script))
        .containsExactlyElementsOf(
            Stream.concat(
                    Stream.generate(() -> READ_A).limit(125), Stream.of("wrote 375 rows to out"))
                .toList());
  }
}
