package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReconcileIT {

  @Test
  void theRowsAndTheirSumsAreThoseOfEmbeddedMode() throws Exception {
    Comparison both = new Comparison();
    both.write(
        "paid.csv", SampleData.orders().replace("7.50,", "7.25,").replace(",c1005,", ",c2005,"));

    both.run(
        "reconcile ~/orders.csv ~/paid.csv --rule client,amount:num --rule"
            + " client,order,amount:num~-0.25..0 --total amount --where order>=3 -o"
            + " ~/out/matched.csv --rejects ~/out/open.csv --stats ~/out/stats.json --max-unmatched"
            + " 10% --report ~/out/report.html",
        "--reducers=2");

    both.assertSameRowsInOrder("out/matched.csv", "out/open.csv");
    assertThat(figures(both.cluster()))
        .isEqualTo(figures(both.embedded()))
        .contains("\"largest\": \"-0.25\"", "\"unmatched\": 5,");
    assertThat(tablesOfReport(both.cluster()))
        .isEqualTo(tablesOfReport(both.embedded()))
        .anyMatch(line -> line.contains("c2005"));
  }

  private static List<String> tablesOfReport(Site site) throws IOException {
    return site.read("out/report.html").lines().filter(line -> line.contains("<td")).toList();
  }

  private static String figures(Site site) throws IOException {
    String stats = site.read("out/stats.json");
    return stats
        .substring(stats.indexOf("\"inputs\""), stats.indexOf("\"breaches\""))
        .replaceAll("\"path\".*", "");
  }

  @Variant
  @Test
  void aPigScriptRunsOneThroughItsMapReduceOperator() throws Exception {
    Site cluster = Site.onCluster();
    cluster.write("ledger.csv", "invoice,amount\nA-1,10.00\nA-2,20.00\nA-3,\n");
    cluster.write("bank.csv", "Referenz;Betrag\nA-2;19,50\nA-1;10,00\n");

    cluster
        .pig(
            "mapreduce-reconcile.pig",
            List.of(
                "LEDGER=~/ledger.csv",
                "BANK=~/bank.csv",
                "JAR=" + Layout.TENON_JAR,
                "WORK=~/work",
                "OUTPUT=~/out"))
        .orFail();

    assertThat(cluster.table("out").rows()).containsExactly("1,A-1", "2,A-2");
  }
}
