package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cluster.libjar.GatedShuffle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each job loses something after its maps have finished, and before its reducers have fetched their
 * output.
 */
@Execution(ExecutionMode.SAME_THREAD)
class NodesSuite {
  /** Both make their maps write files of their own. */
  private static final String JOIN =
      "join ~/broken.csv ~/clients.csv --on client --mode full -o ~/out/joined.csv --bad-rows"
          + " ~/out/bad.csv --split-size 40k --strategy ";

  @TempDir Path gate;

  private final Site site;
  private final YarnJobs jobs;

  NodesSuite() throws IOException {
    site = Site.onCluster();
    jobs = new YarnJobs(site);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce"})
  void theApplicationMasterIsKilled(String strategy) throws Exception {
    try (Client client = startAndHold(strategy)) {
      jobs.killMaster();
      finishLikeEmbedded(client, strategy);
    }
    assertThat(jobs.master().getAttemptId()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce"})
  void aNodeIsLost(String strategy) throws Exception {
    try (Client client = startAndHold(strategy)) {
      int node = jobs.nodeWithMapOutput();
      Node.setRunning(node, false);
      try {
        finishLikeEmbedded(client, strategy);
      } finally {
        Node.setRunning(node, true);
      }
    }
    assertThat(jobs.count(JobCounter.NUM_KILLED_MAPS) + jobs.count(JobCounter.NUM_FAILED_MAPS))
        .isPositive();
  }

  private static void writeInput(Site site) throws IOException {
    site.write("broken.csv", SampleData.orders() + "too,short\n9999,c1599,1.50,last\n");
  }

  private Client startAndHold(String strategy) throws Exception {
    writeInput(site);
    Client client =
        site.startTenon(
            JOIN + strategy,
            "-libjars",
            Layout.LIBJAR.toString(),
            "-Dmapreduce.job.reduce.slowstart.completedmaps=1",
            "-Dmapreduce.job.reduce.shuffle.consumer.plugin.class=" + GatedShuffle.class.getName(),
            "-D" + GatedShuffle.GATE + "=" + gate);
    while (!Files.exists(gate.resolve(GatedShuffle.WAITING))) {
      if (!client.isRunning()) {
        throw new AssertionError("No reducer started: " + client.await());
      }
      Thread.sleep(200);
    }
    return client;
  }

  private void finishLikeEmbedded(Client client, String strategy) throws Exception {
    Files.createFile(gate.resolve(GatedShuffle.OPEN));
    client.await().orFail();

    Site embedded = Site.embedded();
    writeInput(embedded);
    embedded.tenon(JOIN + strategy).orFail();
    assertThat(site.list("out")).containsExactly("bad.csv", "joined.csv");
    assertThat(site.table("out/joined.csv").sorted())
        .isEqualTo(embedded.table("out/joined.csv").sorted());
    assertThat(site.table("out/bad.csv").rows())
        .singleElement()
        .asString()
        .endsWith("\"too,short\"");
  }
}
