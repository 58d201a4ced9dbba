package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cluster.libjar.Fault;
import io.tenon.cluster.libjar.FaultyHdfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsIT {
  private static final String JOIN =
      "join ~/orders.csv ~/clients.csv --on client -o ~/out/joined.csv --rejects ~/out/rejects.csv";
  private static final String EARLIER = "from an earlier run\n";

  @TempDir Path struck;

  @Test
  void failedMapAndReduceAttemptsLeaveNoTrace() throws Exception {
    Comparison both = new Comparison();

    both.run(
        JOIN + " --strategy reduce", faults(Fault.READ_FAILS, Fault.WRITE_FAILS, "--reducers=2"));

    both.assertSameRows("out/joined.csv", "out/rejects.csv");
    assertThat(both.count(JobCounter.NUM_FAILED_MAPS)).isEqualTo(1);
    assertThat(both.count(JobCounter.NUM_FAILED_REDUCES)).isEqualTo(1);
  }

  @Test
  void aRetriedMapDealsItsRowsToTheSameParts() throws Exception {
    Comparison both = new Comparison();

    both.run(
        "partition ~/orders.csv --parts 2 -o ~/out/o.csv", faults(Fault.READ_FAILS, Fault.NONE));

    both.assertSameRowsInOrder("out/o_0.csv", "out/o_1.csv");
    assertThat(both.count(JobCounter.NUM_FAILED_MAPS)).isPositive();
  }

  /** The first attempt never ends by itself, so only a duplicate can finish the job. */
  @ParameterizedTest
  @CsvSource({"READ_STALLS,inner", "WRITE_STALLS,full"})
  void aDuplicateAttemptAddsNoRows(Fault stall, String mode) throws Exception {
    Comparison both = new Comparison();

    both.run(
        JOIN + " --strategy replicated --mode " + mode,
        faults(stall, Fault.NONE, "-Dmapreduce.map.speculative=true"));

    both.assertSameRows("out/joined.csv", "out/rejects.csv");
    assertThat(hasStruck()).isTrue();
    assertThat(both.count(JobCounter.NUM_KILLED_MAPS)).isPositive();
  }

  @Test
  void aKilledJobPublishesNothing() throws Exception {
    Site site = Site.onCluster();
    try (Client client = startAndStall(site)) {
      new YarnJobs(site).kill();

      Outcome outcome = client.await();
      assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
      assertThat(outcome.err()).containsIgnoringCase("killed").doesNotContain("\tat ");
    }
    assertOnlyTheEarlierOutputRemains(site);
  }

  @Test
  void anInterruptedClientKillsItsJob() throws Exception {
    Site site = Site.onCluster();
    try (Client client = startAndStall(site)) {
      client.interrupt();

      assertThat(client.await().status()).isNotZero();
    }
    YarnJobs jobs = new YarnJobs(site);
    jobs.awaitEnd();
    assertThat(jobs.applications())
        .extracting(ApplicationReport::getFinalApplicationStatus)
        .containsExactly(FinalApplicationStatus.KILLED);
    assertOnlyTheEarlierOutputRemains(site);
  }

  /** Returns once a reducer has written a part of what would replace an earlier output. */
  private Client startAndStall(Site site) throws IOException, InterruptedException {
    site.write("out/joined.csv", EARLIER);
    Client client =
        site.startTenon(
            JOIN + " --strategy reduce --overwrite", faults(Fault.NONE, Fault.WRITE_STALLS));
    while (!hasStruck()) {
      if (!client.isRunning()) {
        throw new AssertionError("The job never stalled: " + client.await());
      }
      Thread.sleep(200);
    }
    return client;
  }

  private static void assertOnlyTheEarlierOutputRemains(Site site) throws IOException {
    assertThat(site.list("out")).containsExactly("joined.csv");
    assertThat(site.read("out/joined.csv")).isEqualTo(EARLIER);
  }

  private boolean hasStruck() throws IOException {
    try (Stream<Path> attempts = Files.list(struck)) {
      return attempts.findAny().isPresent();
    }
  }

  private String[] faults(Fault map, Fault reduce, String... more) {
    List<String> args = new ArrayList<>(List.of(more));
    args.addAll(List.of("-libjars", Layout.LIBJAR.toString()));
    args.add("-Dfs.hdfs.impl=" + FaultyHdfs.class.getName());
    args.add("-D" + FaultyHdfs.MAP_FAULT + "=" + map);
    args.add("-D" + FaultyHdfs.REDUCE_FAULT + "=" + reduce);
    args.add("-D" + FaultyHdfs.STRUCK_FOLDER + "=" + struck);
    return args.toArray(String[]::new);
  }
}
