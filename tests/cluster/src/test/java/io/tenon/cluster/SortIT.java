package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Test;

class SortIT {
  private static final String SORT = "sort ~/orders.csv --by amount:desc";

  @Test
  void partsAreInOneTotalOrder() throws Exception {
    Comparison both = new Comparison();

    both.run(SORT + " -o ~/out/sorted/", "--reducers=3", "--sort-buffer=8k");

    both.assertSameRowsInOrder("out/sorted");
    assertThat(both.cluster().list("out/sorted"))
        .containsExactly("_SUCCESS", "part-00000", "part-00001", "part-00002");
  }

  @Variant
  @Test
  void oneFileReplacesItsOwnInput() throws Exception {
    Comparison both = new Comparison();
    both.write("out/a.csv", SampleData.orders());

    both.run("sort ~/out/a.csv --by amount:desc -o ~/out/a.csv --overwrite", "--reducers=3");

    both.assertSameRowsInOrder("out/a.csv");
    assertThat(both.count(JobCounter.TOTAL_LAUNCHED_REDUCES)).isEqualTo(3);
  }

  @Test
  void oneFileIsWrittenWhereHdfsCannotConcatenate() throws Exception {
    Comparison both = new Comparison();
    DistributedFileSystem hdfs = (DistributedFileSystem) both.cluster().fileSystem();
    hdfs.mkdirs(both.cluster().path("out"));
    hdfs.createEncryptionZone(both.cluster().path("out"), MiniCluster.ZONE_KEY);

    both.run(SORT + " -o ~/out/a.csv", "--reducers=2");

    both.assertSameRowsInOrder("out/a.csv");
  }

  @Test
  void standardOutputHoldsOnlyTheRows() throws Exception {
    Outcome onCluster = Site.onCluster().tenon(SORT + " --reducers 2").orFail();
    Outcome embedded = Site.embedded().tenon(SORT).orFail();

    assertThat(Table.of(List.of(onCluster.out()))).isEqualTo(Table.of(List.of(embedded.out())));
    assertThat(onCluster.err()).doesNotContain(" INFO ", " WARN ");
  }

  @Test
  void theBestRowsOfEachGroupAreKept() throws Exception {
    Comparison both = new Comparison();

    both.run(
        "sort ~/orders.csv --by amount:desc --limit 2 --per client -o ~/out/best.csv --dropped"
            + " ~/out/rest.csv",
        "--reducers=2");

    both.assertSameRowsInOrder("out/best.csv");
    both.assertSameRows("out/rest.csv");
  }
}
