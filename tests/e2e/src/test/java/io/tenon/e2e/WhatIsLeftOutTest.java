package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the summary and the gates say of repeated rows and of what was not compared. */
final class WhatIsLeftOutTest extends Workspace {
  private static final List<String> STRATEGIES =
      List.of(
          " --strategy replicated",
          " --strategy replicated --split-size 9 -D tenon.tasks.isolated=true",
          " --strategy reduce --reducers 2",
          " --strategy reduce --keep-order",
          " --strategy skewed",
          " --strategy merge --split-size 9");

  @Test
  void aJoinSaysHowManyLeftRowsItRepeated() throws IOException {
    write("l.csv", "id,sum / 1,10 / 2,20 / 3,30 / 3,31 / 4,40");
    write("r.csv", "id,n / 1,a / 2,b / 2,c / 3,d / 3,e / 5,f / 5,g");
    for (String strategy : STRATEGIES) {
      tenon("join ./l.csv ./r.csv --on id" + strategy)
          .succeeds()
          .says("repeated 3 left rows", "the key '2'", "--match first");
    }
    for (String once : List.of("--match first", "--mode semi")) {
      assertThat(tenon("join ./l.csv ./r.csv --on id " + once).succeeds().err())
          .doesNotContain("repeated");
    }
  }

  @Test
  void soItDoesWhenTheLeftIsTheTable() throws IOException {
    write("l.csv", "id,sum / 0,5 / 1,10 / 199999,20");
    writeText(
        "r.csv", Csv.generate("id,n", 200_000, row -> (row == 0 ? 199_999 : row) + ",some text"));
    String join = "join ./l.csv ./r.csv --on id --stats ./stats.json --split-size 1m";

    tenon(join).succeeds().says("repeated 1 left row", "the key '199999'");
    assertThat(stats().reason()).contains("the left side's table");
  }

  @Test
  void aDiffSaysThatItsKeyRepeatsAndWhatItDidNotCompare() throws IOException {
    write("l.csv", "id,name,sum,day / 1,Ann,5.0,x / 2,Bob,6,y / 2,Bob,6,y / 2,Cy,7,z");
    write("r.csv", "id,name,sum,day / 1,Eve,5.00,w / 2,Bob,6,y");

    Result chosen = tenon("diff ./l.csv ./r.csv --on id --compare sum:num").succeeds();
    chosen.says(
        "the key repeats in 2 rows of " + inFolder("./l.csv"),
        "'2'",
        "both sides have them: 'name', 'day'");
    assertThat(chosen.err()).containsOnlyOnce("the key repeats");
    tenon("diff ./l.csv ./r.csv --on id --ignore day")
        .succeeds()
        .says("both sides have them: 'day'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          --max-differences 0                     => 3
          --max-differences 50%                   => 3
          --max-differences 0 --ignore price      => 0
          --max-differences 0 --compare a         => 0
          """)
  void aColumnThatOneSideLacksBreachesTheGate(String options, int status) throws IOException {
    write("l.csv", "id,a,price / 1,x,5");
    write("r.csv", "id,a / 1,x");
    for (String files : List.of("./l.csv ./r.csv", "./r.csv ./l.csv")) {
      Result result = tenon("diff " + files + " --on id --quiet " + options).exitsWith(status);
      assertThat(result.err().contains("'price'")).isEqualTo(status == 3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          --max-differences 0                     => 3
          --max-differences 1                     => 0
          --max-differences 0 --max-bad-rows 1    => 0
          """)
  void badRowsAreDifferencesUnlessTheyHaveAGateOfTheirOwn(String options, int status)
      throws IOException {
    write("l.csv", "id,a / 1,x / 2,y / 3,z");
    write("r.csv", "id,a / 1,x / 9,y,y / 2,y / 3,z");
    tenon("diff ./l.csv ./r.csv --on id --bad-rows ./bad.csv " + options).exitsWith(status);
  }

  @Test
  void rowsThatAreSetAsideKeepTheDialectOfTheirInput() throws IOException {
    write("l.csv", "ref,sum / A,5.50 / C,\"1;2\" / D,3;4");
    write("r.csv", "\"ref\";note / A;5,50 / A;\"6,50\" / B;1.250 / E;7,25 / F;5\" disk");
    String join =
        "join ./l.csv ./r.csv --on ref --match first --select ref,note --overwrite --rejects"
            + " ./left.csv --right-rejects ./right.csv --dropped ./dropped.csv";
    for (String strategy : STRATEGIES) {
      tenon(join + " -o ./out.tsv" + strategy).succeeds();

      assertThat(text("out.tsv")).isEqualTo("ref\tnote\nA\t5,50\n");
      assertThat(text("left.csv").lines())
          .containsExactlyInAnyOrder("ref,sum", "C,\"1;2\"", "D,3;4");
      assertThat(text("right.csv").lines())
          .containsExactlyInAnyOrder("\"ref\";note", "B;1.250", "E;7,25", "F;5\" disk");
      assertThat(text("dropped.csv")).isEqualTo("\"ref\";note\nA;\"6,50\"\n");
    }
  }

  @Test
  void anOptionOrTheirNameSaysOtherwise() throws IOException {
    write("l.csv", "ref,sum / A,5.50");
    write("r.csv", "ref;note / A;5,50 / A;6,50 / B;1.250");
    String join = "join ./l.csv ./r.csv --on ref --match first --overwrite --dropped ./dropped.csv";

    tenon(join + " --right-rejects ./right.tsv").succeeds();
    assertThat(text("right.tsv")).isEqualTo("ref\tnote\nB\t1.250\n");
    assertThat(text("dropped.csv")).isEqualTo("ref;note\nA;6,50\n");

    tenon(join + " --out-delimiter |").succeeds();
    assertThat(text("dropped.csv")).isEqualTo("ref|note\nA|6,50\n");

    write("a.csv", "k;v / 1;a / 1;5\" disk");
    tenon("sort ./a.csv --by k --unique -o ./out.tsv --dropped ./dropped.csv --overwrite")
        .succeeds();
    assertThat(text("dropped.csv")).isEqualTo("k;v\n1;5\" disk\n");
  }
}
