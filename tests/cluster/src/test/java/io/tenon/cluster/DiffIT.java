package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class DiffIT {
  @Test
  void theRowsAndTheirCountsAreThoseOfEmbeddedMode() throws Exception {
    Comparison both = new Comparison();
    both.write(
        "later.csv", SampleData.orders().replace("7.50,", "7.55,").replace(",c1005,", ",c2005,"));

    both.run(
        "diff ~/orders.csv ~/later.csv --on client -o ~/out/diff.csv --stats ~/out/stats.json",
        "--reducers=2",
        "-D",
        "tenon.bucket.bytes=2000");

    both.assertSameRowsInOrder("out/diff.csv");
    assertThat(differences(both.cluster()))
        .isEqualTo(differences(both.embedded()))
        .contains("\"leftOnly\": 5");
  }

  private static String differences(Site site) throws IOException {
    String stats = site.read("out/stats.json");
    return stats.substring(stats.indexOf("\"differences\""), stats.indexOf("\"breaches\""));
  }
}
