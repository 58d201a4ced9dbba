package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Parquet is joined to text, with another version of its library among Hadoop's jars. Files are
 * made and read back in embedded mode, so each test is one job on YARN.
 */
class ParquetIT {
  private static final String JOIN = "join ~/orders.parquet ~/clients.csv --on client --mode full";
  private static final String SPLITS = "--split-size 20k";

  private Comparison both;

  @BeforeEach
  void writeOrdersAndTheExpectedRows() throws Exception {
    assertThat(Layout.HADOOP_JARS).isDirectoryContaining("glob:**/parquet-column-1.13.1.jar");
    both = new Comparison();
    Site local = both.embedded();
    local
        .tenon(
            "cat ~/orders.csv --types order:int,amount:decimal(9,2) -o ~/orders.parquet "
                + Comparison.SPLITS)
        .orFail();
    copy("orders.parquet", local, both.cluster());
    local.tenon(JOIN.replace(".parquet", ".csv") + " -o ~/expected.csv").orFail();
  }

  @Test
  void severalReducersMakeOneFile() throws Exception {
    both.cluster()
        .tenon(JOIN + " --strategy reduce --reducers 3 -o ~/out/joined.parquet " + SPLITS)
        .orFail();

    assertThat(both.cluster().list("out")).containsExactly("joined.parquet");
    assertThat(both.count(JobCounter.TOTAL_LAUNCHED_REDUCES)).isGreaterThanOrEqualTo(3);
    assertHasTheJoin("out/joined.parquet");
  }

  @Test
  void pigLoadsAndStoresIt() throws Exception {
    both.cluster()
        .pig(
            "join.pig",
            List.of(
                "LEFT=~/orders.parquet",
                "RIGHT=~/clients.csv",
                "ON=client",
                "MODE=full",
                "OUTPUT=~/joined.parquet",
                "PARALLEL=2",
                "READ='" + SPLITS + "'"))
        .orFail();

    assertThat(both.cluster().list("joined.parquet"))
        .containsExactly("_SUCCESS", "part-r-00000.parquet", "part-r-00001.parquet");
    assertHasTheJoin("joined.parquet");
  }

  private void assertHasTheJoin(String output) throws Exception {
    assertThat(both.count(JobCounter.TOTAL_LAUNCHED_MAPS)).isGreaterThanOrEqualTo(3);
    Site local = both.embedded();
    copy(output, both.cluster(), local);
    local.tenon("cat ~/" + output + " -o ~/found.csv").orFail();
    assertThat(local.table("found.csv").rows()).hasSizeGreaterThan(5000);
    assertThat(local.table("found.csv").sorted()).isEqualTo(local.table("expected.csv").sorted());
  }

  private static void copy(String name, Site from, Site to) throws IOException {
    FileUtil.copy(
        from.fileSystem(),
        from.path(name),
        to.fileSystem(),
        to.path(name),
        /* deleteSource= */ false,
        Layout.clusterConfiguration());
  }
}
