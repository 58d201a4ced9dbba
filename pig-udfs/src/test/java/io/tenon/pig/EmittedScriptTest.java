package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A script from {@code --emit pig} gives what the command gives, whatever its paths and names hold.
 */
@Tag("slow")
class EmittedScriptTest {
  private static final String AWKWARD = "it's \"$HOME\" <a> --x; é";
  private static final String KEY = "\"" + AWKWARD.replace("\"", "\"\"") + "\"";

  private Folder folder;

  @BeforeEach
  void writeInputs(@TempDir java.nio.file.Path path) throws IOException {
    folder =
        new Folder(path)
            .write(AWKWARD + "/l.csv", KEY + ",a\n2,q\n1,\"p\nq\"\n,n\n3,r\n")
            .write("r.csv", "id;a\n02;x\n4;y\n");
  }

  private void runBothWays(String... words) throws IOException {
    List<String> command = List.of(words);
    folder
        .tenon(command.stream().map(word -> word.replace("OUT", "@/direct")).toArray(String[]::new))
        .succeeded();
    Stream<String> emit =
        Stream.concat(
            command.stream().map(word -> word.replace("OUT", "@/pig " + AWKWARD)),
            Stream.of("--emit", "pig"));
    folder.pig(folder.tenon(emit.toArray(String[]::new)).succeeded().out()).succeeded();
  }

  @Test
  void join() throws IOException {
    runBothWays(
        "join",
        "@/" + AWKWARD + "/l.csv",
        "@/r.csv",
        "--on",
        KEY + "=id:num",
        "--mode",
        "full",
        "-o",
        "OUT/",
        "--rejects",
        "OUT-rejects/");
    folder.assertSameRows("pig " + AWKWARD, "direct");
    folder.assertSameRows("pig " + AWKWARD + "-rejects", "direct-rejects");
  }

  @Test
  void fixedWidths() throws IOException {
    folder.write("a.txt", "002Müller    12.50\n001Ash, Ltd   3.00\n003\"Oak\"\n");
    String command = "sort @/a.txt --widths id:3,name:8,sum:7 --by id -o @/out/ --emit pig";
    folder.pig(folder.tenon(command.split(" ")).succeeded().out()).succeeded();
    assertThat(folder.parts("out"))
        .containsExactly(
            "id,name,sum\n001,\"Ash, Ltd\",3.00\n002,Müller,12.50\n003,\"\"\"Oak\"\"\",\n");
  }

  @Test
  void sort() throws IOException {
    runBothWays(
        "sort",
        "@/" + AWKWARD + "/l.csv",
        "--by",
        KEY + ":desc",
        "--out-delimiter",
        "'",
        "-o",
        "OUT/");
    assertThat(folder.parts("pig " + AWKWARD)).isEqualTo(folder.parts("direct"));
  }

  @Test
  void partition() throws IOException {
    runBothWays("partition", "@/r.csv", "--header", "0", "--parts", "2", "--by", "2", "-o", "OUT/");
    assertThat(folder.parts("pig " + AWKWARD)).isEqualTo(folder.parts("direct"));
  }

  @Test
  void catOfAUnion() throws IOException {
    folder.write("more.csv", "b;id\nz;9\nlong enough to be the first split;1\n");
    runBothWays("cat", "@/r.csv", "@/more.csv", "--union", "--split-size", "20", "-o", "OUT/");
    folder.assertSameRows("pig " + AWKWARD, "direct");
    assertThat(folder.parts("pig " + AWKWARD))
        .containsExactly("id;a;b\n02;x;\n4;y;\n9;;z\n1;;long enough to be the first split\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--right-prefix=r_", "--overwrite", "--threads=2"})
  void anOptionThatPigCannotExpressIsAnError(String option) {
    assertThat(
            folder
                .tenon("join", "l", "r", "--on", "k", "-o", "out/", option, "--emit", "pig")
                .failure())
        .contains("cannot express " + option.replaceAll("=.*", ""));
  }

  @Test
  void aWorkbookAndZstdAreLoadedAndTextOptionsStored() throws IOException {
    folder.write("a.csv", "id,v\n02,\"say \"\"hi\"\"\"\n3,\\N\n");
    folder.tenon("sort", "@/a.csv", "--by", "id", "-o", "@/a.xlsx#Q1").succeeded();
    folder.tenon("sort", "@/r.csv", "--by", "id", "-o", "@/r.csv.zst").succeeded();

    runBothWays(
        "join",
        "@/a.xlsx#Q1",
        "@/r.csv.zst",
        "--on",
        "id",
        "--mode",
        "left",
        "--out-null",
        "NULL",
        "--out-escape",
        "\\",
        "--quote-all",
        "--out-delimiter",
        ",",
        "-o",
        "OUT/");

    assertThat(String.join("", folder.parts("pig " + AWKWARD)).lines())
        .hasSameElementsAs(String.join("", folder.parts("direct")).lines().toList())
        .contains("\"3\",NULL,NULL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--limit 0",
        "--limit 3",
        "--limit 1 --per g",
        "--limit 2 --per g:desc --nulls-match --reducers 2"
      })
  void limits(String options) throws IOException {
    folder.write(
        "a.csv", "g,n,id\n10,5,a\n,1,b\n7,9,c\n,2,d\n007,10,e\n10,7,f\n7,9,g\n,2,h\n7,1,i\n");

    runBothWays(("sort @/a.csv --by n:desc --split-size 20 -o OUT/ " + options).split(" ", -1));

    assertThat(folder.rows("pig " + AWKWARD)).isEqualTo(folder.rows("direct"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "diff @/r.csv @/r.csv --on id",
        "sort @/r.csv --by id --unique",
        "partition @/r.csv --method value --by id"
      })
  void whatPigCannotExpressNamesTheCommand(String command) {
    assertThat(folder.tenon((command + " -o @/out/ --emit pig").split(" ", -1)).failure())
        .contains(
            "run: tenon " + command.substring(0, command.indexOf('@')) + folder.path() + "/r.csv");
  }

  @Test
  void aSchemaMayHaveThousandsOfColumns() throws IOException {
    String names =
        IntStream.range(0, 1000).mapToObj(i -> "column_" + i).collect(Collectors.joining(","));
    folder.write("a.csv", names + "\n" + "1,".repeat(999) + "1\n");

    runBothWays("sort", "@/a.csv", "--schema", names, "--by", "1", "-o", "OUT/");

    folder.assertSameRows("pig " + AWKWARD, "direct");
  }
}
