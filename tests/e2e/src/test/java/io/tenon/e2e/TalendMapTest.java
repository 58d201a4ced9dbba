package io.tenon.e2e;

import static io.tenon.e2e.TalendJob.inputTable;
import static io.tenon.e2e.TalendJob.outputTable;
import static io.tenon.e2e.TalendJob.variables;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An imported tMap writes the bytes that Talend's would. */
final class TalendMapTest extends TalendWorkspace {
  private static final String CITIES = "tFileInputDelimited_3";
  private static final String THIRD_OUT = "tFileOutputDelimited_3";
  private static final String CLIENT_KEY = "id=orders.client";

  @BeforeEach
  void writeInputs() throws IOException {
    write("orders.csv", "1;b;5 / 2;zz;7 / 3;;9 / 4;a; / 5;c;20");
    write("clients.csv", "b;Old;LS / a;Anvil;XX / ;Nobody;ZH / b;New;ZH / c;Cask;LS");
    write("cities.csv", "ZH;Zug / LS;Leeds / ;Nowhere / ZH;Zurich");
  }

  /** Links the tables orders and clients. */
  private TalendJob mapping(TalendJob.Table... tables) {
    return new TalendJob()
        .node(IN, "no:Integer client sum:Integer", file("orders.csv"))
        .node(LOOKUP, "id name zip", file("clients.csv"))
        .map(MAP, tables)
        .link(IN, "FLOW", MAP, "orders")
        .link(LOOKUP, "LOOKUP", MAP, "clients");
  }

  private TalendJob withCities(TalendJob job) {
    return job.node(CITIES, "zip city", file("cities.csv")).link(CITIES, "LOOKUP", MAP, "cities");
  }

  /** Sends the output tables out, rest and third to files of those names. */
  private TalendJob writing(TalendJob job, String... schemas) {
    for (int i = 0; i < schemas.length; i++) {
      String table = List.of("out", "rest", "third").get(i);
      String writer = List.of(OUT, REJECTS, THIRD_OUT).get(i);
      job.node(writer, schemas[i], file(table + ".csv")).link(MAP, "FLOW", writer, table);
    }
    return job;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UNIQUE_MATCH | false | 1;New 2; 3;Nobody 4;Anvil 5;Cask
          UNIQUE_MATCH | true  | 1;New 3;Nobody 4;Anvil 5;Cask
          FIRST_MATCH  | false | 1;Old 2; 3;Nobody 4;Anvil 5;Cask
          ALL_MATCHES  | false | 1;Old 1;New 2; 3;Nobody 4;Anvil 5;Cask
          ALL_MATCHES  | true  | 1;Old 1;New 3;Nobody 4;Anvil 5;Cask
          """)
  void eachMatchModelChoosesTalendsRows(String model, boolean isInner, String rows)
      throws IOException {
    importAndRun(
        writing(
            mapping(
                inputTable("orders"),
                inputTable("clients matchingMode=" + model + " innerJoin=" + isInner, CLIENT_KEY),
                outputTable("out", "no:Integer=orders.no", "who=clients.name")),
            "no:Integer who"));

    assertFileHas("out.csv", rows);
  }

  @Test
  void aLookupWithoutKeysGivesAllItsRowsToEachRow() throws IOException {
    importAndRun(
        writing(
            mapping(
                inputTable("orders", "?orders.no <= 2"),
                inputTable("clients matchingMode=ALL_ROWS"),
                outputTable("out", "no:Integer=orders.no", "zip=clients.zip")),
            "no:Integer zip"));

    assertFileHas("out.csv", "1;LS 1;XX 1;ZH 1;ZH 1;LS 2;LS 2;XX 2;ZH 2;ZH 2;LS");
  }

  @Test
  void aLiteralKeyAndRejectsTakeOneStep() throws IOException {
    importAndRun(
        writing(
            mapping(
                inputTable("orders"),
                inputTable("clients innerJoin=true", CLIENT_KEY, "zip=\"LS\""),
                outputTable("out", "no:Integer=orders.no", "name=clients.name"),
                outputTable(
                    "rest rejectInnerJoin=true", "name=clients.name", "no:Integer=orders.no")),
            "no:Integer name",
            "name no:Integer"));

    assertFileHas("out.csv", "1;Old 5;Cask");
    assertFileHas("rest.csv", ";2 ;3 ;4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | 1;Old;Leeds 1;New;Zug 1;New;Zurich 3;Nobody;Zug 3;Nobody;Zurich 5;Cask;Leeds          | 2;; 4;Anvil;
          false | 1;Old;Leeds 1;New;Zug 1;New;Zurich 3;Nobody;Zug 3;Nobody;Zurich 4;Anvil; 5;Cask;Leeds | 2;;
          """)
  void theRejectsOfChainedLookupsKeepTheirOrderAndMatchNothingMore(
      boolean secondIsInner, String matched, String rejected) throws IOException {
    String[] columns = {"no:Integer=orders.no", "name=clients.name", "city=cities.city"};
    String all = " matchingMode=ALL_MATCHES innerJoin=";
    TalendJob job =
        mapping(
            inputTable("orders"),
            inputTable("clients" + all + true, CLIENT_KEY),
            inputTable("cities" + all + secondIsInner, "zip=clients.zip"),
            outputTable("out", columns),
            outputTable("rest rejectInnerJoin=true", columns));

    importAndRunSteps(writing(withCities(job), "no:Integer name city", "no:Integer name city"));

    assertFileHas("out.csv", matched);
    assertFileHas("rest.csv", rejected);
  }

  @Test
  void aRowGoesToEachOutputThatTakesItAndElseToTheReject() throws IOException {
    TalendJob job =
        mapping(
            inputTable("orders"),
            inputTable("clients innerJoin=true", CLIENT_KEY),
            outputTable("out", "?orders.sum != null && orders.sum > 5", "no:Integer=orders.no"),
            outputTable("rest", "?\"ZH\".equals(clients.zip)", "no:Integer=orders.no"),
            outputTable("third reject=true", "no:Integer=orders.no"));

    importAndRunSteps(writing(job, "no:Integer", "no:Integer", "no:Integer"));

    assertFileHas("out.csv", "3 5");
    assertFileHas("rest.csv", "1 3");
    assertFileHas("third.csv", "4");
  }

  @Test
  void oneOutputCanCatchBothKindsOfReject() throws IOException {
    TalendJob job =
        mapping(
            inputTable("orders"),
            inputTable("clients innerJoin=true", CLIENT_KEY),
            outputTable("out", "?clients.zip.equals(\"ZH\")", "no:Integer=orders.no"),
            outputTable(
                "rest reject=true rejectInnerJoin=true",
                "no:Integer=orders.no",
                "name=clients.name"));

    importAndRunSteps(writing(job, "no:Integer", "no:Integer name"));

    assertFileHas("out.csv", "1 3");
    assertFileHas("rest.csv", "2; 4;Anvil 5;Cask");
  }

  @Test
  void aRejectIsEmptyBesideAnOutputWithoutAFilter() throws IOException {
    TalendJob job =
        mapping(
            inputTable("orders"),
            inputTable("clients innerJoin=true", CLIENT_KEY, "?clients.zip.equals(\"LS\")"),
            outputTable("out", "no:Integer=orders.no"),
            outputTable("rest reject=true", "no:Integer=orders.no"));

    importAndRunSteps(writing(job, "no:Integer", "no:Integer"));

    // Order 1 fails the lookup's filter with its last match, though its first would pass.
    assertFileHas("out.csv", "5");
    assertThat(text("rest.csv")).isEmpty();
  }

  @Test
  void constantsAndVariablesStayText() throws IOException {
    TalendJob job =
        mapping(
                inputTable("orders", "?orders.no < 3"),
                inputTable("clients", CLIENT_KEY),
                variables("who=clients.name", "same=Var.who"),
                outputTable(
                    "out",
                    "tag=\"a,\\\"${b}\\\"\" + context.site",
                    "who=Var.same",
                    "rate:Double=2",
                    "blank=\"\"",
                    "none"))
            .context("Default", "site:String=!");

    importAndRunSteps(writing(job, "tag who rate:Double blank none"));

    assertFileHas("out.csv", "a,\"${b}\"!;New;2.0;; a,\"${b}\"!;;2.0;;");
  }

  @Test
  void aFloatConstantHasJavasValue() throws IOException {
    TalendJob job =
        mapping(
            inputTable("orders", "?orders.no == 1"),
            inputTable("clients", CLIENT_KEY),
            outputTable("out", "wide:Double=0.1f", "narrow:Float=0.1f"));

    importAndRunSteps(writing(job, "wide:Double narrow:Float"));

    assertFileHas("out.csv", "0.10000000149011612;0.1");
  }

  @ParameterizedTest
  @CsvSource({
    "context.url",
    "\"jdbc:oracle:thin:scott/hunter2@db:1521:x\"",
    "\"scott/hunter2@db\""
  })
  void anOracleLoginIsNotCopied(String constant) throws IOException {
    TalendJob job =
        mapping(
                inputTable("orders"),
                inputTable("clients", CLIENT_KEY),
                outputTable("out", "url=" + constant))
            .context("Default", "url:String=jdbc:oracle:thin:scott/hunter2@db:1521:x");

    Result result = importing(writing(job, "url"), " -o ./steps/").fails("out.url", "a secret");

    assertThat(result.err()).doesNotContain("hunter2");
  }

  @Test
  void aLookupsBadRowsAreWrittenIfAnEarlierStepHasThoseOfTheMainInput() throws IOException {
    write("main.csv", "1 / badMain");
    write("lookup.csv", "1 / badLookup");
    TalendJob job =
        new TalendJob()
            .node(IN, "k:Integer", file("main.csv"))
            .node(LOOKUP, "k:Integer", file("lookup.csv"))
            .node(OUT, "k:Integer", file("copy.csv"))
            .map(
                MAP, inputTable("a"), inputTable("b", "k=a.k"), outputTable("out", "k:Integer=b.k"))
            .node(REJECTS, "k:Integer", file("out.csv"))
            .node(THIRD_OUT, "k", file("bad-main.csv"))
            .node("tFileOutputDelimited_4", "k", file("bad-lookup.csv"))
            .flow(IN, OUT)
            .link(OUT, "FLOW", MAP, "a")
            .link(LOOKUP, "LOOKUP", MAP, "b")
            .link(MAP, "FLOW", REJECTS, "out")
            .link(IN, "REJECT", THIRD_OUT)
            .link(LOOKUP, "REJECT", "tFileOutputDelimited_4");

    importAndRunSteps(job);

    assertThat(text("bad-main.csv")).contains("badMain");
    assertThat(text("bad-lookup.csv")).contains("badLookup");
  }

  @Test
  void utf16FromTheContextIsBigEndian() throws IOException {
    TalendJob job =
        mapping(
                inputTable("orders"),
                inputTable("clients", CLIENT_KEY),
                outputTable("out", "name=clients.name"))
            .context("Default", "code:String=UTF-16")
            .node(OUT, "name", file("out.csv"), "ENCODING=context.code")
            .link(MAP, "FLOW", OUT, "out");

    assertThat(importAndRun(job).says("ENCODING keeps the value").out())
        .contains("out-encoding=UTF-16BE\n");
  }

  @Test
  void javaAndSecretsAreObstaclesThatNameTheirColumn() throws IOException {
    TalendJob job =
        mapping(
            inputTable("orders"),
            inputTable("clients lookupMode=RELOAD", "id=orders.client.trim()", "?orders.no == 1"),
            outputTable(
                "out",
                "?orders.client == \"b\"",
                "name=clients.name + \"hunter2\"",
                "password=\"hunter2\"",
                "no=orders.no"));

    Result result =
        importing(writing(job, "name password no"), "")
            .fails(
                "tMap_1, clients.lookupMode",
                "tMap_1, clients.id: only Java can evaluate 'orders.client.trim()'",
                "tMap_1, clients.filter",
                "tMap_1, out.filter",
                "tMap_1, out.name: only Java can evaluate 'clients.name + \"...\"'",
                "tMap_1, out.password",
                "tMap_1, out.no");

    assertThat(result.err()).doesNotContain("hunter2");
  }
}
