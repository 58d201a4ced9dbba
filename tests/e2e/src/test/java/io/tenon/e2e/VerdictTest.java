package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A verdict never sounds better than the facts. */
final class VerdictTest extends Workspace {
  private ReportPage report(String command, String left, String right) throws IOException {
    write("a.csv", "id,amt / " + left);
    write("b.csv", "id,amt / " + right);
    tenon(command + " ./a.csv ./b.csv --total amt --report ./r.html --overwrite").succeeds();
    return new ReportPage(text("r.html"));
  }

  @Test
  void matchedRowsWithDifferentTotalsNeedAttention() throws IOException {
    ReportPage page =
        report("reconcile --rule id,amt:num~-200..0", "1,100 / 2,200", "1,100 / 2,20");
    assertThat(page.verdict())
        .startsWith("Needs attention")
        .endsWith("but the matched rows add up to 180 less in b.csv.");
    assertThat(page.text()).contains("pairs rows that agree in id and amt (within -200 to 0).");
    assertThat(report("join --on id", "1,5 / 1,7", "1,100").verdict()).startsWith("Nothing open");
  }

  @Test
  void currenciesAreComparedOnlyWithinOneTotal() throws IOException {
    write("l.csv", "id,fee,amt / 1,2 EUR,5 USD");
    write("r.csv", "id,amt,tax / 1,5 USD,1 JPY");
    String summary =
        tenon("join ./l.csv ./r.csv --on id --total fee --total amt --total tax").succeeds().err();
    assertThat(summary).contains("adds up to").doesNotContain("on the left, but");
  }

  @Test
  void totalsThatCannotBeHeldAgainstEachOtherSaySo() throws IOException {
    ReportPage page = report("reconcile --rule id", "1,5 USD", "1,5 JPY");
    assertThat(page.verdict()).startsWith("Needs attention").contains("different currencies");
    assertThat(page.text()).contains("is in USD on the left, but in JPY on the right");
    assertThat(report("reconcile --rule id", "1,5 USD", "1,$5").verdict())
        .startsWith("Nothing open");
    assertThat(report("join --on id", "1,5 / 1,7", "1,100").text())
        .contains("not held against each other");
  }

  @Test
  void aRepeatedRightKeyNeedsAttention() throws IOException {
    assertThat(
            report("join --on id --mode full", "1,1 / 2,2 / 3,3", "1,1 / 2,2 / 2,2 / 4,4")
                .verdict())
        .endsWith("repeated keys added 1 row.");
    assertThat(report("join --on id --match first", "2,2", "2,2 / 2,2").verdict())
        .startsWith("Needs attention")
        .contains("1 row was passed over");
  }

  @Test
  void aDiffThatComparedNothingSaysSo() throws IOException {
    assertThat(report("diff --on id --ignore amt", "1,1", "1,1").verdict())
        .startsWith("Needs attention")
        .contains("no column was compared");
  }

  @Test
  void amountsThatCancelOutOrAreLeftOutAreNamed() throws IOException {
    assertThat(
            report(
                    "reconcile --rule id --left-where amt<9000",
                    "1,5000 / 2,-5000 / 3,70 / 4,9000 / 5,1",
                    "5,1")
                .text())
        .contains(
            "3 of 4 remaining rows",
            "add up to 70 in 'amt', and the largest has 5,000.",
            "with 9,000 in 'amt', did not meet amt<9000");
  }

  @Test
  void badRowsDoNotMakeAnotherKeyTypeLookBetter() throws IOException {
    write("a.csv", "k / x / x / x / x / 1 / 2 / 3");
    write("b.csv", "k / 1 / 2 / 4");
    assertThat(
            tenon("join ./a.csv ./b.csv --on k:num --header 1 --bad-rows ./bad.csv")
                .succeeds()
                .err())
        .contains("4 bad")
        .doesNotContain("would match");
  }
}
