package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lopsided keys cost neither balance nor rows. */
@Tag("slow")
final class BalanceTest extends Workspace {
  private static final int ROWS = 40_000;
  private static final int RIGHT_KEYS = 5_000;
  private static final String JOIN = "join ./l.csv ./r.csv --on k --stats ./stats.json ";

  static Stream<Named<IntFunction<String>>> orderedKeys() {
    return Stream.of(
        Named.of("all equal", i -> "7"),
        Named.of("all null", i -> ""),
        Named.of("already sorted", i -> String.valueOf(ROWS - i)),
        Named.of("one key on most rows", i -> String.valueOf(Math.max(ROWS / 10 - i, 0))));
  }

  @ParameterizedTest
  @MethodSource("orderedKeys")
  void aSortSpreadsRowsEvenly(IntFunction<String> key) throws IOException {
    writeText("a.csv", Csv.generate("k,n", ROWS, i -> key.apply(i) + "," + i));

    tenon("sort ./a.csv --by k:num:desc --reducers 4 --split-size 150k -o ./out/").succeeds();

    List<Table> parts = parts("out");
    assertThat(parts)
        .extracting(part -> part.rows().size())
        .hasSize(4)
        .allSatisfy(rows -> assertThat(rows).isBetween(ROWS / 8, ROWS * 3 / 8));
    Table.concatenate(parts).mustEqual(table("a.csv"));
  }

  @ParameterizedTest
  @CsvSource({
    "--strategy skewed, false",
    "--strategy skewed -D tenon.tasks.isolated=true, true",
    "--hash-ratio 0.000001, false"
  })
  void aHotKeyIsSpreadOverReducersAndOuterRowsStayExact(String options, boolean clustered)
      throws IOException {
    IntFunction<String> key = i -> (clustered ? i >= ROWS / 2 : i % 2 == 0) ? "hot" : key(i);
    writeSides(key);

    tenon(
            JOIN
                + "--reducers 8 --mode full --rejects ./lr.csv --right-rejects ./rr.csv -o ./out/ "
                + options)
        .succeeds();

    assertThat(stats().strategy()).isEqualTo("skewed");
    assertThat(stats().reducerRows()).hasSize(8);
    assertThat(stats().imbalance()).isLessThanOrEqualTo(1.5);
    tenon(
            JOIN
                + "--strategy replicated --mode full --overwrite -o ./same.csv"
                + " --rejects ./same-lr.csv --right-rejects ./same-rr.csv")
        .succeeds();
    output("out/").mustEqualInAnyOrder(table("same.csv"));
    table("lr.csv").mustEqualInAnyOrder(table("same-lr.csv"));
    table("rr.csv").mustEqualInAnyOrder(table("same-rr.csv"));
  }

  @Test
  void aPlainReduceJoinLeavesTheHotKeyOnOneReducer() throws IOException {
    writeSides(i -> i % 2 == 0 ? "hot" : key(i));

    tenon(JOIN + "--reducers 8 --strategy reduce -o ./out/").succeeds();

    assertThat(stats().imbalance()).isGreaterThan(3);
  }

  @ParameterizedTest
  @CsvSource({"'', replicated", "--hash-ratio 0.000001, reduce"})
  void autoReplicatesWhatFitsAndSaysWhy(String options, String strategy) throws IOException {
    writeSides(BalanceTest::key);

    tenon(JOIN + "--reducers 4 -o ./out/ " + options).succeeds();

    assertThat(stats().strategy()).isEqualTo(strategy);
    assertThat(stats().reason()).isNotBlank();
  }

  @ParameterizedTest
  @CsvSource({
    "reduce, 3, 5000",
    "reduce, 5000, 3",
    "reduce, 200, 200",
    "skewed, 3, 5000",
    "skewed, 5000, 3",
    "merge, 3, 5000",
    "merge, 5000, 3"
  })
  void oneKeyMayOutgrowTheBufferOnEitherSide(String strategy, int leftRows, int rightRows)
      throws IOException {
    writeText("l.csv", Csv.generate("k,a", leftRows, i -> "hot,a" + i) + "left only,p\n");
    writeText("r.csv", Csv.generate("k,b", rightRows, i -> "hot,b" + i) + "right only,q\n");
    String pairs =
        Csv.generate(
            "k,a,b", leftRows * rightRows, i -> "hot,a" + i / rightRows + ",b" + i % rightRows);

    tenon(JOIN + "--mode full --sort-buffer 1k --reducers 2 --strategy " + strategy)
        .table()
        .mustEqualInAnyOrder(Table.parse(pairs + "left only,p,\nright only,,q\n"));

    if (leftRows == rightRows) {
      assertThat(stats().spills()).as("neither side fits").isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sort", "partition --parts 1 --by n"})
  void aBucketThatOutgrowsTheBufferSpills(String command) throws IOException {
    String padding = "x".repeat(100);
    writeText("a.csv", Csv.generate("n,v", ROWS, i -> i * 7919 % ROWS + "," + padding));
    boolean sort = command.equals("sort");

    tenon(
            command
                + (sort ? " --by n -o ./out_0.csv" : " --sort n -o ./out.csv")
                + " ./a.csv --sort-buffer 1k --stats ./stats.json --temp-dir ./scratch")
        .succeeds();

    table("out_0.csv").mustEqual(Table.parse(Csv.generate("n,v", ROWS, i -> i + "," + padding)));
    assertThat(stats().spills()).isPositive();
    assertThat(list("scratch")).isEmpty();
  }

  /** Some of these keys are only on the left, and some of the right's are not among them. */
  private static String key(int row) {
    return "k" + (100 + row * 7 % 5_003);
  }

  private void writeSides(IntFunction<String> leftKey) throws IOException {
    writeText("l.csv", Csv.generate("k,a", ROWS, i -> leftKey.apply(i) + "," + i));
    writeText("r.csv", Csv.generate("k,b", RIGHT_KEYS, i -> "k" + i + "," + i) + "hot,x\nhot,y\n");
  }
}
