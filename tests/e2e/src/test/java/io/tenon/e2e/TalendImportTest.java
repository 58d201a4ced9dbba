package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Imported jobs write the bytes that Talend's components would. */
final class TalendImportTest extends TalendWorkspace {
  private static final String COLUMNS = "LOOKUP_COLS[OUTPUT_COLUMN LOOKUP_COLUMN]=";

  private TalendJob sorting(
      String schema, String criteria, List<String> reading, String... writing) {
    return new TalendJob()
        .node(IN, schema, with(file("in.csv"), reading.toArray(String[]::new)))
        .node(SORT, schema, CRITERIA + criteria)
        .node(OUT, schema, with(file("out.csv"), writing))
        .flow(IN, SORT, OUT);
  }

  private TalendJob joining(String output, String... settings) {
    return new TalendJob()
        .node(IN, "order client note", file("orders.csv"))
        .node(LOOKUP, "id name", file("clients.csv"), "HEADER=1", "FIELDSEPARATOR=\",\"")
        .node(JOIN, output, with(KEY + "client id", settings))
        .link(IN, "FLOW", JOIN)
        .link(LOOKUP, "LOOKUP", JOIN);
  }

  private void writeOrders() throws IOException {
    writeText("orders.csv", "1;b;x\n2;zz;y\n3;;z\n4; a;\n5;\\N;w\n6;a\n");
    writeText("clients.csv", "id,name\nb,Old\na,Anvil\n,Nobody\nb,New\n");
  }

  @Test
  void textSortsAsJavaComparesIt() throws IOException {
    writeText("in.csv", "a;1\n\uFF21;2\n\uD83D\uDE00;3\nZ;4\n;5\n a;6\n\\N;7\n\"q;8\na;9\n");

    importAndRun(
        sorting(
            "k n",
            "k alpha asc, k alpha desc",
            List.of("ENCODING=\"UTF-8\""),
            "ENCODING=\"UTF-8\""));

    assertThat(text("out.csv"))
        .isEqualTo(";5\n a;6\n\"q;8\nZ;4\n\\N;7\na;1\na;9\n\uD83D\uDE00;3\n\uFF21;2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k:Integer                   | num asc    | 10,,9,-1                         | ,-1,9,10
          k:Integer                   | num desc   | 10,,9,-1                         | 10,9,-1,
          k:Integer                   | alpha asc  | ,9,10                            | 10,9,
          k:Boolean                   | num asc    | true,false,                      | ,false,true
          k:Date                      | date desc  | 02-01-2020,,01-02-2020           | 01-02-2020,02-01-2020,
          k:Date(dd/MM/yy)            | date asc   | 01/01/05,01/01/68,01/01/1900     | 01/01/1900,01/01/68,01/01/05
          k:Date(yyyy-MM-dd hh:mm)    | num asc    | 2020-01-01 13:00,2020-01-01 01:00,2020-01-01 12:30 | 2020-01-01 12:30,2020-01-01 01:00,2020-01-01 13:00
          """)
  void eachTypeSortsAsInTalend(String column, String criterion, String values, String sorted)
      throws IOException {
    writeText("in.csv", values.replace(",", ";x\n") + ";x\n");

    importAndRun(sorting(column + " v", "k " + criterion, List.of()));

    assertThat(text("out.csv")).isEqualTo(sorted.replace(",", ";x\n") + ";x\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | 0 | ;/ ;/Total;3/b;/c;3/k;v
          true  | 2 | ;/b;/c;3/k;v
          false | 2 | ;/;/;/ ;/b;/c;3/k;v
          """)
  void headersFootersAndOddRowsFollowTalendsRules(boolean removeEmpty, int footer, String expected)
      throws IOException {
    writeText("in.csv", "\ntitle\nk;v\r\nc;3;more\n\nb\n;\n \n\nTotal;3\n\n");

    importAndRun(
        sorting(
            "k v",
            "k alpha asc",
            List.of("HEADER=2", "FOOTER=" + footer, "REMOVE_EMPTY_ROW=" + removeEmpty)));

    assertThat(text("out.csv")).isEqualTo(expected.replace('/', '\n') + "\n");
  }

  @Test
  void csvOptionsQuoteEveryValueButNoName() throws IOException {
    writeBytes("in.csv", "\"b,1\",\"say \"\"é\"\"\"\r\na,\r\n".getBytes(ISO_8859_1));

    importAndRun(
        sorting(
            "k v",
            "k alpha asc",
            List.of(
                "CSV_OPTION=true",
                "FIELDSEPARATOR=\",,\"",
                "TEXT_ENCLOSURE=\"\"\"",
                "ESCAPE_CHAR=\"\"\""),
            "CSV_OPTION=true",
            "INCLUDEHEADER=true",
            "ESCAPE_CHAR=\"\\\\\"",
            "FIELDSEPARATOR=\"\\t\"",
            "CSVROWSEPARATOR=\"\\r\\n\"",
            "ENCODING=\"UTF-16\""));

    assertThat(bytes("out.csv"))
        .isEqualTo(
            "k\tv\r\n\"a\"\t\"\"\r\n\"b,1\"\t\"say \\\"é\\\"\"\r\n"
                .getBytes(StandardCharsets.UTF_16));
  }

  @Test
  void aSortInPlaceWritesOneHeader() throws IOException {
    write("in.csv", "k;v / b;oui / a;2");

    importAndRun(
        new TalendJob()
            .node(IN, "k v:Boolean", file("in.csv"), "HEADER=1")
            .node(SORT, "k v:Boolean", CRITERIA + "k alpha asc")
            .node(OUT, "k", file("in.csv"), "INCLUDEHEADER=true")
            .flow(IN, SORT, OUT));

    assertThat(text("in.csv")).isEqualTo("k\na\nb\n");
  }

  @Test
  void noStepReplacesAFileThatAnotherStillNeeds() throws IOException {
    TalendJob job =
        joining("order", "USE_INNER_JOIN=true")
            .node(OUT, "order", file("x/../orders.csv"))
            .node("tLogRow_1", "order")
            .flow(JOIN, OUT)
            .link(JOIN, "REJECT", "tLogRow_1");

    importing(job, " -o ./steps/").fails(OUT, IN).changesNothing();
  }

  @Test
  void aWorkbookUnderAnotherNameReplacesNothing() throws IOException {
    writeOrders();
    writeText("out.xlsx", "mine");
    writeText(
        "job.properties",
        importing(
                joining("order")
                    .node("tFileOutputExcel_1", "order", file("out.xls"))
                    .flow(JOIN, "tFileOutputExcel_1"),
                "")
            .succeeds()
            .out());

    tenon("run ./job.properties").isRefused("--overwrite").changesNothing();
  }

  @Test
  void aDynamicColumnKeepsTheNamesOfTheHeader() throws IOException {
    write("in.csv", "id;town;street / 2;Graz;High / 1;Bari;Low");

    importAndRun(
        sorting("n:Integer rest:Dynamic", "n num asc", List.of("HEADER=1"), "INCLUDEHEADER=true"));

    assertThat(text("out.csv")).isEqualTo("n;town;street\n1;Bari;Low\n2;Graz;High\n");
  }

  @Test
  void aDynamicColumnIsASortKey() throws IOException {
    write("in.csv", "id;town;street / 1;Graz;Low / 2;Bari;Low / 3;Graz;High / 4;;Low");

    importAndRun(
        sorting(
            "n:Integer rest:Dynamic", "rest alpha asc", List.of("HEADER=1"), "INCLUDEHEADER=true"));

    assertThat(text("out.csv"))
        .isEqualTo("n;town;street\n4;;Low\n2;Bari;Low\n3;Graz;High\n1;Graz;Low\n");
  }

  @Test
  void aDynamicColumnIsAJoinKey() throws IOException {
    write("stock.csv", "bin;item;size / 1;cap;S / 2;cap;M / 3;ca;pS / 4;hat;");
    write("prices.csv", "price;item;size / 4.50;cap;S / 9.00;hat;");
    String schema = "bin article:Dynamic";

    importAndRun(
        new TalendJob()
            .node(IN, schema, file("stock.csv"), "HEADER=1")
            .node(LOOKUP, "price article:Dynamic", file("prices.csv"), "HEADER=1")
            .node(JOIN, schema, KEY + "article article", "USE_INNER_JOIN=true")
            .node(OUT, schema, file("out.csv"), "INCLUDEHEADER=true")
            .node(REJECTS, schema, file("rejects.csv"), "INCLUDEHEADER=true")
            .flow(IN, JOIN, OUT)
            .link(LOOKUP, "LOOKUP", JOIN)
            .link(JOIN, "REJECT", REJECTS));

    assertThat(text("out.csv")).isEqualTo("bin;item;size\n1;cap;S\n4;hat;\n");
    assertThat(text("rejects.csv")).isEqualTo("bin;item;size\n2;cap;M\n3;ca;pS\n");
  }

  private TalendJob sortingAfter(String... settingsOfOther) {
    return new TalendJob()
        .node(IN, "k", file("in.csv"))
        .node("tUniqRow_1", "k", with("ACTIVATE=false", settingsOfOther))
        .node(SORT, "k", CRITERIA + "k alpha asc")
        .node(OUT, "k", file("out.csv"))
        .flow(IN, "tUniqRow_1")
        .link("tUniqRow_1", "UNIQUE", SORT)
        .flow(SORT, OUT);
  }

  @Test
  void aSwitchedOffComponentPassesItsRowsThrough() throws IOException {
    writeText("in.csv", "b\na\nb\n");

    importAndRun(sortingAfter("DUMMY=true"));

    assertThat(text("out.csv")).isEqualTo("a\nb\nb\n");
    importing(sortingAfter(), "").fails("tUniqRow_1, which is switched off");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "context.getProperty(\"dir\") + \"in.csv\"",
        "((String) context.dir) + \"in.csv\"",
        "(String)context.getProperty(\"dir\") + (\"in\" + '.') + \"csv\" // the input"
      })
  void aContextVariableHasSeveralSpellings(String path) throws IOException {
    writeText("in.csv", "b\na\n");

    importAndRun(
        new TalendJob()
            .context("Default", "dir:String=" + inFolder("./") + "/")
            .node(IN, "k", "FILENAME=" + path)
            .node(OUT, "k", file("out.csv"))
            .flow(IN, OUT));

    assertThat(text("out.csv")).isEqualTo("b\na\n");
  }

  @Test
  void anObstacleShowsTheJavaBetweenLiteralsButNoLiteral() throws IOException {
    String path = "FILENAME=\"hunter2\" + TalendDate.getDate(\"CCYY\") + \".csv\" /* hunter2 */";

    Result result =
        importing(new TalendJob().node(IN, "k", path), "")
            .fails("'\"...\" + TalendDate.getDate(\"...\") + \"...\"'");

    assertThat(result.err()).doesNotContain("hunter2");
  }

  @Test
  void tuningAndQuotingDifferencesAreInTheJobFile() throws IOException {
    TalendJob sort =
        new TalendJob()
            .node(IN, "k", file("in.csv"), "CSV_OPTION=true")
            .node(SORT, "k", CRITERIA + "k alpha asc", "EXTERNAL=true")
            .node(OUT, "k", file("out.csv"))
            .flow(IN, SORT, OUT);
    TalendJob join =
        new TalendJob()
            .node(
                "tFSJoin_1",
                ";INPUT=id;LOOKUP=id",
                KEY + "id id",
                path("INPUT_FILENAME", "l.txt"),
                path("LOOKUP_FILENAME", "r.txt"),
                path("OUTPUT_FILENAME", "out.txt"),
                "USE_HASH_RATIO=true",
                "ASSIGN_PROCESSCHILD_NUM=true");

    assertThat(importing(sort, "").succeeds().out())
        .contains("--temp-dir", "--sort-buffer", "an opening quote", "a closing quote");
    assertThat(importing(join, "").succeeds().out()).contains("--hash-ratio", "--threads");
  }

  @Test
  void aJoinIsLeftTakesTheLastMatchAndFillsColumnsByPosition() throws IOException {
    writeOrders();

    importAndRun(
        joining("number who name extra", "USE_LOOKUP_COLS=true", COLUMNS + "name name")
            .node(OUT, "number who name extra", file("out.csv"), "INCLUDEHEADER=true")
            .flow(JOIN, OUT));

    assertThat(text("out.csv"))
        .isEqualTo(
            "number;who;name;extra\n1;b;New;\n2;zz;;\n3;;Nobody;\n4; a;;\n5;\\N;;\n6;a;Anvil;\n");
  }

  @Test
  void rejectsHaveTheOutputsColumns() throws IOException {
    writeOrders();
    String schema = "order name note";

    importAndRun(
        joining(schema, "USE_INNER_JOIN=true", "USE_LOOKUP_COLS=true", COLUMNS + "name name")
            .node(OUT, schema, file("out.csv"))
            .node(REJECTS, schema, file("rejects.csv"))
            .flow(JOIN, OUT)
            .link(JOIN, "REJECT", REJECTS));

    assertThat(text("out.csv")).isEqualTo("1;New;x\n3;Nobody;z\n6;Anvil;\n");
    assertThat(text("rejects.csv")).isEqualTo("2;;y\n4;;\n5;;w\n");
  }

  @Test
  void matchesGoToExcelAndRejectsToText() throws IOException {
    writeOrders();
    String schema = "order client";

    importAndRun(
            joining(schema, "USE_INNER_JOIN=true", COLUMNS + "client name")
                .node(
                    "tFileOutputExcel_1",
                    schema,
                    file("out.xls"),
                    "SHEETNAME=\"Known\"",
                    "INCLUDEHEADER=true")
                .node(REJECTS, schema, file("rejects.csv"), "INCLUDEHEADER=true")
                .flow(JOIN, "tFileOutputExcel_1")
                .link(JOIN, "REJECT", REJECTS))
        .says("writes .xlsx");

    tenon("sort ./out.xlsx#Known --by order").prints("order,client / 1,b / 3, / 6,a");
    assertThat(text("rejects.csv")).isEqualTo("order;client\n2;zz\n4; a\n5;\\N\n");
  }

  @Test
  void aChainBecomesNumberedSteps() throws IOException {
    writeOrders();
    String schema = "order client name";
    TalendJob job =
        joining(schema, "USE_INNER_JOIN=true", "USE_LOOKUP_COLS=true", COLUMNS + "name name")
            .node(SORT, schema, CRITERIA + "name alpha desc")
            .node(OUT, "name order", file("out.csv"))
            .node("tLogRow_1", schema, "PRINT_HEADER=true")
            .flow(JOIN, SORT, OUT)
            .link(JOIN, "REJECT", "tLogRow_1");
    importing(job, "").isRefused("3 steps", "-o FOLDER/").changesNothing();

    List<Result> steps = importAndRunSteps(job);

    assertThat(list("steps"))
        .contains("01-tJoin_1.properties", "02-tSortRow_1.properties", "03-tJoin_1.properties");
    assertThat(text("out.csv")).isEqualTo("Nobody;3\nNew;1\nAnvil;6\n");
    steps.get(2).printsExactly("order|client|name\n2|zz|\n4| a|\n5|\\N|\n");
    importing(job, " -o ./steps/").isRefused("already").changesNothing();
  }

  @Test
  void subjobsRunInTheOrderOfTheirLinks() throws IOException {
    writeText("first.csv", "1;b\n2;a\n3;b\n");
    TalendJob job =
        sorting("n k", "k alpha asc", List.of())
            .node(LOOKUP, "n k", file("first.csv"))
            .node("tSortRow_2", "n k", CRITERIA + "n alpha desc")
            .node(REJECTS, "n k", file("in.csv"))
            .flow(LOOKUP, "tSortRow_2", REJECTS);
    importing(job, " -o ./steps/").fails(REJECTS, IN, "which comes first").changesNothing();

    importAndRunSteps(job.link(LOOKUP, "SUBJOB_OK", IN));

    assertThat(text("out.csv")).isEqualTo("2;a\n3;b\n1;b\n");
  }

  @Test
  void aRejectLinkOfAnInputTakesItsBadRows() throws IOException {
    writeText("in.csv", "2\nx\n1\n");

    importAndRun(
        sorting("n:Short", "n num asc", List.of())
            .node(REJECTS, "n errorCode errorMessage", file("bad.csv"))
            .link(IN, "REJECT", REJECTS));

    assertThat(text("out.csv")).isEqualTo("1\n2\n");
    assertThat(table("bad.csv").column("record")).containsExactly("x");
  }

  @Test
  void aFileScaleJoinGivesAllPairsWithTheirBytes() throws IOException {
    writeBytes("l.txt", "head\n1|é \n2|b\nend\n".getBytes(ISO_8859_1));
    writeText("r.txt", "x|01\ny|1\n");

    importAndRun(
        new TalendJob()
            .node(
                "tFSJoin_1",
                ";INPUT=id:Integer name;LOOKUP=name id:Integer",
                KEY + "id id",
                "FIELD_SEPARATOR_CHAR='|'",
                "INPUT_HEADER=1",
                "INPUT_FOOTER=1",
                path("INPUT_FILENAME", "l.txt"),
                path("LOOKUP_FILENAME", "r.txt"),
                path("OUTPUT_FILENAME", "out.txt"),
                "USE_REJECT=true",
                path("REJECT_FILENAME", "rejects.txt")));

    assertThat(bytes("out.txt")).isEqualTo("1|é |x|01\n1|é |y|1\n".getBytes(ISO_8859_1));
    assertThat(text("rejects.txt")).isEqualTo("2|b\n");
  }

  @Test
  void aPigJoinMatchesNoNullAndKeepsItsFirstColumns() throws IOException {
    writeText("l.txt", "1\ta\n\tb\n2\tc\n");
    writeText("r.txt", "1;x;more\n1;y\n;z\n");

    importAndRun(
        new TalendJob()
            .node(
                "tPigLoad_1",
                "id:Integer name",
                path("INPUT_FILENAME", "l.txt"),
                "FIELD_SEPARATOR_CHAR=\"\\\\t\"",
                "LOAD=PigStorage")
            .node(
                "tPigJoin_1",
                "a b c d;LOOKUP=key:Integer group other",
                KEY + "id key",
                "JOIN_MODE=left-outer-join",
                "OPTIMIZE=true",
                "USING=replicated",
                path("LOOKUP_FILENAME", "r.txt"),
                "FIELD_SEPARATOR_CHAR_LOOKUP=\";\"")
            .node("tPigFilterColumns_1", "d b")
            .node(
                "tPigStoreResult_1",
                "d b",
                path("OUTPUT_FILENAME", "out"),
                "FIELD_SEPARATOR_CHAR=\",\"")
            .link("tPigLoad_1", "PIGCOMBINE", "tPigJoin_1")
            .link("tPigJoin_1", "PIGCOMBINE", "tPigFilterColumns_1")
            .link("tPigFilterColumns_1", "PIGCOMBINE", "tPigStoreResult_1"));

    assertThat(text("out/part-00000")).isEqualTo("x,a\ny,a\n,b\n,c\n");
  }

  @Test
  void contextVariablesBecomeParametersButPasswordsHaveNoDefault() throws IOException {
    writeText("in.csv", "skip\nb|1\na|2\n");
    TalendJob job =
        new TalendJob()
            .context(
                "Default",
                "dir:Directory=/nowhere",
                "sep:String=;",
                "top:Integer=0",
                "pin:Password=hunter2")
            .context(
                "Test",
                "dir:Directory=\"" + inFolder("./") + "\"",
                "sep:String=|",
                "top:Integer=0",
                "pin:Password=hunter2")
            .node(
                IN,
                "k v",
                "FILENAME=context.dir + \"/in.csv\"",
                "FIELDSEPARATOR=context.sep",
                "HEADER=context.top")
            .node(SORT, "k v", CRITERIA + "k alpha asc")
            .node(OUT, "k v", "FILENAME=context.dir+\"/\"+jobName+\"$\"+context.pin")
            .flow(IN, SORT, OUT);
    importing(job, " --context Prod").isRefused("Prod", "Test");

    String jobFile = importing(job, " --context Test").succeeds().out();
    writeText("job.properties", jobFile);

    assertThat(jobFile).doesNotContain("hunter2");
    tenon("run ./job.properties").isRefused("--param pin");
    tenon("run ./job.properties --param pin=7 --param top=1").succeeds();
    assertThat(text("Nightly$7")).isEqualTo("a;2\nb;1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ftp://user:hunter2@host/in.csv", "wasb://host/in.csv?sv=1&sig=hunter2"})
  void aSecretInAUrlIsLeftOut(String url) throws IOException {
    Result imported =
        importing(
                new TalendJob()
                    .node(IN, "k", "FILENAME=\"" + url + "\"")
                    .node(SORT, "k", CRITERIA + "k alpha asc")
                    .node(OUT, "k", file("out.csv"))
                    .flow(IN, SORT, OUT),
                "")
            .succeeds();

    assertThat(imported.out() + imported.err())
        .contains("input=${" + IN + "}")
        .doesNotContain("hunter2");
  }

  @Test
  void inputsThatTreatBadRowsDifferentlyAreAnObstacle() throws IOException {
    importing(
            new TalendJob()
                .node(IN, "k:Integer", file("a.csv"))
                .node(LOOKUP, "k:Integer", file("b.csv"), "DIE_ON_ERROR=true")
                .node(JOIN, "k:Integer", KEY + "k k")
                .node(OUT, "k:Integer", file("out.csv"))
                .node(REJECTS, "k:Integer", file("bad.csv"))
                .flow(IN, JOIN, OUT)
                .link(LOOKUP, "LOOKUP", JOIN)
                .link(IN, "REJECT", REJECTS),
            "")
        .fails(JOIN + ", links", "DIE_ON_ERROR");
  }

  @Test
  void aPathStaysText() throws IOException {
    writeText("in.csv", "b\na\n");

    importAndRun(
        new TalendJob()
            .node(IN, "k", file("in.csv"))
            .node(SORT, "k", CRITERIA + "k alpha asc")
            .node(OUT, "k", file("it's ${x}}\\\\\\nby=v\\u00e9"))
            .flow(IN, SORT, OUT));

    assertThat(text("it's ${x}}\\\nby=vé")).isEqualTo("a\nb\n");
  }

  @Test
  void differencesAreSaidInTheJobFileAndOnStandardError() throws IOException {
    Result imported =
        importing(sorting("n:Integer! v", "n num asc", List.of("TRIMALL=true")), "").succeeds();

    imported.says("drops a bad row", "trims", "empty 'n'");
    List<String> lines = imported.err().lines().toList();
    assertThat(lines.subList(0, lines.size() - 1))
        .allMatch(line -> imported.out().contains("# - " + line + "\n"));
    assertThat(imported.err())
        .containsSubsequence(
            "drops a bad row", "1 difference in how values are written, and 1 other")
        .doesNotContain("007", "byte-order mark");
    assertThat(imported.out()).containsSubsequence("drops a bad row", "007", "byte-order mark");
  }

  @Test
  void everyObstacleIsListed() throws IOException {
    TalendJob job =
        joining("order:Integer", "USE_LOOKUP_COLS=true", COLUMNS + "gone name")
            .node("tNormalize_1", "k")
            .node(SORT, "k", CRITERIA + "k num asc")
            .node(
                "tFileInputDelimited_3",
                "k",
                "FILENAME=globalMap.get(\"secret\")",
                "HEADER=1+1",
                "LIMIT=5")
            .node("tSortRow_2", "k", CRITERIA + "k num asc")
            .node(OUT, "k", file("out.csv"), "APPEND=true")
            .node("tFSPartitionFile_1", "", "PARTS=3")
            .node("tJava_1", "", "ACTIVATE=false")
            .flow(JOIN, "tNormalize_1", SORT, OUT)
            .flow("tFileInputDelimited_3", "tSortRow_2")
            .link(IN, "RUN_IF", "tFSPartitionFile_1");

    Result result =
        importing(job, " -o ./steps/")
            .fails(
                "tJoin_1, LOOKUP_COLS",
                "tJoin_1, schema",
                "tNormalize_1: 'tNormalize'",
                "tFileInputDelimited_3, FILENAME",
                "tFileInputDelimited_3, HEADER",
                "tFileInputDelimited_3, LIMIT",
                "tSortRow_2, CRITERIA",
                OUT + ", APPEND",
                "PARTS",
                "RUN_IF")
            .changesNothing();

    assertThat(result.out()).isEmpty();

    assertThat(result.err()).doesNotContain("tJava_1", "secret");
  }

  @Test
  void rowsThatGoRoundInACircleAreAnObstacle() throws IOException {
    importing(
            new TalendJob()
                .node(SORT, "k", CRITERIA + "k alpha asc")
                .node("tSortRow_2", "k", CRITERIA + "k alpha asc")
                .flow(SORT, "tSortRow_2", SORT),
            "")
        .fails("come back");
  }

  @Test
  void noEntityIsResolved() throws IOException {
    writeText("private.txt", "swordfish");
    String prologue =
        "<!DOCTYPE x [<!ENTITY e SYSTEM \"file://" + inFolder("./private.txt") + "\">]>";
    writeText("j.item", prologue + "<ProcessType>&e;</ProcessType>");
    writeText("s.xml", prologue + "<schema>&e;</schema>");

    assertThat(tenon("import ./j.item").fails("DOCTYPE").err()).doesNotContain("swordfish");
    assertThat(
            tenon(words("sort ./private.txt --by 1 --schema", "@" + inFolder("./s.xml")))
                .isRefused("DOCTYPE")
                .err())
        .doesNotContain("swordfish");
  }
}
