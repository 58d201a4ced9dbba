package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobCounter;

/** One command, run on the cluster and in embedded mode. Its outputs go to {@code ~/out/}. */
record Comparison(Site cluster, Site embedded) {
  /** Cuts the sample orders into three splits. */
  static final String SPLITS = "--split-size 80k";

  Comparison() throws IOException {
    this(Site.onCluster(), Site.embedded());
  }

  void write(String name, String text) throws IOException {
    cluster.write(name, text);
    embedded.write(name, text);
  }

  /** Both runs must succeed and leave the same names, and YARN must have run several map tasks. */
  void run(String line, String... onClusterOnly) throws Exception {
    embedded.tenon(line).orFail();
    cluster.tenon(line + " " + SPLITS, onClusterOnly).orFail();

    assertThat(cluster.list("out")).isEqualTo(embedded.list("out"));
    assertThat(count(JobCounter.TOTAL_LAUNCHED_MAPS)).isGreaterThanOrEqualTo(3);
  }

  long count(JobCounter counter) throws Exception {
    return new YarnJobs(cluster).count(counter);
  }

  void assertSameRows(String... outputs) throws IOException {
    for (String name : outputs) {
      assertThat(cluster.table(name).sorted()).as(name).isEqualTo(embedded.table(name).sorted());
    }
  }

  void assertSameRowsInOrder(String... outputs) throws IOException {
    for (String name : outputs) {
      assertThat(cluster.table(name)).as(name).isEqualTo(embedded.table(name));
    }
  }
}
