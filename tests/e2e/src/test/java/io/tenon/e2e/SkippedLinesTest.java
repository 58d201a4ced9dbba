package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No line that reads as a row is left out on a guess, and what is left out is said. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class SkippedLinesTest extends Workspace {
  private static final List<String> ROW_STARTS =
      List.of(
          "", "#", "#", "# ", "##", "//", "--", "%", ";", "*", "!", "'", "\"", " ", "sep=",
          "Total ", "Note: ", "=", "\uFEFF#", "\u200B");

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          `#1,Ash,10 / #2,"Elm, J",20 / #3,Oak,5`          => --by 3 => `#3,Oak,5 / #1,Ash,10 / #2,"Elm, J",20`
          `#1,Ash,10 / #2,"Elm / J",20 / #3,Oak,5`         => --by 3 => `#3,Oak,5 / #1,Ash,10 / #2,"Elm / J",20`
          `# export / #1,"Elm, J",20 / #2,Oak,5`           => --by 3 => `#2,Oak,5 / #1,"Elm, J",20`
          `#id,name,n / #1,"Elm, J",20 / 2,Oak,5`          => --by n => `#id,name,n / 2,Oak,5 / #1,"Elm, J",20`
          `#1,Ash,10 / #2,Bo,5 / Total,,15`                => --by 3 --footer 1 => `#2,Bo,5 / #1,Ash,10`
          `#id;n / #1;10 / #2;5 / Total;15`                => --by n --footer 1 => `#id;n / #2;5 / #1;10`
          `# Shop / id,n / #1,7 / # Shop / id,n / #2,5`    => --by n => `id,n / #2,5 / #1,7`
          Ash,, / a,b,n / Bo,x,1 / Ash,, / a,b,n / Cy,y,2  => --by a => a,b,n / Bo,x,1 / Cy,y,2
          `#1001 / 1003 / 1002`                            => --by 1:text => `#1001 / 1002 / 1003`
          `#1,Ed,TBD / #2,Bo,TBD / 3,Cy,7 / 4,Di,8`        => --by 2 => `#2,Bo,TBD / 3,Cy,7 / 4,Di,8 / #1,Ed,TBD`
          n / 2 / n / 1                                    => --by n => n / 1 / 2
          a,b / y,p / a,b / x,q                            => --by a => a,b / x,q / y,p
          a,n / y,1 / A,N / x,2                            => --by a => a,n / x,2 / y,1
          tag / red / tag / blue                           => --by tag --repeated-header keep => tag / blue / red / tag
          tag / red / tag / blue                           => --by tag --repeated-header skip => tag / blue / red
          a,b / y,p / a,b / b,a                            => --by a --repeated-header keep   => a,b / a,b / b,a / y,p
          a,b / y,p / A,B / x,q                            => --by a --repeated-header skip   => a,b / x,q / y,p
          """)
  void isReadWhole(String file, String options, String lines) throws IOException {
    write("a.csv", file);
    for (String way : List.of("", " --split-size 5")) {
      tenon("sort ./a.csv " + options + way).printsExactly(Csv.lines(lines));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          tag / red / tag / blue                           => line 3 => --repeated-header keep
          first,last / Ann,Ash / First,Last / Bob,Elm      => line 3 => --repeated-header skip
          `#1,Ash,10 / id,name,n / 2,Elm,20 / 3,Oak,30`    => line 1 => --header 2
          `# a note / #fff / #000 / red / blue`            => line 1 => --header 0
          Ash,10 /  / name,n / Elm,20 / Oak,30             => line 1 => --header 3
          `#love,1.2k / #cats,3.4k / birds,14 / fish,3`    => line 1 => --header 0
          `#1,Ash,10,gift / 2,Bo,5 / 3,Cy,7 / 4,Di,8`      => line 1 => 4 fields
          `#1,, / 2,Bo,5 / 3,Cy,7 / 4,Di,8`                => line 1 => --skip 0
          店,n / 東,3 / 西,4 / 合計,7                      => line 4 => --footer 1
          grade / --- / A / --- / B                        => line 4 => --repeated-header keep
          Ash,, / a,b,n / Bo,x,1 / Ash,, / Cy,y,2          => line 4 => --repeated-header keep
          a,b / ---,--- / x,--- / y,p                      => line 2 => --skip 0
          """)
  void aLineThatMayBeARowIsAQuestion(String file, String line, String remedy) throws IOException {
    write("a.csv", file);
    tenon("partition ./a.csv --parts 1 -o ./p.csv").fails(line, remedy);
  }

  @Test
  void aKeysNameDoesNotSkipARowAboveTheHeader() throws IOException {
    write("a.csv", "Ash,10 /  / name,n / Elm,20 / Oak,30");
    tenon("sort ./a.csv --by name").fails("line 1", "reads as a row", "--header 3");
    tenon("sort ./a.csv --by name --header 3").prints("name,n / Elm,20 / Oak,30");
  }

  @Test
  void rowsThatAllStartWithAHashAreNotCommentsAboveATrailer() throws IOException {
    write("a.csv", "#1,Ash,10 / #2,Elm,20 / #3,Oak,30 / End");
    tenon("partition ./a.csv --parts 1 -o ./p.csv").fails("line 4", "--footer 1");
  }

  @Test
  void aHeaderThatNothingProvesIsSaid() throws IOException {
    write("a.csv", "AC,Ascension / AD,Andorra / AF,Afghanistan");
    write("b.csv", "code,n / AD,1 / AF,2");
    String partition = " --parts 1 -o ./p.csv --overwrite";

    tenon("partition ./a.csv" + partition).succeeds().says("'AC'", "--header 0");
    for (String proven : List.of("./a.csv --by AC", "./a.csv --header 1", "./b.csv")) {
      assertThat(tenon("partition " + proven + partition).succeeds().err())
          .doesNotContain("--header");
    }
  }

  @Test
  void footerLinesThatReadAsRowsAreQuoted() throws IOException {
    write("a.csv", "id,name,n / 1,a,10 / 2,b,20 / 3,c,30 / 4,d,40 / Total,,100 / End");
    for (String way : List.of("", " --split-size 7")) {
      Result result = tenon("sort ./a.csv --by id --footer 4" + way).succeeds();
      result.says("--footer left out 2 lines", "'3,c,30', '4,d,40'");
      assertThat(result.err()).doesNotContain("Total", "End");
    }
  }

  @Test
  void commentsAreAdvisedOnlyWhereNoRowWouldGo() throws IOException {
    write("notes.csv", "order,n / 1001,1 / # late / 1002,2");
    write("orders.csv", "order,n / 1001,1 / # late / 1002,2 / #1003,3");

    tenon("sort ./notes.csv --by n").fails("line 3", "--comment");
    assertThat(tenon("sort ./orders.csv --by n").fails("line 3").err()).doesNotContain("comment");
    assertThat(tenon("sort ./orders.csv ./notes.csv --by n").fails().err())
        .doesNotContain("comment");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.csv", "out.csv.gz", "out.csv --out-encoding UTF-16"})
  void onlyAFilesFirstRowOfDashesGainsQuotes(String output) throws IOException {
    write("l.csv", "k,v / lost,1 / gone,2 / ---,--- / x,3 / ---,--- / y,4");
    write("r.csv", "k / x / --- / y");
    for (String way :
        List.of("", " --split-size 4", " --split-size 4 -D tenon.tasks.isolated=true")) {
      tenon(
              "join ./l.csv ./r.csv --on k --mode semi --keep-order --footer 0 --overwrite -o ./"
                  + output
                  + way)
          .succeeds();
      tenon(
              "partition ./"
                  + output.split(" ", -1)[0]
                  + " --parts 1 --skip 0 --footer 0 --overwrite -o ./p.csv")
          .succeeds();
      assertThat(text("p_0.csv")).isEqualTo(Csv.lines("k,v / \"---\",--- / x,3 / ---,--- / y,4"));
    }
  }

  static LongStream seeds() {
    return Dice.seeds(150);
  }

  /** Without a header, the rows have numbers, since a line of only words can be taken for one. */
  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void whateverRowsStartWithAllAreUsedOrTheRunStops(long seed) throws IOException {
    Dice dice = new Dice(seed);
    boolean header = dice.oneIn(2);
    int width = 2 + dice.below(3);
    String start = dice.pick(ROW_STARTS);
    int marked = dice.pick(List.of(1, 2, 5, 1000));
    int rows = dice.pick(List.of(2, 3, 6, 30, 300));
    StringBuilder text = new StringBuilder();
    if (header) {
      text.append(dice.pick("", "", start))
          .append(String.join(",", List.of("id", "n", "name", "note").subList(0, width)))
          .append('\n');
    }
    for (int row = 0; row < rows; row++) {
      List<String> cells =
          List.of(
              (row < marked ? start : dice.oneIn(5) ? dice.pick(ROW_STARTS) : "") + (1001 + row),
              "" + dice.below(500),
              dice.pick("Ash", "Elm, J", "Oak\ntree", "#7", ""),
              dice.awkwardValue());
      text.append(Csv.line(cells.subList(0, width))).append('\n');
    }
    writeText("a.csv", text.toString());

    String command = dice.pick("partition ./a.csv --parts 1", "sort ./a.csv --by 2:text");
    Result result = tenon(command + " -o ./out.csv --stats ./stats.json");

    if (result.status() == 0) {
      assertThat(stats().inputs().get(0).used()).as("rows of%n%s", text).isEqualTo(rows);
    } else {
      result.exitsWith(1).says("--").changesOnly("stats.json");
    }
  }
}
