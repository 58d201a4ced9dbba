package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class JobFileTest extends Workspace {
  private static final String LEFT = "./it's \"l\" ${x} $y <1>, é\\.csv";
  private static final String RIGHT = "./ #r = [2] .csv ";
  private static final String OUT = "./out/${dir} <\"it's\">.csv";
  private static final String KEY = "\"it's ${id}, <\"\"a\"\">\"";

  @Test
  void parametersFillAJobFile() throws IOException {
    write("l.csv", "clé,a / 1,p / 2,q");
    write("r.csv", "clé;b / 1;x / END");
    writeText(
        "j.properties",
        """
        # A comment that mentions ${nothing}
        command = join
        left = ${dir}/l.csv
        right = ${dir}/r.csv
        on = clé
        mode = ${mode}
        right-footer = 1
        keep-order = true
        no-out-header = false
        output = ${dir}/${mode}-${day}.csv
        """);

    tenon("run ./j.properties --param dir=./ --param mode=left --param day=a=$1\\${mode}")
        .succeeds();

    table("left-a=$1\\${mode}.csv").mustEqual("clé,a,b / 1,p,x / 2,q,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          command=sort / input=${dir}/a.csv / by=${column}        | column
          command=sort / input=${dir}/a.csv / by=k / colour=red   | colour
          command=sort / input=${dir}/a.csv / by=k / bom=perhaps  | bom
          command=sort / input=${dir}/a.csv / by=\\u12            | j.properties
          command=sort / by=k / output=${dir}/out.csv             | input
          command=join / left=${dir}/a.csv / on=k                 | right
          command=run / input=${dir}/j.properties                 | command
          input=${dir}/a.csv / by=k                               | command
          """)
  void aWrongJobFileIsRefused(String job, String word) throws IOException {
    write("a.csv", "k,v / 1,a");
    write("j.properties", job);

    tenon("run ./j.properties --param dir=./").isRefused(word);
  }

  @Test
  void aJobFileMayStartWithAByteOrderMark() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
    write("j.properties", "\ufeffcommand=sort / input=${dir}/a.csv / by=k");

    tenon("run ./j.properties --param dir=./").prints("k,v / 1,a / 2,b");
  }

  static Stream<List<String>> commands() {
    return Stream.of(
        List.of(
            "join",
            LEFT,
            RIGHT,
            "--on",
            KEY + ":num",
            "--mode",
            "full",
            "--keep-order",
            "--right-delimiter",
            "\\t",
            "--select",
            KEY + ",right.b as \"$b <c>\"",
            "--rejects",
            OUT + ".rejects",
            "-o",
            OUT),
        List.of(
            "sort",
            LEFT,
            "./more.csv",
            "--by",
            KEY + ":desc",
            "--null",
            "\\N",
            "--out-delimiter",
            " ",
            "--out-record-separator",
            "\r\n",
            "--bom",
            "-o",
            OUT),
        List.of("partition", LEFT, "--parts", "2", "--by", KEY, "--sort", "a:desc", "-o", OUT));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void anEmittedJobFileDoesWhatItsCommandDoes(List<String> command) throws IOException {
    write(LEFT, KEY + ",a / 2,q / 01,p / 4,s");
    write("more.csv", KEY + ",a / \\N,t / 3,u");
    write(RIGHT, KEY + "\tb / 1\tx / 3\tz");
    List<String> arguments = command.stream().map(this::inFolder).toList();
    List<String> emit = new ArrayList<>(arguments);
    emit.addAll(List.of("--emit", "job"));
    writeText("j.properties", tenon(emit).succeeds().changesNothing().out());

    tenon(arguments).succeeds();
    Map<String, Integer> direct = snapshot();
    for (String name : list("out")) {
      Files.delete(folder.resolve(Path.of("out", name)));
    }
    assertThat(changedSince(direct)).isNotEmpty();
    tenon("run ./j.properties").succeeds();

    assertThat(changedSince(direct)).isEmpty();
  }

  @Test
  void aGenericOptionIsEmittedOrRefusedButNeverDropped() throws IOException {
    write("a.csv", "k,v / 1,a");

    Result result = tenon("sort ./a.csv --by k -D sample.setting=7 --emit job");

    if (result.status() == 0) {
      assertThat(result.out()).contains("sample.setting");
    } else {
      result.isRefused("-D");
    }
  }
}
