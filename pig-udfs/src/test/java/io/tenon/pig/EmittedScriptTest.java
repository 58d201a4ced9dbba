package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A script from {@code --emit pig} gives what the command gives, whatever its paths and names hold.
 */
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

  @ParameterizedTest
  @ValueSource(strings = {"--match=first", "--keep-order", "--overwrite", "--threads=2"})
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
}
