package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Tenon;
import io.tenon.report.Reconciliation;
import io.tenon.spec.InputSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.ReconcileSpec;
import java.io.IOException;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ReconcileTest extends Workspace {
  private static final String RECONCILE = "reconcile ./l.csv ./r.csv ";
  private static final String MONTH_END =
      RECONCILE
          + "--right-derive 'ref=extract(Zweck,\"I-\\d+\")' --right-derive paid=minus(Haben,Soll)"
          + " --rule 'invoice=ref,amount=paid:num as exact' --rule"
          + " 'invoice=ref,amount=paid:num~-2.50..0 as fee' --rule"
          + " 'client=Name:nocase,amount=paid:num,due=Tag:date~0..3d as window' --rule"
          + " 'batch=Zweck,amount=paid:sum as batch' --total amount=paid ";

  private void writeMonthEnd() throws IOException {
    write(
        "l.csv",
        "invoice,client,batch,amount,due / I-1,Ash,,100.00,2026-03-02 / I-2,Elm,,250.00,2026-03-03"
            + " / I-3,Oak,,75.50,2026-03-10 / I-4,Yew,B-7,40.00,2026-03-11 /"
            + " I-5,Yew,B-7,60.00,2026-03-12 / I-6,Fir,,999.99,2026-03-13");
    write(
        "r.csv",
        "Tag;Name;Zweck;Soll;Haben / 02.03.2026;ASH;Zahlung I-1;;100,00 / 14.03.2026;ELM;I-2 abzgl."
            + " Gebühr;;248,50 / 13.03.2026;OAK;ohne Angabe;;75,50 / 20.03.2026;YEW;B-7;;100,00 /"
            + " 31.03.2026;BANK;Entgelt;4,90;");
  }

  @Test
  void aMonthEndTiesOut() throws IOException {
    writeMonthEnd();

    tenon(
            MONTH_END
                + "--select rule,match,invoice,paid --rejects ./lr.csv --right-rejects ./rr.csv")
        .prints(
            "rule,match,invoice,paid / exact,1,I-1,100.00 / fee,2,I-2,248.50 / window,3,I-3,75.50 /"
                + " batch,4,I-4,100.00 / batch,4,I-5,")
        .says(
            "adds up to 1,525.49: 525.50 matched, 999.99 unmatched",
            "adds up to 519.10: 524.00 matched, -4.90 unmatched",
            "rule fee: 1 match; tolerated -1.50 in 'amount'",
            "rule window: 1 match; tolerated up to 3d in 'due'",
            "rule batch: 1 match of 2 left and 1 right rows; 1 left row had an empty key");
    assertThat(table("lr.csv").column("invoice")).containsExactly("I-6");
    assertThat(text("rr.csv"))
        .isEqualTo("Tag;Name;Zweck;Soll;Haben\n31.03.2026;BANK;Entgelt;4,90;\n");
  }

  @Test
  void aJobFileRepeatsIt() throws IOException {
    writeMonthEnd();
    writeText("job.properties", tenon(MONTH_END + "--emit job").succeeds().out());

    tenon("run ./job.properties").printsExactly(tenon(MONTH_END).succeeds().out());
    tenon(MONTH_END + "--emit pig -o ./out/").isRefused("MAPREDUCE");
  }

  @Test
  void javaGetsTheRulesAndTheSums() throws IOException {
    write("l.csv", "k,v / a,10.00 / b,5.00 / c,1.00");
    write("r.csv", "k,v / a,9.50 / b,5.25 / d,7");
    ReadSpec withoutC = ReadSpec.builder().where("k!=c").build();

    io.tenon.Result result =
        Tenon.run(
            ReconcileSpec.builder(
                    InputSpec.of(inFolder("./l.csv")).readAs(withoutC),
                    InputSpec.of(inFolder("./r.csv")))
                .rule("k,v:num~0.50 as near")
                .total("v")
                .output(inFolder("./out.csv"))
                .build());

    assertThat(result.reconciliation().orElseThrow().rules().get(0).tolerated())
        .containsExactly(
            new Reconciliation.Tolerated(
                "v", "", new BigDecimal("-0.25"), new BigDecimal("-0.50")));
    assertThat(result.input("left").totals().get(0).filtered()).isEqualTo("1.00");
    assertThat(result.input("right").totals().get(0).unmatched()).isEqualTo("7.00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"reconcile --rule k", "join --on k", "diff --on k"})
  void aGateHoldsForTheRight(String command) throws IOException {
    write("l.csv", "k,v / a,1");
    write("r.csv", "k,v / a,1 / b,2");

    tenon(command + " ./l.csv ./r.csv --max-right-unmatched 0")
        .exitsWith(3)
        .says("--max-right-unmatched 0 is breached by 1");
    tenon(command + " ./l.csv ./r.csv --max-right-unmatched 50%").succeeds();
  }

  @Test
  void aLaterRuleReadsTextAsTheFirstWould() throws IOException {
    write("l.csv", "k,name,note / a,\" say \"\"hi\"\"\",NA / b,NA,x / c,Müller,y");
    write("r.csv", "k;name / d;\"SAY \"\"HI\"\"\" / e;NA / f;MÜLLER ");
    String rules = RECONCILE + "--rule k --rule name:nocase --null NA ";

    tenon(rules + "--select left.k,right.k,note --out-null none")
        .prints("k,k_right,note / c,f,y / a,d,none");
    assertThat(tenon(rules).table().column("k_right")).containsExactly("f", "d");
  }

  @Test
  void eachSideKeepsItsOwnKeysSoThatColumnsAddUp() throws IOException {
    write("l.csv", "k,v / g,4");
    write("r.csv", "k,v / g,1 / g,3");

    tenon(RECONCILE + "--rule k,v:sum")
        .prints("rule,match,k,v,k_right,v_right / 1,1,g,4,g,1 / 1,1,,,g,3");
    tenon(RECONCILE + "--rule k,v:sum --select v,right.v").prints("v,v_right / 4,1 / ,3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v:num~1 | needs an exact key",
        "k,v:sum,d:date~1d | other keys must be exact",
        "k,v~0.01 | needs a type",
        "k,v:num~0,5 | decimal comma",
        "k,v:num~3d | does not fit its type",
        "k,d:date~3 | does not fit its type",
        "k,v:num~-2 | has no tolerance like",
        "k,v:num~2..1 | starts above its end",
        "k,v:num~100% | below 100%",
        "k,v:num~0..1~1% | beside one amount",
        "k as 2 | two rules are called"
      })
  void aWrongRuleIsRefused(String rule, String message) throws IOException {
    write("l.csv", "k,v,d / g,4,2026-01-01");
    write("r.csv", "k,v,d / g,4,2026-01-01");

    tenon(RECONCILE + "--rule '" + rule + "' --rule k").isRefused(message);
  }

  @Test
  void theSummaryNamesATypeUnderWhichMoreWouldMatch() throws IOException {
    write("l.csv", "k,v / a,10.0");
    write("r.csv", "k,v / a,10");

    tenon(RECONCILE + "--rule k,v").succeeds().says("more rows would match with the key v:num");
  }

  @Test
  void whatCannotBeComparedStopsIt() throws IOException {
    write("l.csv", "k,v / N/A,$5.00 / b,$6.00");
    write("r.csv", "k,v / N/A,€5.00 / b,€6.00");

    tenon(RECONCILE + "--rule k").fails("stands for a missing value");
    tenon(RECONCILE + "--rule k:text,v:num~1").fails("one currency", "$", "€");
    tenon(RECONCILE + "--derive n=abs(v) --rule k:text,n").fails("one currency");
    write("r.csv", "k,v / b,Infinity / c,1");
    tenon(RECONCILE + "--rule k,v:sum").fails("line 2", "infinite");
  }

  @Test
  void aDenseFirstToleranceIsSearchedByTheSecond() throws IOException {
    writeText(
        "l.csv", Csv.generate("k,d,v", 9000, i -> "g,2026-01-0" + (1 + i % 3) + "," + 10 * i));
    writeText(
        "r.csv",
        Csv.generate("k,d,v", 9000, i -> "g,2026-01-0" + (1 + i % 4) + "," + (10 * i + 1)));

    assertThat(tenon(RECONCILE + "--rule k,d:date~3d,v:num~1").table().rows()).hasSize(9000);
    tenon(RECONCILE + "--rule k,v:num~90000,d:date~9..9d")
        .fails("more than 2,000", "add an exact key");
  }

  @Test
  void daysAreThoseOfTheCalendarAndHoursAreNot() throws IOException {
    write("l.csv", "k,d / day,2026-10-24 / time,2026-10-24 12:00");
    write("r.csv", "k,d / day,2026-10-26 / time,2026-10-26 12:00");
    String inBerlin = RECONCILE + "--zone Europe/Berlin --select k --rule k,d:date";

    tenon(inBerlin + "~2d").prints("k / day / time");
    tenon(inBerlin + "~48h").prints("k");
    tenon(inBerlin + "~49..49h").prints("k / day / time");
  }
}
