package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BadRowsIT {
  /** The bad row is in the last split, far past the rows that the client reads itself. */
  private static final String BROKEN = SampleData.orders() + "too,short\n9999,c1599,1.50,last\n";

  private static final long BAD_LINE = SampleData.orders().lines().count() + 1;
  private static final String SORT = "sort ~/broken.csv --by amount -o ~/out/sorted.csv";

  @Test
  void aTasksMessageReachesTheClient() throws Exception {
    Site site = Site.onCluster();
    site.write("broken.csv", BROKEN);
    site.write("out/earlier.txt", "");

    Outcome outcome = site.tenon(SORT + " " + Comparison.SPLITS);

    assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
    assertThat(outcome.err())
        .contains("broken.csv", "line " + BAD_LINE, "--bad-rows")
        .doesNotContain("Exception", "\tat ");
    assertThat(site.list("out")).containsExactly("earlier.txt");
    assertThat(new YarnJobs(site).applications()).hasSize(1);
  }

  @Test
  void badRowsAreSetAsideWithTheirLines() throws Exception {
    Comparison both = new Comparison();
    both.write("broken.csv", BROKEN);

    both.run(SORT + " --bad-rows ~/out/bad.csv");

    both.assertSameRowsInOrder("out/sorted.csv");
    assertThat(both.cluster().table("out/bad.csv").rows())
        .singleElement()
        .asString()
        .contains("broken.csv," + BAD_LINE + ",")
        .endsWith(",\"too,short\"");
  }
}
