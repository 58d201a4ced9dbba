package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class InputPathsTest extends Workspace {
  @ParameterizedTest
  @ValueSource(
      strings = {"my [1], x/_a.CSV", ".hidden", "{a,b}*?", "10:30/11:45.csv", "%20 #${x}", "a\\b"})
  void aPathThatExistsIsTakenLiterally(String name) throws IOException {
    write(name, "k,v / 2,b / 1,a");
    String path = folder.resolve(name).toString();

    tenon(words("sort --by k -D tenon.tasks.isolated=true", path, "-o", path + ".out")).succeeds();

    table(name + ".out").mustEqual("k,v / 1,a / 2,b");
    tenon(words("join --on k --mode semi -D tenon.tasks.isolated=true", path, path))
        .printsInAnyOrder("k,v / 1,a / 2,b");
  }

  @Test
  void inputOrderIsArgumentsThenNamesThenPosition() throws IOException {
    write("z.csv", "k,v / 0,first / 0,second");
    write("in/b.csv", "k,v / 0,fourth and much longer than the others");
    write("in/a.csv", "k,v / 0,third");
    write("g2.csv", "k,v / 0,sixth");
    write("g1.csv", "k,v / 0,fifth");

    assertThat(tenon("sort ./z.csv ./in ./g*.csv --by k:desc").table().column("v"))
        .map(value -> value.split(" ", 2)[0])
        .containsExactly("first", "second", "third", "fourth", "fifth", "sixth");
  }

  @Test
  void aFolderLeavesOutMarkersAndHiddenFiles() throws IOException {
    write("in/part-00000", "k,v / 1,a");
    write("in/_SUCCESS", "done");
    write("in/.part-00000.crc", "stale checksum");

    tenon("sort ./in --by k").prints("k,v / 1,a");
  }

  @Test
  void aFileUriAndALinkAreInputsToo() throws IOException {
    write("a.csv", "k,v / 1,a");
    Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("a.csv"));

    tenon("sort file://./a.csv ./link.csv --by k").prints("k,v / 1,a / 1,a");
  }

  @Test
  void eachFileHasItsOwnHeaderFooterAndColumnOrder() throws IOException {
    write("in/a.csv", "k,v,w / 2,b,y / END");
    write("in/b.csv", "w,k,v / \"x,\",1,a / END");

    tenon("sort ./in --by k --footer 1 --split-size 6").prints("k,v,w / 1,a,\"x,\" / 2,b,y");
  }

  @Test
  void eachFileHasItsOwnTitleAndByteOrderMark() throws IOException {
    write("in/a.csv", "k,v / 3,c");
    write("in/b.csv", "\ufeffk,v / 2,b");
    write("in/c.csv", "Sales report / k,v / 1,a");

    tenon("sort ./in --by k").prints("k,v / 1,a / 2,b / 3,c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"k,other / 1,a", "k,v,w / 1,a,b", "k / 1"})
  void filesWithOtherColumnsAreAnError(String other) throws IOException {
    write("in/a.csv", "k,v / 2,b");
    write("in/b.csv", other);

    tenon("sort ./in --by k").fails("b.csv");
  }

  @Test
  void anEmptyFileAmongOthersAddsNothing() throws IOException {
    writeText("in/a.csv", "");
    write("in/b.csv", "k,v / 1,a");
    writeText("in/c.csv", "k,v");

    tenon("sort ./in --by k").prints("k,v / 1,a");
  }

  @Test
  void aBlankFileGivesAnEmptyResultAndANotice() throws IOException {
    writeText("a.csv", "\n");
    tenon("sort ./a.csv --by k").printsExactly("").says("a.csv", "empty");
    tenon("sort ./a.csv --by k --header 0 --schema k,v").prints("k,v");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing.csv", "none*.csv", "broken[.csv"})
  void aMissingInputIsAWrongCall(String name) throws IOException {
    write("a.csv", "k,v / 1,a");

    tenon("sort ./a.csv ./" + name + " --by k -o ./out.csv").isRefused(name);
  }

  @Test
  void standardInputIsAnInput() throws IOException {
    write("l.csv", "k,a / 1,p / 2,q");
    byte[] right = Csv.lines("k;b / 2;x").getBytes(UTF_8);

    tenonReading(right, "join ./l.csv - --on k").prints("k,a,b / 2,q,x").changesNothing();
  }

  @Test
  void standardInputHasANameInErrors() throws IOException {
    byte[] ragged = Csv.lines("k,v / 1,a / 2,b / 3,c,d").getBytes(UTF_8);

    tenonReading(ragged, "sort - --by k").fails("standard input", "line 4");
    tenonReading(ragged, "join - - --on k").isRefused("standard input");
  }
}
