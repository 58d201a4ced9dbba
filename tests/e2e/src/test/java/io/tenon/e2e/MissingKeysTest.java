package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that are empty in part or in whole, and values that only stand in for a key. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class MissingKeysTest extends Workspace {
  private static final List<String> STRATEGIES =
      List.of(
          " --strategy replicated",
          " --strategy replicated --split-size 9 -D tenon.tasks.isolated=true",
          " --strategy reduce --reducers 2",
          " --strategy reduce --sort-buffer 1k",
          " --strategy skewed",
          " --strategy merge");

  @Test
  void inADiffEmptyPartsAreEqualAndRowsWithNoKeyPairOnlyIfTheyAreTheSame() throws IOException {
    write("l.csv", "a,b,v / 1,,p / ,,q / ,,r / ,,r / 2,x,s");
    write("r.csv", "a,b,v / 1,\\N,P / ,,r / ,,z / 2,x,s");
    String diff = "diff ./l.csv ./r.csv --on a,b --footer 0 --select status,a,left.v,v_right";

    tenon(diff + " --stats ./stats.json")
        .prints(
            "status,a,v,v_right / changed,1,p,P / left-only,,q, / left-only,,r, / right-only,,,z")
        .says("2 rows of " + inFolder("./l.csv") + " stayed alone", "--nulls-match");
    assertThat(stats().differences().same()).isEqualTo(2);
    tenon(diff + " --nulls-match")
        .prints("status,a,v,v_right / changed,1,p,P / changed,,q,z / left-only,,r,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          --by a,b --unique                => 1 / 4 / 5 / 3 / 6 => 2 rows
          --by a,b --unique --nulls-match  => 1 / 4 / 5 / 3     => no row
          --by n --per a,b --limit 1       => 1 / 4 / 5 / 3 / 6 => 2 rows
          --by b --per a --unique          => 1 / 2 / 4 / 5 / 3 / 6 => 6 rows
          """)
  void inASortEmptyPartsAreEqualAndRowsWithNoKeyStay(String options, String kept, String alone)
      throws IOException {
    write("a.csv", "n,a,b / 1,x, / 2,x, / 3,, / 4,y, / 5,,z / 6,,");
    for (String way : List.of("", " --split-size 5 --reducers 2 -D tenon.bucket.bytes=10")) {
      Result result =
          tenon("sort ./a.csv --footer 0 --select n " + options + way).prints("n / " + kept);
      assertThat(result.err().contains(alone + " of " + inFolder("./a.csv") + " stayed alone"))
          .isEqualTo(result.err().contains("--nulls-match"))
          .isNotEqualTo(options.contains("--nulls-match"));
    }
  }

  @Test
  void aJoinCountsTheRowsThatANullLeftAlone() throws IOException {
    write("l.csv", "a,b,v / 1,x,p / 1,,q / ,,r / 2,y,s");
    write("r.csv", "a,b,w / 1,x,t / 1,,u / 2,y,v");
    for (String strategy : STRATEGIES) {
      tenon("join ./l.csv ./r.csv --on a,b --select v,w --footer 0" + strategy)
          .printsInAnyOrder("v,w / p,t / s,v")
          .says(
              "2 rows of " + inFolder("./l.csv") + " stayed alone",
              "1 row of " + inFolder("./r.csv") + " stayed alone",
              "--nulls-match");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"NULL", "#N/A", "N/A", "NaN", "None", "null", "3.91E+16", "3,91e+16", "3.91E16"})
  void noCommandTakesRowsTogetherOnAPlaceholder(String word) throws IOException {
    write("l.csv", "k;n / %s;1 / %s;2 / x;3 / y;4 / z;5".formatted(word, word));
    write("r.csv", "k;n / %s;6 / x;7".formatted(word));
    String join = "join ./l.csv ./r.csv --select left.n --on k";
    for (String strategy : STRATEGIES) {
      tenon(join + strategy).fails("'" + word + "'", "line ", "--null ", "k:text");
    }
    tenon(join + " --match one-to-one --strategy merge").fails("k:text");
    tenon("diff ./l.csv ./r.csv --on k").fails("'" + word + "'", "--null ", "k:text");
    tenon("sort ./l.csv --by k:desc --unique").fails("line 3", "--null ", "k:text:desc");
    tenon("sort ./l.csv --by n --per k --limit 1").fails("line 3", "--null ", "k:text");

    tenon(join + ":text").prints("n / 1 / 2 / 3");
    tenon(join + " --null '" + word + "'").prints("n / 3");
    tenon("sort ./l.csv --by k:text --unique --select n").prints("n / 1 / 3 / 4 / 5");
  }

  @Test
  void aPlaceholderThatTakesNoRowsTogetherIsAValue() throws IOException {
    write("l.csv", "k,n / NULL,1 / NULL,2 / NA,3 / a,4 / a,5 / 1e+05,6");
    write("r.csv", "k,m / NA,x / None,y / 1e+05,z");

    tenon("join ./l.csv ./r.csv --on k --select n,m").prints("n,m / 3,x / 6,z");
    tenon("sort ./l.csv --by k --select n").prints("n / 6 / 3 / 1 / 2 / 4 / 5");
    tenon("sort ./l.csv --by n --per k --limit 2 --select n").prints("n / 6 / 3 / 1 / 2 / 4 / 5");
    tenon("sort ./l.csv --by k --unique --limit 2 --select n --split-size 20").prints("n / 6 / 3");
    tenon("diff ./l.csv ./r.csv --on k --ignore m --stats ./stats.json").succeeds();
    assertThat(stats().differences().same()).isEqualTo(2);
  }

  @Test
  void noHintLeadsToAPairOfPlaceholders() throws IOException {
    write("l.csv", "k,n / NULL,1 / 3.91E+16,2 / 7,3");
    write("r.csv", "k,m / null,x / 39100000000000000,y / 7,z");
    assertThat(tenon("join ./l.csv ./r.csv --on k").succeeds().err()).doesNotContain("would match");
  }

  static LongStream seeds() {
    return Dice.seeds(30);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void anyFileIsTheSameAsItselfWhateverItsKey(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<KeyKind> kinds =
        Stream.generate(() -> dice.pick(List.of(KeyKind.values()))).limit(3).toList();
    List<List<String>> rows = new ArrayList<>();
    for (int row = dice.rowCount(); row > 0; row--) {
      List<String> values = new ArrayList<>();
      for (KeyKind kind : kinds) {
        values.add(dice.oneIn(3) ? dice.pick("", "\\N", "N/A") : kind.draw(dice));
      }
      values.add("v" + dice.awkwardValue());
      rows.add(values);
    }
    Table table = new Table(List.of("k0", "k1", "k2", "v"), rows);
    writeText("a.csv", table.text("\n"));
    writeText("b.csv", (dice.oneIn(2) ? table : table.unordered()).text("\n"));
    String key =
        IntStream.rangeClosed(0, dice.below(3))
            .mapToObj(part -> "k" + part + kinds.get(part).suffix)
            .collect(Collectors.joining(","));

    tenon(
            "diff ./a.csv ./b.csv --skip 0 --footer 0 --null N/A --max-differences 0 --stats"
                + " ./stats.json --on "
                + key
                + dice.runOptions(bytes("a.csv").length))
        .succeeds();

    assertThat(stats().differences().same()).isEqualTo(rows.size());
  }
}
