package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Which totals the page's verdict compares, if an input lacks the column of one. */
class ReportOfTotalsTest extends Workspace {
  private String verdictOn(String right, String totals) throws IOException {
    write("l.csv", "k,amount,fee / a,10,1");
    write("r.csv", right);
    tenon("join ./l.csv ./r.csv --on k -o ./o.csv --report ./r.html " + totals).succeeds();
    return new ReportPage(text("r.html")).verdict();
  }

  @Test
  void aTotalOfOneInputDoesNotHideTheGapInAnother() throws IOException {
    assertThat(verdictOn("k,amount / a,7", "--total fee --total amount"))
        .startsWith("Needs attention")
        .endsWith("the matched rows add up to 3 less in 'amount' of r.csv.");
  }

  @Test
  void totalsOfDifferentColumnsAreNotCompared() throws IOException {
    assertThat(verdictOn("k,tax,amount / a,3,10", "--total fee --total amount --total tax"))
        .isEqualTo("Nothing open: Every row of l.csv and r.csv is matched.");
  }
}
