package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Tenon;
import io.tenon.spec.InputSpec;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.SortSpec;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The report is an output like the others, and gives away nothing that they would not. */
final class ReportPublishingTest extends Workspace {
  private static final String JOIN = "join ./l.csv ./r.csv --on k -o ./o.csv ";

  /** The local disk under URLs that may name a user. */
  public static final class Store extends RawLocalFileSystem {
    private URI root = URI.create("store:///");

    @Override
    public void initialize(URI uri, Configuration conf) throws IOException {
      super.initialize(uri, conf);
      root = uri.resolve("/");
    }

    @Override
    public URI getUri() {
      return root == null ? URI.create("store:///") : root;
    }

    @Override
    protected void checkPath(Path path) {}

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      status.setPath(makeQualified(path));
      return status;
    }
  }

  @BeforeEach
  void writeInputs() throws IOException {
    write("l.csv", "k,v / 1,a / 2,confidential");
    write("r.csv", "k,w / 1,b");
  }

  @Test
  void itFollowsTheRulesOfOutputs() throws IOException {
    tenon(JOIN + "--report ./out/r.html")
        .succeeds()
        .says("wrote the report to")
        .changesOnly("o.csv", "out", "out/r.html");

    tenon("sort ./l.csv --by k --report ./out/r.html").isRefused("r.html already exists");
    tenon("sort ./l.csv --by k --report ./out/r.html --overwrite")
        .succeeds()
        .changesOnly("out/r.html");
    tenon("sort ./l.csv --by k -o ./new/ --report ./new/r.html").isRefused("overlap");
    tenon("sort ./l.csv --by k --report ./s.html --stats ./s.html").isRefused("overlap");
    tenon("sort ./l.csv --by k --report ./r.csv --overwrite").isRefused("ends in .html");
    tenon("sort ./l.csv --by k --report ./r.html --explain").succeeds().changesNothing();
    Files.createDirectory(folder.resolve("folder.html"));
    tenon("sort ./l.csv --by k --report ./folder.html --overwrite").isRefused("is a folder");
  }

  @Test
  void itNeverReplacesAnInput() throws IOException {
    write("in.html", "k,v / 1,a");
    Files.createSymbolicLink(folder.resolve("link.html"), folder.resolve("l.csv"));

    tenon("sort ./in.html --by k -o ./o.csv --report ./in.html --overwrite")
        .isRefused("would replace the input");
    tenon(JOIN + "--report ./link.html --overwrite").isRefused("would replace the input");
  }

  @Test
  void aFailedJobLeavesTheEarlierOne() throws IOException {
    tenon(JOIN + "--report ./r.html").succeeds();
    write("l.csv", "k,v / 1,a / 2,b,c / 3,d");

    tenon(JOIN + "--report ./r.html --overwrite").fails("line 3");
  }

  @Test
  void itIsEvidenceOfABreach() throws IOException {
    tenon(
            "join ./l.csv ./r.csv --on k -o ./o.xlsx#A --rejects ./o.xlsx#B --max-unmatched 0"
                + " --report ./r.html")
        .exitsWith(3)
        .changesOnly("r.html");

    ReportPage page = new ReportPage(text("r.html"));
    assertThat(page.verdict())
        .isEqualTo("Failed: l.csv and r.csv failed a check, so the result was not written.");
    assertThat(page.text())
        .contains(
            "--max-unmatched 0 is breached by 1",
            "o.xlsx#B: not written",
            "was held back",
            "confidential");

    tenon(
            "diff ./l.csv ./r.csv --on k --compare v=w -o ./d.csv --max-unmatched 0 --report"
                + " ./d.html")
        .exitsWith(3)
        .changesOnly("d.csv", "d.html");
    assertThat(new ReportPage(text("d.html")).verdict())
        .isEqualTo("Failed: l.csv and r.csv failed a check.");
  }

  @Test
  void itsSamplesStayOutOfTheStatistics() throws IOException {
    write("r.csv", "k,w / 1,b / 2,c / 3,confidential");

    tenon(JOIN + "--stats ./stats.json --report ./r.html").succeeds();

    assertThat(text("r.html")).contains("confidential");
    assertThat(text("stats.json")).doesNotContain("confidential", "r.html");
  }

  @Test
  void theExamplesOfADiffStayOutOfTheStatistics() throws IOException {
    write("r.csv", "k,v / 1,a / 2,changed");

    tenon("diff ./l.csv ./r.csv --on k -o ./o.csv --stats ./stats.json").succeeds();

    assertThat(text("stats.json"))
        .contains("\"column\": \"v\"")
        .doesNotContain("examples", "confidential");
  }

  @Test
  void noSecretOfAUrlOrAPropertyAppears() throws IOException {
    String store = "store://reader:hunter2@bucket" + folder;
    write(
        "l.csv",
        "k,v / 1,a / 2,https://me:hunter3@host/x?token=hunter4 / 3,ftp://me:hunter5"
            + "5".repeat(300)
            + "@host / 4");
    Files.copy(folder.resolve("r.csv"), folder.resolve("r.csv?sig=hunter6"));

    tenon(
            "join %1$s/l.csv %1$s/r.csv?sig=hunter6 --on k -o ./o.xlsx#A --rejects ./o.xlsx#B --bad-rows %1$s/bad.csv --report %1$s/r.html -Dfs.store.key=hunter7 -D fs.store.impl=%2$s"
                .formatted(store, Store.class.getName()))
        .succeeds();

    String summary = new String(Zips.read(bytes("o.xlsx")).get("xl/worksheets/sheet3.xml"), UTF_8);
    for (String shown : List.of(text("r.html"), summary)) {
      assertThat(shown)
          .doesNotContain("hunter", "reader", Store.class.getSimpleName())
          .contains(
              "store://...@bucket", "r.csv?...", "-D fs.store.key=...", "https://...@host/x?...");
    }
  }

  @Test
  void aJobFileKeepsIt() throws IOException {
    writeText(
        "job.properties",
        tenon(JOIN + "--report ./r.html --emit job").succeeds().changesNothing().out());

    tenon("run ./job.properties").succeeds().changesOnly("o.csv", "r.html");

    assertThat(new ReportPage(text("r.html")).text()).contains("tenon join", "--on k");
    assertThat(tenon(JOIN + "--report ./r.html --emit oozie").out())
        .contains(inFolder("--report=./r.html"));
    tenon(JOIN + "--report ./r.html --emit pig").isRefused("--report");
  }

  @Test
  void fromJavaItShowsTheCommandThatWouldDoTheSame() throws IOException {
    Tenon.run(
        SortSpec.builder(InputSpec.of(inFolder("./l.csv")))
            .by("k:desc")
            .output(OutputSpec.builder(inFolder("./o.csv")).report(inFolder("./r.html")).build())
            .build());

    assertThat(new ReportPage(text("r.html")).text()).contains("tenon sort", "--by k:desc");
  }
}
