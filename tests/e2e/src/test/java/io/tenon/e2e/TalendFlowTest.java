package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The components around a join pass on the rows that Talend's would. */
final class TalendFlowTest extends TalendWorkspace {
  private static final String FILTER = "tFilterRow_1";
  private static final String SCHEMA = "id k n:Integer";
  private static final String CONDITIONS = "CONDITIONS[INPUT_COLUMN OPERATOR RVALUE]=";

  private void assertSplits(String passing, String rejected, String... settings)
      throws IOException {
    write("in.csv", "1;a;5 / 2;;10 / 3;b; / 4;b ;7 / 5;B;-1");

    importAndRunSteps(
        new TalendJob()
            .node(IN, SCHEMA, file("in.csv"))
            .node(FILTER, SCHEMA + ";REJECT=" + SCHEMA + " errorMessage", settings)
            .node(OUT, "id", file("out.csv"))
            .node(REJECTS, "id", file("rejects.csv"))
            .flow(IN, FILTER)
            .link(FILTER, "FILTER", OUT)
            .link(FILTER, "REJECT", REJECTS));

    assertFileHas("out.csv", passing);
    assertFileHas("rejects.csv", rejected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          &&; k == "b"            ; 3         ; 1 2 4 5
          &&; k != "b"            ; 1 2 4 5   ; 3
          &&; k < "a"             ; 2 5       ; 1 3 4
          &&; k != ""             ; 1 3 4 5   ; 2
          &&; k != null           ; 1 2 3 4 5 ; ''
          &&; n != 5              ; 2 4 5     ; 1 3
          &&; n == null           ; 3         ; 1 2 4 5
          &&; n >= "7", k > "a"   ; 4         ; 1 2 3 5
          ||; n < 0, k == "a"     ; 1 5       ; 2 3 4
          """)
  void aFilterSplitsRowsAsJavaComparesThem(
      String logic, String conditions, String passing, String rejected) throws IOException {
    assertSplits(passing, rejected, "LOGICAL_OP=" + logic, CONDITIONS + conditions);
  }

  @Test
  void anAdvancedConditionMayNestItsComparisons() throws IOException {
    assertSplits(
        "1 3 4",
        "2 5",
        "USE_ADVANCED=true",
        "ADVANCED_COND=// why\n!input_row.k.isEmpty() && (Relational.ISNULL(row.n) || 0 < row.n)");
  }

  @Test
  void aConditionStaysTextAndKnowsTheDecimalMark() throws IOException {
    writeText("in.csv", "a\"${x}<=;1,5\na\"${x}<=;2,5\nb;2,5\n");
    String schema = "k n:BigDecimal";

    importAndRun(
        new TalendJob()
            .node(
                IN,
                schema,
                file("in.csv"),
                "ADVANCED_SEPARATOR=true",
                "DECIMAL_SEPARATOR=','",
                "THOUSANDS_SEPARATOR='.'")
            .node(FILTER, schema, CONDITIONS + "k == \"a\\\"${x}<=\", n > 1.500")
            .node(OUT, schema, file("out.csv"))
            .flow(IN, FILTER)
            .link(FILTER, "FILTER", OUT));

    assertFileHas("out.csv", "a\"${x}<=;2,5");
  }

  @Test
  void aFilterLosesNoBadRowOfItsInput() throws IOException {
    write("in.csv", "1;true;01-02-2026 / x;false;01-02-2026 / 3;false;01-02-2026 / 4;true;");
    String schema = "n:Integer on:Boolean day:Date";

    importAndRunSteps(
        new TalendJob()
            .node(IN, schema, file("in.csv"))
            .node(FILTER, schema, CONDITIONS + "on == true, day != null")
            .node(OUT, "n:Integer", file("out.csv"))
            .node(REJECTS, "errorMessage", file("bad.csv"))
            .flow(IN, FILTER)
            .link(FILTER, "FILTER", OUT)
            .link(IN, "REJECT", REJECTS));

    assertFileHas("out.csv", "1");
    assertThat(table("bad.csv").column("record")).containsExactly("x;false;01-02-2026");
  }

  @Test
  void aFunctionOfAFilterIsAnObstacle() throws IOException {
    importing(
            new TalendJob()
                .node(IN, "k", file("in.csv"))
                .node(
                    FILTER,
                    "k",
                    "CONDITIONS[INPUT_COLUMN FUNCTION OPERATOR RVALUE]=k $source.length() > 2")
                .flow(IN, FILTER),
            "")
        .fails(FILTER + ", CONDITIONS", "k.length()");
  }

  @ParameterizedTest
  @CsvSource({"k v, ';', 1", "x y z, '|', 3"})
  void unitedInputsFollowEachOtherByPosition(String schema, String delimiter, int steps)
      throws IOException {
    write("a.csv", "head / a;1");
    write("b.csv", "head / b;2;more".replace(";", delimiter));

    List<Result> results =
        importAndRunSteps(
            new TalendJob()
                .node(IN, "k v", file("a.csv"), "HEADER=1")
                .node(
                    LOOKUP,
                    schema,
                    file("b.csv"),
                    "HEADER=1",
                    "FIELDSEPARATOR=\"" + delimiter + "\"")
                .node("tUnite_1", "k v")
                .node(OUT, "k v", file("out.csv"))
                .merge(IN, 2, "tUnite_1")
                .merge(LOOKUP, 1, "tUnite_1")
                .flow("tUnite_1", OUT));

    assertFileHas("out.csv", "b;2 a;1");
    assertThat(results).hasSize(steps);
  }

  @Test
  void eachReplicaGetsEveryRowByPositionAndColumnsAreFilteredByName() throws IOException {
    write("in.csv", "b;1 / a;2");

    importAndRunSteps(
        new TalendJob()
            .node(IN, "v k", file("in.csv"))
            .node("tReplicate_1", "k v")
            .node(SORT, "k v", CRITERIA + "k alpha asc")
            .node("tFilterColumns_1", "v new")
            .node(OUT, "k v", file("out.csv"))
            .node(REJECTS, "v new", file("copy.csv"))
            .flow(IN, "tReplicate_1", SORT, OUT)
            .flow("tReplicate_1", "tFilterColumns_1", REJECTS));

    assertFileHas("out.csv", "a;2 b;1");
    assertFileHas("copy.csv", "1; 2;");
  }

  private TalendJob readingSheets(String... settings) {
    return new TalendJob()
        .node("tFileInputExcel_1", "k n:Integer", with(file("book.xlsx"), settings))
        .node(FILTER, "k n:Integer", CONDITIONS + "k != \"x\"")
        .node(OUT, "k n:Integer", file("out.csv"))
        .flow("tFileInputExcel_1", FILTER)
        .link(FILTER, "FILTER", OUT);
  }

  @Test
  void sheetsAreReadByPositionAndAnEmptyCellIsNull() throws IOException {
    write("l.csv", "a,b,c / p,1,z / ,2,z / x,3,z / q,4,z / Total,10,z");
    write("r.csv", "a / p / x");
    tenon(
            "join ./l.csv ./r.csv --on a --footer 0 --keep-order -o ./book.xlsx#One --rejects"
                + " ./book.xlsx#Two")
        .succeeds();

    importAndRun(
        readingSheets(
            "VERSION_2007=true",
            "HEADER=1",
            "FOOTER=1",
            "AFFECT_EACH_SHEET=true",
            "TRIMALL=false",
            "SHEETLIST[SHEETNAME]=\"Two\", \"One\""));

    assertFileHas("out.csv", "q;4 p;1");
  }

  @Test
  void whatTenonCannotReadInAWorkbookIsAnObstacle() throws IOException {
    importing(
            readingSheets(
                "FIRST_COLUMN=2", "LAST_COLUMN=1", "HEADER=1", "SHEETLIST[SHEETNAME]=0, \"B\""),
            "")
        .fails("VERSION_2007", "FIRST_COLUMN", "LAST_COLUMN", "SHEETLIST", "AFFECT_EACH_SHEET");
  }
}
