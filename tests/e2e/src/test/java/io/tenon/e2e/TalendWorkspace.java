package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Imports Talend jobs whose files are in the test's folder, and runs them. */
abstract class TalendWorkspace extends Workspace {
  static final String IN = "tFileInputDelimited_1";
  static final String LOOKUP = "tFileInputDelimited_2";
  static final String OUT = "tFileOutputDelimited_1";
  static final String REJECTS = "tFileOutputDelimited_2";
  static final String SORT = "tSortRow_1";
  static final String JOIN = "tJoin_1";
  static final String CRITERIA = "CRITERIA[COLNAME SORT ORDER]=";
  static final String KEY = "JOIN_KEY[INPUT_COLUMN LOOKUP_COLUMN]=";
  static final String MAP = "tMap_1";

  final String path(String setting, String name) {
    return setting + "=\"" + inFolder("./" + name) + "\"";
  }

  final String file(String name) {
    return path("FILENAME", name);
  }

  static String[] with(String first, String... more) {
    return Stream.concat(Stream.of(first), Stream.of(more)).toArray(String[]::new);
  }

  final Result importing(TalendJob job, String options) throws IOException {
    writeText("Nightly_0.1.item", job.xml());
    return tenon("import ./Nightly_0.1.item" + options);
  }

  /** Returns the result of the import. */
  final Result importAndRun(TalendJob job) throws IOException {
    Result imported = importing(job, "").succeeds();
    writeText("job.properties", imported.out());
    tenon("run ./job.properties").succeeds();
    return imported;
  }

  final List<Result> importAndRunSteps(TalendJob job) throws IOException {
    return runSteps(importing(job, " -o ./steps/"));
  }

  /** Runs the commands that an import has printed. */
  final List<Result> runSteps(Result imported) throws IOException {
    List<Result> results = new ArrayList<>();
    for (String command : imported.succeeds().out().strip().split(" &&\n", -1)) {
      results.add(tenon(command.substring("tenon ".length())).succeeds());
    }
    return results;
  }

  /** Compares the whole text. A space in {@code lines} stands for the end of a line. */
  final void assertFileHas(String name, String lines) throws IOException {
    assertThat(text(name)).isEqualTo(lines.isEmpty() ? "" : lines.replace(' ', '\n') + "\n");
  }
}
