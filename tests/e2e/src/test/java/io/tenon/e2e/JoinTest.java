package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class JoinTest extends Workspace {
  private static final String JOIN = "join ./l.csv ./r.csv ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --on id                                           | id,name,name_right,city / 1,p,x,Oslo
          --on ID                                           | id,name,name_right,city / 1,p,x,Oslo
          --on 1                                            | id,name,name_right,city / 1,p,x,Oslo
          --on id --select 'right.name as shop,left.*'      | shop,id,name / x,1,p
          --on id --select CITY,id,id                       | city,id,id / Oslo,1,1
          --on id --select 'city as "a,b"'                  | "a,b" / Oslo
          --on id --mode semi --select name                 | name / p
          """)
  void columnsAreLaidOutAsInSql(String options, String expected) throws IOException {
    write("l.csv", "id,name / 1,p");
    write("r.csv", "id,name,city / 1,x,Oslo");

    tenon(JOIN + options).prints(expected);
  }

  @Test
  void aRenamedColumnClashesWithNoOther() throws IOException {
    write("l.csv", "k,v,v_right / 1,a,b");
    write("r.csv", "k,v / 1,c");

    assertThat(tenon(JOIN + "--on k").table().header()).hasSize(4).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --select name                   | left.name
          --select twon                   | city
          --select right.city --mode anti | anti
          """)
  void aSelectionThatIsUnclearIsRefused(String options, String word) throws IOException {
    write("l.csv", "id,name / 1,p");
    write("r.csv", "id,name,city / 1,x,Oslo");

    tenon(JOIN + "--on id " + options).isRefused(word);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce", "skewed", "merge"})
  void uniqueNamesARepeatedRightKeyEvenIfNoLeftRowHasIt(String strategy) throws IOException {
    write("l.csv", "k,a / apple,p");
    write("r.csv", "k,b / apple,x / melon,y / melon,z");

    tenon(JOIN + "--on k --match unique -o ./out.csv --strategy " + strategy)
        .fails("r.csv", "melon", "--match");
  }

  @ParameterizedTest
  @CsvSource({"l.csv, r.csv", "r.csv, l.csv"})
  void mergeFindsDisorderOnEveryLineWhereverSplitsEnd(String broken, String sorted)
      throws IOException {
    // Lines are 5 bytes long, so 10-byte splits put every other break on a boundary.
    writeText(sorted, Csv.generate("k,vv", 6, i -> (20 + 10 * i) + ",x"));
    for (int row = 1; row < 6; row++) {
      int early = row;
      writeText(broken, Csv.generate("k,vv", 6, i -> (i == early ? 5 : 20) + 10 * i + ",x"));

      tenon(JOIN + "--on k --strategy merge --split-size 10 -o ./out.csv")
          .fails(broken, "line " + (row + 2));
    }
  }

  @Test
  void mergeChecksRightRowsThatNoLeftRowReaches() throws IOException {
    write("l.csv", "k,a / m,1");
    write("r.csv", "k,b / a,1 / m,2 / x,3 / y,4 / m,5");

    tenon(JOIN + "--on k --strategy merge -o ./out.csv").fails("r.csv", "line 6");
  }

  @Test
  void mergeChecksTheOrderFromOneFileToTheNext() throws IOException {
    write("l/1.csv", "k,a / a,1 / m,2");
    write("l/2.csv", "k,a");
    write("l/3.csv", "k,a / c,3 / z,4");
    write("r.csv", "k,b / c,x");

    tenon("join ./l ./r.csv --on k --strategy merge -o ./out.csv").fails("3.csv", "line 2");
  }

  @Test
  void mergeJoinsWhatSortWrote() throws IOException {
    write("l.csv", "k,a / 9,p / ,q / 10,r / 9,s / 2,t");
    write("r.csv", "k,b / 10,x / 09,y / 1,z / ,w");
    tenon("sort ./l.csv --by k:num:desc --reducers 3 -o ./left/").succeeds();
    tenon("sort ./r.csv --by k:num:desc --reducers 2 -o ./right/").succeeds();

    tenon("join ./left ./right --on k:num:desc --strategy merge --mode full")
        .printsInAnyOrder("k,a,b / 10,r,x / 9,p,y / 9,s,y / 2,t, / ,q, / 1,,z / ,,w");
  }

  @ParameterizedTest
  @CsvSource({"00%d, %d, num", "ACME%d, Acme%d, nocase"})
  void keysThatAlmostMatchGetAHint(String leftKey, String rightKey, String type)
      throws IOException {
    writeText("l.csv", Csv.generate("k,a", 9, i -> leftKey.formatted(7 + i) + ",p"));
    writeText("r.csv", Csv.generate("k,b", 9, i -> rightKey.formatted(7 + i) + ",x"));

    tenon(JOIN + "--on k").prints("k,a,b").says(leftKey.formatted(7), ":" + type);
    assertThat(tenon(JOIN + "--on k:" + type).table().rows()).hasSize(9);
  }

  @Test
  void keysThatNoTypeWouldMatchAreShownWithoutAdvice() throws IOException {
    write("l.csv", "k,a / apple,1 / pear,2");
    write("r.csv", "k,b / oak,1 / elm,2");

    Result result = tenon(JOIN + "--on k").prints("k,a,b").says("apple", "oak");

    assertThat(result.err()).doesNotContain(":num", ":nocase");
  }

  @Test
  void eachSideHasItsOwnDialect() throws IOException {
    writeText("l.csv", "Export#k::a#1::x,y#2::p;q#END#");
    writeBytes("r.csv", "1;'é;'''\n3;z\n".getBytes(ISO_8859_1));

    tenon(
            words(
                JOIN
                    + "--on k --left-delimiter :: --left-record-separator # --left-header 2"
                    + " --left-footer 1 --right-header 0 --right-schema k,b --right-encoding latin1"
                    + " --right-delimiter ; --out-delimiter , --mode full --right-quote",
                "'"))
        .printsInAnyOrder("k,a,b / 1,\"x,y\",é;' / 2,p;q, / 3,,z");
  }

  @Test
  void rightFieldsAreQuotedForTheLeftDelimiter() throws IOException {
    write("l.csv", "k;a / 1;p");
    write("r.csv", "k,b / 1,x;y");

    tenon(JOIN + "--on k").printsExactly("k;a;b\n1;p;\"x;y\"\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce", "skewed", "merge"})
  void badAndBlankRowsOfBothSidesAreCountedOnce(String strategy) throws IOException {
    write("l.csv", "k,a / 1,p /  / x,q / 2,r / 3,s / 4,t");
    write("r.csv", "k,b / 0,u / 1,v / 2,w,extra / , / 3,y / 9,z / 9");

    tenon(
            JOIN
                + "--on k:num --split-size 12 --bad-rows ./bad.csv --stats ./stats.json"
                + (" -D tenon.tasks.isolated=true --strategy " + strategy))
        .printsInAnyOrder("k,a,b / 1,p,v / 3,s,y");

    assertThat(stats().inputs())
        .containsExactly(
            new Stats.Input("left", 6, 2, 2, 1, 1), new Stats.Input("right", 7, 2, 2, 2, 1));
    assertThat(table("bad.csv").column("record"))
        .containsExactlyInAnyOrder("x,q", "2,w,extra", "9");
  }

  @ParameterizedTest
  @CsvSource({"1 2, inner", "1 2, right", "1 2, semi", "1 2, anti", "02 03, inner", "1 1 2, full"})
  void aReducerWithoutTheTableSaysWhatOneWithItSays(String leftKeys, String mode)
      throws IOException {
    write("l.csv", "k / " + leftKeys.replace(" ", " / "));
    for (int rightKeys : List.of(1_000, 2)) {
      writeText("r.csv", Csv.generate("k,b", 1_000, i -> (1 + i % rightKeys) + ",x"));
      // With the small ratio, only the left side fits as the table.
      for (String ratio : List.of("0.5", "0.00001")) {
        String command = JOIN + "--on k --mode " + mode + " --hash-ratio " + ratio;
        Result shared = tenon(command).succeeds();

        Result isolated = tenon(command + " -D tenon.tasks.isolated=true").succeeds();

        assertThat(isolated.out()).isEqualTo(shared.out());
        assertThat(isolated.err()).isEqualTo(shared.err());
      }
    }
  }

  @Test
  void aFileJoinsToItself() throws IOException {
    write("a.csv", "id,boss / 1, / 2,1 / 3,2");

    tenon("join ./a.csv ./a.csv --on boss=id --strategy reduce")
        .printsInAnyOrder("id,boss,id_right,boss_right / 2,1,1, / 3,2,2,1");
  }

  @Test
  void anotherSpellingOfNullMatchesNothingAndLeavesAsItCame() throws IOException {
    write("l.csv", "k,a / \\N,p / NA,q");
    write("r.csv", "k,b / \\N,x / NA,y");

    tenon(JOIN + "--on k --null \\N --mode left").printsInAnyOrder("k,a,b / \\N,p, / NA,q,y");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce", "merge"})
  void aValueThatIsNeverWrittenNeedNotFitTheOutput(String strategy) throws IOException {
    write("l.csv", "k,v / 1,a / 2,b");
    write("r.csv", "k,w / 1,\"x,y\" / 3,z");
    String join = "join ./l.csv ./r.csv --on k --out-quote none --strategy " + strategy;

    tenon(join + " --mode anti --bad-rows ./bad.csv").prints("k,v / 2,b");
    tenon(join + " --select k,v").prints("k,v / 1,a");
    tenon(join).fails("x,y", "--out-quote");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce", "skewed", "merge"})
  void theWorstOfTheKeysThatMultiplyIsNamed(String strategy) throws IOException {
    writeText(
        "l.csv", Csv.generate("k,a", 604, i -> (i < 2 ? "A" : i < 602 ? "B" : "C") + "," + i));
    write("r.csv", "k,b / A,x / A,y / B,x / B,y / B,z / C,x");

    tenon(
            "join ./l.csv ./r.csv --on k -o ./out.csv --split-size 3k --reducers 3 --strategy "
                + strategy)
        .succeeds()
        .says(
            "2 keys repeat on both sides, which added 1,202 rows",
            "'B', has 600 left and 3 right rows",
            "--match one-to-one");
  }

  @Test
  void aPrefixSparesTheSharedKeyAndAliases() throws IOException {
    write("l.csv", "k,a / 1,p");
    write("r.csv", "k,a,b / 1,x,y");

    tenon("join ./l.csv ./r.csv --on k --right-prefix src_").prints("k,a,src_a,src_b / 1,p,x,y");
    tenon("join ./l.csv ./r.csv --on k --right-prefix src_ --select 'src_a,b,b as c'")
        .prints("src_a,src_b,c / x,y,y");
  }
}
