package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

final class OutputFormsTest extends Workspace {
  private static final String SORT = "sort ./a.csv --by k --reducers 2 ";

  static Stream<Arguments> dialects() {
    return Stream.of(
        arguments("", "k;v\n1;a,b\n2;é|\n"),
        arguments("--out-delimiter ,", "k,v\n1,\"a,b\"\n2,é|\n"),
        arguments("--out-delimiter \\t", "k\tv\n1\ta,b\n2\té|\n"),
        arguments("--out-record-separator \\r\\n", "k;v\r\n1;a,b\r\n2;é|\r\n"),
        arguments("--out-record-separator |", "k;v|1;a,b|2;\"é|\"|"),
        arguments("--bom", "\ufeffk;v\n1;a,b\n2;é|\n"),
        arguments("--no-out-header", "1;a,b\n2;é|\n"),
        arguments("--bom --no-out-header", "\ufeff1;a,b\n2;é|\n"));
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void aFileAndAPipeGetTheSameBytes(String options, String expected) throws IOException {
    writeText("a.csv", "k;v\r\n2;é|\r\n1;a,b\r\n");

    tenon(SORT + options + " -o -").printsExactly(expected).changesNothing();
    tenon(SORT + options + " -o ./out.csv").printsExactly("").changesOnly("out.csv");

    assertThat(text("out.csv")).isEqualTo(expected);
  }

  @Test
  void valuesThatOverlapALongDelimiterSurviveARoundTrip() throws IOException {
    write("a.csv", "k,v,w / 1,a|,b / 2,a,|b / 3,||,|");

    tenon(SORT + "--out-delimiter || -o ./out.csv").succeeds();

    tenon("sort ./out.csv --by k --delimiter || --out-delimiter ,")
        .table()
        .mustEqual(table("a.csv"));
  }

  @Test
  void aRowOfOneNullIsNotWrittenAsABlankLine() throws IOException {
    write("l.csv", "k,a / 1,p / 2,q");
    write("r.csv", "k,b / 1,x");

    tenon("join ./l.csv ./r.csv --on k --mode left --keep-order --select b")
        .printsExactly("b\nx\n\"\"\n");
  }

  @Test
  void inputWithoutNamesGivesOutputWithoutAHeader() throws IOException {
    write("a.csv", "2,b / 1,a");

    tenon("sort ./a.csv --by 1 --header 0").printsExactly("1,a\n2,b\n");
  }

  @Test
  void outputIsEncodedOnRequestWithOneByteOrderMark() throws IOException {
    write("a.csv", "k,v / 2,é / 1,ü");

    tenon(SORT + "--out-encoding ISO-8859-1 -o ./latin.csv").succeeds();
    tenon(SORT + "--out-encoding UTF-16 -o ./wide.csv").succeeds();

    assertThat(bytes("latin.csv")).isEqualTo("k,v\n1,ü\n2,é\n".getBytes(ISO_8859_1));
    assertThat(new String(bytes("wide.csv"), UTF_16)).isEqualTo("k,v\n1,ü\n2,é\n");
  }

  @Test
  void aCharacterThatTheOutputEncodingLacksIsNeverReplaced() throws IOException {
    write("a.csv", "k,v / 1,東京");

    tenon(SORT + "--out-encoding ISO-8859-1 -o ./out.csv").fails("--out-encoding");
  }

  @Test
  void aFolderHasPartsWithHeadersAndAMarker() throws IOException {
    write("a.csv", "k,v / 3,c / 1,a / 2,b");

    tenon(SORT + "-o ./new/out/").succeeds();

    assertThat(list("new/out")).containsExactly("_SUCCESS", "part-00000", "part-00001");
    output("new/out/").mustEqual("k,v / 1,a / 2,b / 3,c");
  }

  @Test
  void eachOutputOfAJoinHasItsOwnForm() throws IOException {
    write("l.csv", "k,a / 1,p / 2,q");
    write("r.csv", "k,b / 2,x / 3,y");

    tenon("join ./l.csv ./r.csv --on k -o ./out.csv --rejects - --right-rejects ./rr/")
        .prints("k,a / 1,p");

    table("out.csv").mustEqual("k,a,b / 2,q,x");
    output("rr/").mustEqual("k,b / 3,y");
  }

  @Test
  void aTerminalGetsColumnsAlignedForWideCharacters() throws IOException {
    write("a.csv", "k,name,last / 1,東京,@ / 2,abcdef,@ / 3,e\u0301,@");

    List<String> rows =
        tenonOnTerminal(SORT).succeeds().out().lines().filter(line -> line.contains("@")).toList();

    assertThat(rows)
        .map(row -> row.replace("東京", "wide").replace("e\u0301", "e").indexOf('@'))
        .hasSize(3)
        .containsOnly(rows.get(1).indexOf('@'));
  }

  @Test
  void aTableMakesControlCharactersVisible() throws IOException {
    write("a.csv", "k,v / 1,\"up\ndown\" / 2,\033[2Jbell\007");

    String shown = tenon(SORT + "--format table").succeeds().out();

    assertThat(shown)
        .doesNotContain("\033", "\007")
        .containsPattern("up.+down")
        .contains("[2Jbell");
  }

  @Test
  void aTerminalGetsTheFirstRowsAndACountOfTheRest() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 900, i -> i + ",value"));

    String shown = tenonOnTerminal(SORT).succeeds().out();

    long rows = shown.lines().filter(line -> line.contains("value")).count();
    assertThat(rows).isBetween(5L, 200L);
    assertThat(shown).contains(900 - rows + " more");
    tenonOnTerminal(SORT + "--format csv").printsExactly(text("a.csv"));
  }

  @Test
  void aPsvFileHasPipes() throws IOException {
    write("a.csv", "k,v / 1,a|b");

    tenon("sort ./a.csv --by k -o ./out.psv").succeeds();

    assertThat(text("out.psv")).isEqualTo("k|v\n1|\"a|b\"\n");
  }

  @Test
  void plainTextDoesNotGoThroughALinkIntoAnArchive() throws IOException {
    write("a.csv", "k,v / 1,a");
    Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("real.csv.gz"));

    tenon("sort ./a.csv --by k -o ./link.csv").isRefused("real.csv.gz");
  }

  @Test
  void aFileThatIsSortedInPlaceSaysIfItsEncodingChanges() throws IOException {
    writeBytes("a.csv", "k,v\n2,é\n1,a\n".getBytes(ISO_8859_1));

    tenon("sort ./a.csv --by k --encoding latin1 -o ./a.csv --overwrite")
        .succeeds()
        .says("was ISO-8859-1, and is now UTF-8");
  }
}
