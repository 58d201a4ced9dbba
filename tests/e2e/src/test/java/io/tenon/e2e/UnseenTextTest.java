package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters that cannot be seen, in keys and in the names of columns. */
@Tag("slow")
final class UnseenTextTest extends Workspace {
  @Test
  void looseIgnoresWhatCannotBeSeenAndTextDoesNot() throws IOException {
    write(
        "l.csv",
        "id,n / A\u200B1\u00AD1,1 / \"=\"\"0341\"\"\",2 / Red\u00A0 Oak\u3000,3 / '07,4 / RedOak,5"
            + " / \u200B,6");
    write("r.csv", "id,m / a11,u / 0341,v / red oak,w / 07,x / \uFEFF\u200D,y");

    tenon("join ./l.csv ./r.csv --on id:loose --select n,m")
        .prints("n,m / 1,u / 2,v / 3,w / 4,x")
        .says("stayed alone");
    tenon("join ./l.csv ./r.csv --on id --select n,m").prints("n,m").says("A\\u200b1", "id:loose");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          K7\u200B    => K7         => id:loose
          k7          => K7         => id:nocase
          099999      => 99999      => id:num
          """)
  void aBetterTypeIsNamedThoughNearlyAllRowsMatch(String left, String right, String hint)
      throws IOException {
    String usual = Csv.generate("id,n", 12_000, row -> row + ",1");
    writeText("l.csv", usual + left + ",1\n");
    writeText("r.csv", usual + right + ",1\n");
    tenon("partition ./r.csv --parts 1 -o ./r.csv.gz").succeeds();

    for (String command : List.of("join", "join --strategy reduce --split-size 20k", "diff")) {
      for (String other : List.of("r.csv", "r_0.csv.gz")) {
        tenon(command + " ./l.csv ./" + other + " --on id -o ./out.csv --overwrite")
            .succeeds()
            .says(hint);
      }
    }
  }

  @Test
  void noTypeIsNamedIfNoneWouldHelp() throws IOException {
    write("l.csv", "id,n / a,1 / A,2 / b,3");
    write("r.csv", "id,n / a,1 / A,2 / c,3");
    for (String command : List.of("join", "diff")) {
      assertThat(tenon(command + " ./l.csv ./r.csv --on id").succeeds().err())
          .doesNotContain("would match");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u200BNet sum", "Net\u00A0sum", "Net\r\nsum", "Net  su\u00ADm\u200E"})
  void aColumnIsFoundByWhatCanBeSeenOfItsName(String name) throws IOException {
    writeText("a.csv", Csv.line(List.of("id", name)) + "\na,50\nb,6\n");
    tenon("sort ./a.csv --by 'net sum' --select id").prints("id / b / a");
  }

  static Stream<String> awkwardNames() {
    return Stream.of(
        "Net\nsum",
        "tab\there ",
        "net, EUR",
        "a:b=c",
        "Men's",
        "it's $5, \"net\"",
        "'x'",
        "@home",
        "*",
        "\u202Eid",
        "C:\\new",
        "",
        "sold as new",
        "What do you think of it? ".repeat(4),
        "long ".repeat(80));
  }

  @ParameterizedTest
  @MethodSource("awkwardNames")
  void aNameFromAMessageWorksInAShell(String name) throws IOException, InterruptedException {
    writeText("a.csv", Csv.line(List.of("n", "id", name)) + "\n1,a,50\n2,b,6\n");
    String message = tenon("sort ./a.csv --by none").isRefused("its columns are 'n', 'id', ").err();
    writeText("paste.sh", "printf %s " + message.substring(message.indexOf("'id', ") + 6));
    Process shell = new ProcessBuilder("sh", inFolder("./paste.sh")).start();
    String pasted = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertThat(shell.waitFor()).isZero();

    tenon(words("sort ./a.csv --no-out-header --by", pasted, "--select", "id," + pasted))
        .printsExactly("b,6\na,50\n");
  }

  @Test
  void valuesThatLookAlikeEachGetAPart() throws IOException {
    write("a.csv", "id,city / 1,\u200B / 2, / 3,A\u200B\u200B / 4,A\u200B / 5,A / 6,a");

    tenon("partition ./a.csv --method value --by city -o ./o/").succeeds();
    tenon("partition ./a.csv --method value --by city -o ./files/p.csv").succeeds();

    assertThat(list("files")).hasSize(6).contains("p_.csv", "p_%E2%80%8B.csv");
    assertThat(tenon("sort ./o --by id").table()).isEqualTo(table("a.csv"));
  }
}
