package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file below a folder or glob is read once, with the columns that its folders stand for. */
final class FoldersTest extends Workspace {
  private void link(String name, String target) throws IOException {
    Files.createSymbolicLink(folder.resolve(name), Path.of(target));
  }

  @ParameterizedTest
  @ValueSource(strings = {"./in", "./in/*.csv", "./i*/b.csv"})
  void aLinkThatLeadsNowhereIsNamed(String input) throws IOException {
    write("in/a.csv", "k,v / 1,a");
    link("in/b.csv", "gone.csv");
    tenon("sort --by k " + input).fails("b.csv");

    Files.delete(folder.resolve("in/b.csv"));
    link("in/b.csv", "b.csv");
    tenon("sort --by k " + input).fails("b.csv");
    tenon("sort --by k ./in/a*").prints("k,v / 1,a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./in", "./in/*", "./in/*/*.csv", "./in/{day=1,day=1,latest}/a.csv"})
  void aFileThatSeveralPathsReachIsReadOnce(String input) throws IOException {
    write("in/day=1/a.csv", "k,v / 1,a");
    Files.createLink(folder.resolve("in/day=1/b.csv"), folder.resolve("in/day=1/a.csv"));
    link("in/again", ".");
    link("in/latest", "day=1");
    tenon("sort --by k " + input).prints("k,v,day / 1,a,1").says("read once");
  }

  @Test
  void numberedFilesAndFoldersAreReadInTheOrderOfTheirNumbers() throws IOException {
    List<String> names = List.of("2/p_0", "2/p_2", "2/p_010", "2/p_10", "2/p_10a", "10/p_1");
    for (String name : names) {
      write("in/" + name, "k,v / 0," + name);
    }
    assertThat(tenon("sort ./in --by k").table().column("v")).isEqualTo(names);
    assertThat(tenon("sort ./in/*/p* --by k").table().column("v")).isEqualTo(names);
  }

  @Test
  void foldersBelowTheNamedInputAreColumns() throws IOException {
    write("t=x/year=2024/city=a%2Fb%2C+%22c/part-0", "k,v / 2,b");
    write("t=x/year=2024/city=Z%C3%BCrich/part-0", "v,k / c,3");
    write("t=x/year=999/city=__HIVE_DEFAULT_PARTITION__/part-0", "k,v, / 1,a,");
    write("r.csv", "year,w / 0999,old");

    tenon("sort ./t=x --by year,k --split-size 4")
        .prints("k,v,year,city / 1,a,999, / 2,b,2024,\"a/b,+\"\"c\" / 3,c,2024,Zürich");
    tenon("sort ./t=x/year=999/* --by k").prints("k,v,city / 1,a,");
    tenon("join ./t=x ./r.csv --on year --left-types year:int")
        .prints("k,v,year,city,w / 1,a,999,,old");
  }

  @Test
  void foldersMustAgreeOnTheirKeysAndYieldToAColumn() throws IOException {
    write("in/v=a/part-0", "k,v / 1,a");
    tenon("sort ./in --by k").prints("k,v / 1,a").says("add none");
    write("in/part-0", "k,v / 2,b");
    tenon("sort ./in --by k").fails("in/part-0", "key=value");
  }

  @Test
  void anInputWithNoBytesIsAnErrorUnlessItNeedsNoHeader() throws IOException {
    write("out.csv", "k,v / 1,a");
    writeText("in/a.csv", "");
    tenon("sort - --by k -o ./out.csv --overwrite").fails("standard input is empty", "--header 0");
    tenon("sort ./out.csv - --by k").fails("standard input is empty");
    tenon("join ./out.csv ./in --on k --mode anti").fails("empty", "--right-header 0");
    tenon("sort ./in --by k --header 0 --schema k,v").prints("k,v");
  }

  @Test
  void twoStarsMatchAnyDepth() throws IOException {
    write("d/a.csv", "k / 1");
    write("d/x/b.csv", "k / 2");
    write("d/x/y/c.csv", "k / 3");
    write("d/x/y/notes.txt", "k / 4");
    write("d/_temporary/e.csv", "k / 5");
    Files.createSymbolicLink(folder.resolve("d/x/up"), folder.resolve("d"));

    tenon("sort ./d/**/*.csv --by k").prints("k / 1 / 2 / 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./d", "./d/*.csv"})
  void dataThatItsNameHidesGetsANotice(String input) throws IOException {
    write("d/a.csv", "k / 1");
    write("d/_b.csv", "k / 2");
    write("d/_SUCCESS", "{}");

    Result result = tenon("sort " + input + " --by k").prints("k / 1").says("left out", "_b.csv");

    assertThat(result.err()).doesNotContain("_SUCCESS");
  }

  @Test
  void anEscapeThatIsNoUtf8IsOneCharacterAsInHive() throws IOException {
    write("d/r=caf%E9/a.csv", "k / 1");
    write("d/r=th%C3%A9/a.csv", "k / 2");

    tenon("sort ./d --by k").prints("k,r / 1,café / 2,thé");
  }
}
