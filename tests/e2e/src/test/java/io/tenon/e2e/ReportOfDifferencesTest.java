package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.accounts.Audit;
import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.accounts.RunReport;
import io.tenon.output.page.Page;
import io.tenon.report.Differences;
import io.tenon.report.Differences.Changes;
import io.tenon.report.Differences.Example;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.InputSpec;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How the page shows what a diff has found, for findings that are given. */
class ReportOfDifferencesTest {
  private static ReportPage pageOf(long changed, long same, long tolerated, List<Changes> columns)
      throws IOException {
    long pairs = changed + same + tolerated;
    RowCounts rows = new RowCounts().add(RowCounter.READ, pairs).add(RowCounter.USED, pairs);
    Audit.Source source = new Audit.Source(1, 100, "");
    Audit audit =
        new Audit(
            DiffSpec.builder(InputSpec.of("old.csv"), InputSpec.of("new.csv")).on("k").build(),
            List.of("tenon diff"),
            "1",
            Instant.EPOCH,
            List.of(source, source),
            List.of(),
            Map.of(),
            List.of());
    RunReport report =
        new RunReport(
            null,
            Stream.of("old", "new")
                .map(
                    name ->
                        new InputAccount(name, name + ".csv", "", true, rows, List.of(), List.of()))
                .toList(),
            List.of(),
            List.of(
                new Differences(
                    changed, 0, 0, same, tolerated, columns, List.of(), List.of(), List.of())),
            List.of(),
            List.of(),
            List.of(),
            new RunReport.Effort(List.of(), 0, 0, List.of()),
            audit);
    return new ReportPage(Page.of(report)).addsUp();
  }

  @Test
  void columnsAreRankedWithTheirValuesSideBySide() throws IOException {
    ReportPage page =
        pageOf(
            3,
            10,
            4,
            List.of(
                new Changes("same", 0, 0, List.of()),
                new Changes("rounded", 0, 4, List.of()),
                new Changes("name", 1, 0, List.of(new Example("7", "Ash\u200B", ""))),
                new Changes(
                    "<b>note", 2, 1, List.of(new Example("<i>", "<script>", "<img src=x>")))));

    assertThat(page.table("How the rows in both inputs compare"))
        .endsWith("The same|10", "Within a tolerance|4", "Changed|3", "In both inputs|17");
    assertThat(page.table("Columns with the most changes"))
        .endsWith("<b>note|2|1", "name|1|0", "rounded|0|4", "All columns|3|5");
    assertThat(page.table("Examples of changed values"))
        .containsExactly(
            "Column|Key|old.csv|new.csv", "<b>note|<i>|<script>|<img src=x>", "name|7|Ash\\u200b|");
    assertThat(page.html()).doesNotContain("<script", "<img", "<b>", "<i>");
  }

  @Test
  void theVerdictSaysWhatWasTolerated() throws IOException {
    assertThat(pageOf(0, 10, 4, List.of(new Changes("v", 0, 4, List.of()))).verdict())
        .isEqualTo(
            "Nothing open: old.csv and new.csv agree on 14 rows, 4 of them only within a"
                + " tolerance.");
  }

  @Test
  void manyColumnsWithLongValuesStayBounded() throws IOException {
    List<Example> examples = List.of(new Example("1", "x".repeat(1 << 20), "y"));

    ReportPage page =
        pageOf(
            200,
            0,
            0,
            IntStream.rangeClosed(1, 200)
                .mapToObj(rows -> new Changes("c" + rows, rows, 0, examples))
                .toList());

    assertThat(page.table("Columns with the most changes"))
        .startsWith("Column|Changed values", "c200|200")
        .endsWith("175 other columns|15,400", "All columns|20,100");
    assertThat(page.html()).hasSizeLessThan(30_000);
  }
}
