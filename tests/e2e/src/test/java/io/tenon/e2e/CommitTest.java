package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All outputs or none, and nothing removed that is not an earlier output. */
final class CommitTest extends Workspace {
  private static final String SORTED = "k,v / 1,a / 2,b";
  private static final String JOIN = "join ./a.csv ./r.csv --on k:num ";

  @BeforeEach
  void writeInputs() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
    write("r.csv", "k,w / 2,x / 3,y");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o", "--rejects", "--right-rejects", "--bad-rows"})
  void anExistingOutputIsReplacedOnlyOnRequest(String option) throws IOException {
    write("old.csv", "precious");

    tenon(JOIN + option + " ./old.csv").isRefused("old.csv", "--overwrite");
    tenon(JOIN + option + " ./old.csv --overwrite").succeeds().changesOnly("old.csv");
  }

  @Test
  void aFailedJobKeepsEveryEarlierOutputAndAddsNone() throws IOException {
    String outputs = "-o ./out/ --rejects ./lr.csv --split-size 8 --strategy reduce --overwrite";
    tenon(JOIN + outputs).succeeds();
    write("a.csv", "k,v / 2,new / 5,new / oops,new");

    tenon(JOIN + outputs + " --right-rejects ./new/folder/rr.csv").fails("line 4");
  }

  @Test
  void anOutputThatFailsLastHoldsBackTheOthers() throws IOException {
    write("a.csv", "k,v / 2,b / 1," + "x".repeat(40_000));
    write("out.csv", "precious");

    tenon(JOIN + "-o ./out.csv --rejects ./lr.xlsx --right-rejects ./rr.csv --overwrite").fails();
    assertThat(tenon(JOIN + "--rejects ./lr.xlsx").fails().out()).isEmpty();
  }

  @Test
  void aFileIsSortedInPlace() throws IOException {
    tenon("sort ./a.csv --by k -o ./a.csv --overwrite").succeeds().changesOnly("a.csv");

    table("a.csv").mustEqual(SORTED);
  }

  @Test
  void anOutputInsideTheInputFolderIsNotReadByItsOwnJob() throws IOException {
    write("in/a.csv", "k,v / 2,b / 1,a");

    tenon("sort ./in --by k -o ./in/sorted.csv").succeeds().changesOnly("in/sorted.csv");

    table("in/sorted.csv").mustEqual(SORTED);
  }

  @Test
  void aReplacedFolderKeepsNoEarlierPart() throws IOException {
    tenon("sort ./r.csv --by k --reducers 4 -o ./out/").succeeds();

    tenon("sort ./a.csv --by k --reducers 1 -o ./out/").isRefused("--overwrite");
    tenon("sort ./a.csv --by k --reducers 1 -o ./out/ --overwrite").succeeds();

    assertThat(list("out")).containsExactly("_SUCCESS", "part-00000");
    output("out/").mustEqual(SORTED);
  }

  @ParameterizedTest
  @CsvSource({
    "out/notes.txt, ./out/",
    "out/notes.txt, ./out",
    "out/.git/config, ./out/",
    "out/part-time staff.csv, ./out/",
    "out/part-00001/notes.txt, ./out/"
  })
  void overwriteNeverRemovesAFolderWithOtherFiles(String other, String out) throws IOException {
    write("out/part-00000", SORTED);
    write(other, "precious");

    tenon("sort ./a.csv --by k --overwrite -o " + out).isRefused("out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "file:", "file://"})
  void dotsAfterALinkLeadToTheFolderAboveItsTarget(String scheme) throws IOException {
    write("real/x.csv", "k / 2 / 1");
    write("x.csv", "precious");
    Files.createSymbolicLink(
        folder.resolve("link"), Files.createDirectory(folder.resolve("real/in")));
    String path = scheme + folder + "/link/../x.csv";

    tenon("sort " + path + " --by k --overwrite -o " + path).changesOnly("real/x.csv");

    assertThat(text("real/x.csv")).isEqualTo("k\n1\n2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./out", "./out/part-00000", "./link/part-00000", "./out/../out/part-*"})
  void overwriteNeverRemovesAFolderThatHoldsAnInput(String input) throws IOException {
    write("out/part-00000", SORTED);
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("out"));

    tenon("sort " + input + " --by k --overwrite -o ./out/").isRefused("input");
  }

  @Test
  void noPartOfAnEarlierPartitioningRemains() throws IOException {
    tenon("partition ./r.csv --parts 12 -o ./p/c.csv").succeeds();
    write("p/c_notes.csv", "precious");
    write("p/c_1.txt", "precious");
    write("p/cc_3.csv", "precious");

    tenon("partition ./a.csv --parts 2 -o ./p/c.csv").isRefused("--overwrite");
    tenon("partition ./a.csv --parts 2 -o ./p/c.csv --overwrite").succeeds();

    assertThat(list("p"))
        .containsExactly("c_0.csv", "c_1.csv", "c_1.txt", "c_notes.csv", "cc_3.csv");
    table("p/c_1.csv").mustEqual("k,v / 1,a");
  }

  @Test
  void aFileThatOnlyLooksLikeAPartIsKept() throws IOException {
    write("p/c_2021.csv", "precious");

    tenon("partition ./a.csv --parts 2 -o ./p/c.csv --overwrite")
        .succeeds()
        .changesOnly("p/c_0.csv", "p/c_1.csv");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-o ./x.csv --rejects ./x.csv",
        "-o ./x.csv --stats ./x.csv",
        "--rejects ./x.csv --bad-rows ./sub/../x.csv",
        "-o ./x/ --rejects ./x/lr.csv",
        "--rejects -",
        "--rejects /dev/stdout",
        "--stats -",
        "-o ./x/ --stats ./x/s.json"
      })
  void outputsThatWouldCollideAreRefused(String outputs) throws IOException {
    tenon(JOIN + "--overwrite " + outputs).isRefused();
  }

  @Test
  void statsNeverReplaceAnInputOrAPart() throws IOException {
    write("in/a.json", "k,v / 1,a");
    tenon("sort ./a.csv --by k --stats ./a.csv").isRefused("a.csv");
    tenon("sort ./in --by k --overwrite --stats ./in/a.json").isRefused("a.json");
    tenon("partition ./a.csv --parts 2 -o ./p.csv --stats ./p_1.csv").isRefused("p_1.csv");
    tenon("sort ./a.csv --by k -o ./out.csv --stats ./r.csv/s.json").isRefused("s.json");
  }

  @Test
  void statsGoToStandardOutputOnRequest() throws IOException {
    assertThat(
            tenon("sort ./a.csv --by k -o ./out.csv --stats -")
                .succeeds()
                .changesOnly("out.csv")
                .out())
        .contains("\"succeeded\"");
  }

  @Test
  void onlyThePlainRestOfAPartitioningIsRemovedAndItIsNamed() throws IOException {
    tenon("partition ./r.csv --parts 4 -o ./c.csv").succeeds();
    write("c_4.csv", "other,columns");
    tenon("partition ./a.csv --parts 2 -o ./c.csv --overwrite")
        .succeeds()
        .says("c_2.csv, c_3.csv", "c_4.csv and any higher numbers are left")
        .changesOnly("c_0.csv", "c_1.csv", "c_2.csv", "c_3.csv");

    write("c_2.csv", "k,v / 9,last month's");
    Files.setLastModifiedTime(folder.resolve("c_2.csv"), FileTime.fromMillis(0));
    tenon("partition ./a.csv --parts 2 -o ./c.csv --overwrite").succeeds().changesNothing();
    write("s_1.csv", SORTED);
    tenon("partition ./a.csv --parts 1 -o ./s.csv --overwrite").succeeds().changesOnly("s_0.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c_0.csv", "c_2.csv"})
  void aPartitioningNeverRemovesItsInput(String input) throws IOException {
    tenon("partition ./a.csv --parts 3 -o ./c.csv").succeeds();
    tenon("partition ./" + input + " --parts 2 -o ./c.csv --overwrite").isRefused(input);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "o.json",
        "o.JSONL.gz",
        "o.csv.lzo",
        "o.xlsx.gz",
        "o.csv.gz.gz",
        "o.deflate",
        "o.orc/",
        "o.parquet.gz"
      })
  void aNameThatPromisesAnotherFormatIsRefused(String name) throws IOException {
    tenon("sort ./a.csv --by k -o ./" + name).isRefused(name);
  }

  @Test
  void eachOutputsNameDecidesItsDelimiter() throws IOException {
    write("a.csv", "k,v / 2,b / 1,\"x,y\" / 4,\"t\tu\" / 5");
    tenon(JOIN + "-o ./o.tsv --rejects ./l.csv --right-rejects ./r.TSV --bad-rows ./bad.tsv")
        .succeeds();
    assertThat(text("o.tsv")).isEqualTo("k\tv\tw\n2\tb\tx\n");
    assertThat(text("l.csv")).isEqualTo("k,v\n1,\"x,y\"\n4,\"t\tu\"\n");
    assertThat(text("r.TSV")).isEqualTo("k\tw\n3\ty\n");
    assertThat(text("bad.tsv")).startsWith("file\tline\t").endsWith("\t5\n");

    tenon("sort ./r.csv --by k -o ./s.tsv --out-delimiter ;").succeeds();
    assertThat(text("s.tsv")).startsWith("k;w\n");
  }

  @Test
  void aFolderThatIsNamedLikeAnArchiveHasCompressedParts() throws IOException {
    tenon("sort ./a.csv --by k -o ./out.gz/").succeeds();
    assertThat(list("out.gz")).containsExactly("_SUCCESS", "part-00000.gz");
    tenon("sort ./out.gz --by k").prints(SORTED);
  }

  @Test
  void anOutputThatIsALinkToNothingYetIsWrittenThrough() throws IOException {
    Files.createSymbolicLink(folder.resolve("link.csv"), Path.of("real.csv"));
    tenon("sort ./a.csv --by k -o ./link.csv").succeeds();
    table("real.csv").mustEqual(SORTED);
  }

  @Test
  void aFileInTheWayOfAParentFolderIsKept() throws IOException {
    tenon("sort ./a.csv --by k --overwrite -o ./r.csv/out.csv").stops("r.csv");
  }

  @ParameterizedTest
  @CsvSource({"k, 0", "v:num, 1"})
  void theJobsTemporaryFilesAreAlwaysRemoved(String by, int status) throws IOException {
    write("scratch/other.txt", "precious");

    tenon("sort ./a.csv --temp-dir ./scratch --by " + by).exitsWith(status).changesNothing();
  }
}
