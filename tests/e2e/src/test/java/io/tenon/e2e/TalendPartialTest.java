package io.tenon.e2e;

import static io.tenon.e2e.TalendJob.inputTable;
import static io.tenon.e2e.TalendJob.outputTable;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A partial import runs, and says all that it leaves out. */
final class TalendPartialTest extends TalendWorkspace {
  private static final String READER = "tMysqlInput_1";
  private static final String WRITER = "tMysqlOutput_1";

  @Test
  void filesStandInForADatabase() throws IOException {
    String schema = "id:Integer day:Date(dd/MM/yyyy)";
    TalendJob job =
        new TalendJob()
            .node(READER, schema, "PASS=\"hunter2\"")
            .node("tLogRow_1", schema)
            .node(SORT, schema, CRITERIA + "day date asc")
            .node(WRITER, schema, "PASS=\"hunter2\"")
            .node(IN, "k", file("other.csv"))
            .node("tMysqlOutput_2", "k")
            .flow(READER, "tLogRow_1", SORT, WRITER)
            .flow(IN, "tMysqlOutput_2")
            .link(READER, "RUN_IF", IN);
    write("dump.csv", "day,more,id / 2026-01-02T11:00:00,x,1 / 2026-01-02T10:00:00,y,2");
    write("short.csv", "day,more / 2026-02-01,x");
    importing(job, "").fails(READER, WRITER, "--partial imports").changesNothing();

    Result imported = importing(job, " --partial -o ./steps/").succeeds();

    String jobFile = text("steps/01-tSortRow_1.properties");
    assertThat(imported.err()).startsWith("This is only a part");
    assertThat(jobFile).startsWith("# This is only a part").contains("input=${" + READER + "}\n");
    for (String said : List.of(jobFile, imported.err())) {
      assertThat(said)
          .contains(
              "- " + READER, "- " + WRITER, "- tMysqlOutput_2", "- " + IN, "- tLogRow_1", "RUN_IF")
          .contains("id:int, day:date. Write dates in ISO 8601")
          .doesNotContain("hunter2");
    }
    String run = "run ./steps/01-tSortRow_1.properties --param";
    tenon(words(run, READER + "=" + inFolder("./short.csv"))).stops("'id'");
    tenon(words(run, READER + "=" + inFolder("./dump.csv"))).succeeds();
    assertFileHas(
        "steps/" + WRITER + "_input.csv", "id,day 2,2026-01-02T10:00:00 1,2026-01-02T11:00:00");
  }

  @Test
  void aJoinRunsWithoutTheOutputThatNeedsJava() throws IOException {
    write("orders.csv", "1;a;x / 2;z;y");
    write("clients.csv", "a;Anvil");
    TalendJob job =
        new TalendJob()
            .node(IN, "no client unused", file("orders.csv"))
            .node(LOOKUP, "id name", file("clients.csv"))
            .map(
                MAP,
                inputTable("orders"),
                inputTable("clients innerJoin=true", "id=orders.client"),
                outputTable("out", "name=clients.name.toUpperCase()"),
                outputTable("rest rejectInnerJoin=true", "no=orders.no"))
            .node(OUT, "name", file("out.csv"))
            .node(REJECTS, "no", file("rest.csv"))
            .link(IN, "FLOW", MAP, "orders")
            .link(LOOKUP, "LOOKUP", MAP, "clients")
            .link(MAP, "FLOW", OUT, "out")
            .link(MAP, "FLOW", REJECTS, "rest");

    runSteps(importing(job, " --partial -o ./steps/").says("toUpperCase", "- " + OUT));

    assertThat(text("steps/01-tMap_1.properties"))
        .contains("TABLE_COLUMN")
        .doesNotContain("--param");
    assertFileHas(
        "steps/tMap_1_out_input.csv",
        "orders_no,orders_client,clients_id,clients_name 1,a,a,Anvil");
    assertFileHas("rest.csv", "2");
  }

  @Test
  void theStepBeforeAGapComesBeforeTheStepAfterIt() throws IOException {
    TalendJob job =
        new TalendJob()
            .node(IN, "k", file("in.csv"))
            .node("tSortRow_2", "k", CRITERIA + "k alpha asc")
            .node("tUniqRow_1", "k;UNIQUE=k")
            .node(SORT, "k", CRITERIA + "k alpha desc")
            .node(OUT, "k", file("out.csv"))
            .flow(IN, "tSortRow_2", "tUniqRow_1")
            .link("tUniqRow_1", "UNIQUE", SORT)
            .flow(SORT, OUT);

    assertThat(importing(job, " --partial -o ./steps/").succeeds().out())
        .containsSubsequence("01-tSortRow_2", "02-tSortRow_1", "--param tUniqRow_1_UNIQUE=");
  }

  @Test
  void aPathThatOnlyTheRunKnowsHasNoDefault() throws IOException {
    write("in.csv", "b|1 / a|2");
    TalendJob job =
        new TalendJob()
            .context("Default", "target:String=stale.csv")
            .node("tJava_1", "", "CODE=context.target = newName();")
            .node(IN, "k v", "FILENAME=(String) globalMap.get(\"f\")", "FIELDSEPARATOR=\"|\"")
            .node(SORT, "k v", CRITERIA + "k alpha asc")
            .node(OUT, "k v", "FILENAME=context.target")
            .flow(IN, SORT, OUT);

    writeText("job.properties", importing(job, " --partial").succeeds().says("globalMap").out());

    assertThat(text("job.properties")).doesNotContain("stale.csv");
    tenon(
            words(
                "run ./job.properties",
                "--param",
                IN + "=" + inFolder("./in.csv"),
                "--param",
                "target=" + inFolder("./out.csv")))
        .succeeds();
    assertFileHas("out.csv", "a;2 b;1");
  }

  @Test
  void aStandInMustBeTrimmedWhereTalendTrims() throws IOException {
    TalendJob job =
        new TalendJob()
            .node(READER, "k v", "TRIM_COLUMN[SCHEMA_COLUMN TRIM]=k true, v false")
            .node(SORT, "k v", CRITERIA + "k alpha asc")
            .node(OUT, "k v", file("out.csv"))
            .flow(READER, SORT, OUT);

    importing(job, " --partial").succeeds().says("Talend trims 'k', so the file must");
  }

  @Test
  void aStandInsTimesAreMatchedWithTheDatesOfAFile() throws IOException {
    write("dump.csv", "day / 2026-02-01T00:00:00 / 2026-02-01T10:00:00");
    write("days.csv", "01/02/2026;x");
    TalendJob job =
        new TalendJob()
            .node(READER, "day:Date(dd/MM/yyyy)")
            .node(LOOKUP, "day:Date(dd/MM/yyyy) name", file("days.csv"))
            .map(
                MAP,
                inputTable("a"),
                inputTable("b", "day=a.day"),
                outputTable("out", "name=b.name", "day:Date(dd/MM/yyyy)=a.day"))
            .node(OUT, "name day:Date(dd/MM/yyyy)", file("out.csv"))
            .link(READER, "FLOW", MAP, "a")
            .link(LOOKUP, "LOOKUP", MAP, "b")
            .link(MAP, "FLOW", OUT, "out");

    writeText("job.properties", importing(job, " --partial").succeeds().out());
    tenon(words("run ./job.properties --param", READER + "=" + inFolder("./dump.csv"))).succeeds();

    assertThat(text("job.properties")).contains("Tenon leaves it as ISO 8601");
    assertFileHas("out.csv", "x;2026-02-01T00:00:00 ;2026-02-01T10:00:00");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noStepReadsTheFileOfAnOutputThatIsLeftOut(boolean isOrdered) throws IOException {
    TalendJob job =
        new TalendJob()
            .node(IN, "k", file("in.csv"))
            .node(SORT, "k", CRITERIA + "k alpha asc")
            .node(OUT, "k", file("between.csv"), "APPEND=" + isOrdered)
            .node(LOOKUP, "k", file("between.csv"))
            .node("tSortRow_2", "k", CRITERIA + "k alpha desc")
            .node(REJECTS, "k", file("out.csv"))
            .flow(IN, SORT, OUT)
            .flow(LOOKUP, "tSortRow_2", REJECTS);
    if (isOrdered) {
      job.link(IN, "SUBJOB_OK", LOOKUP);
    }

    importing(job, " --partial -o ./steps/").succeeds().says("which this part does not write");

    assertThat(text("steps/02-tSortRow_2.properties")).contains("input=${" + LOOKUP + "}\n");
  }

  @Test
  void aSortWithAnObstacleIsNotSaidToBeMissing() throws IOException {
    TalendJob job =
        new TalendJob()
            .node(IN, "k", file("in.csv"))
            .node(SORT, "k", CRITERIA + "k date asc")
            .node(OUT, "k", file("out.csv"))
            .flow(IN, SORT, OUT);

    importing(job, " --partial").fails("none of its sorts and joins");
  }

  @Test
  void aJobWithoutASortOrJoinHasNoPart() throws IOException {
    TalendJob job =
        new TalendJob().node(READER, "k").node(OUT, "k", file("out.csv")).flow(READER, OUT);

    importing(job, " --partial -o ./steps/").fails(READER, "no sort or join").changesNothing();
  }
}
