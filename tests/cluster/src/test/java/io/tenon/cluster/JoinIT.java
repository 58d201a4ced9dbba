package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinIT {
  private static final String JOIN = "join ~/orders.csv ~/clients.csv --on client";

  @Variant
  @Test
  void theReduceSideJoinGivesWhatTheSkewedOneDoes() throws Exception {
    everyStrategyGivesTheFullJoinAndBothRejects("reduce", "--reducers=3");
  }

  @ParameterizedTest
  @CsvSource({"replicated,", "skewed,--reducers=3", "merge,"})
  void everyStrategyGivesTheFullJoinAndBothRejects(String strategy, String reducers)
      throws Exception {
    Comparison both = new Comparison();

    both.run(
        JOIN
            + " --mode full --strategy "
            + strategy
            + " -o ~/out/joined/ --rejects ~/out/left.csv --right-rejects ~/out/right.csv",
        reducers == null ? new String[0] : new String[] {reducers});

    both.assertSameRows("out/joined", "out/left.csv", "out/right.csv");
    assertThat(both.cluster().list("out/joined")).contains("_SUCCESS");
    if (reducers != null) {
      assertThat(both.count(JobCounter.TOTAL_LAUNCHED_REDUCES)).isGreaterThanOrEqualTo(3);
    }
  }

  @Variant
  @Test
  void keepOrderHoldsAcrossReducers() throws Exception {
    Comparison both = new Comparison();

    both.run(JOIN + " --mode left --strategy reduce --keep-order -o ~/out/a.csv", "--reducers=2");

    both.assertSameRowsInOrder("out/a.csv");
  }

  @Test
  void aPartitionerFromLibjarsChoosesTheReducer() throws Exception {
    Comparison both = new Comparison();

    both.run(
        JOIN + " --select client,order,name -o ~/out/joined/",
        "-libjars",
        Layout.LIBJAR.toString(),
        "--partitioner=io.tenon.cluster.libjar.LastDigitPartitioner",
        "--reducers=2");

    both.assertSameRows("out/joined");
    assertThat(both.cluster().table("out/joined/part-00000").rows())
        .allMatch(row -> row.matches("(?s)c\\d+[02468],.*"));
    assertThat(both.cluster().table("out/joined/part-00001").rows())
        .allMatch(row -> row.matches("(?s)c\\d+[13579],.*"));
  }

  @Test
  void aReplicatedJoinPairsOneToOneAcrossMappersAndMergesTheirKeysInTwoSteps() throws Exception {
    Comparison both = new Comparison();

    both.run(
        JOIN
            + " --match one-to-one --strategy replicated -o ~/out/a.csv --right-rejects"
            + " ~/out/right.csv -D tenon.replicated.fan.in=2");

    both.assertSameRowsInOrder("out/a.csv", "out/right.csv");
  }
}
