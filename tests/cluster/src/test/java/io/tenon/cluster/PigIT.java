package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped scripts in mapreduce mode give the rows of the embedded command. */
class PigIT {
  @Test
  void replicatedJoin() throws Exception {
    join("replicated", "left");
  }

  @Variant
  @ParameterizedTest
  @CsvSource({"hash,full", "skewed,full", "merge,inner"})
  void join(String strategy, String mode) throws Exception {
    Comparison both = run("--mode " + mode, "join.pig", "STRATEGY=" + strategy, "MODE=" + mode);

    both.assertSameRows("joined");
  }

  @Variant
  @Test
  void joinWithRejects() throws Exception {
    Comparison both =
        run(
            "--rejects ~/left/ --right-rejects ~/right/",
            "join-with-rejects.pig",
            "REJECTS=~/left",
            "RIGHT_REJECTS=~/right");

    both.assertSameRows("joined", "left", "right");
  }

  @Test
  void joinWithAPartitioner() throws Exception {
    Comparison both = run("--mode inner", "join-partitioned.pig");

    both.assertSameRows("joined");
    assertThat(both.count(JobCounter.TOTAL_LAUNCHED_REDUCES)).isEqualTo(2);
  }

  @Variant
  @Test
  void aJoinAsTalendMakesIt() throws Exception {
    Comparison both =
        run(
            "--mode left --match last --keep-order",
            "join.pig",
            "MODE=left",
            "MATCH=last",
            "KEEP_ORDER=true");

    both.assertSameRowsInOrder("joined");
  }

  @Variant
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sort --by amount:desc | sort.pig | BY=amount:desc PARALLEL=2",
        "partition --parts 3 --by client | partition-hash.pig | PARTS=3 BY=client",
        "partition --parts 3 | partition-round-robin.pig | PARTS=3"
      })
  void sortAndPartition(String command, String script, String own) throws Exception {
    Comparison both = new Comparison();
    both.embedded().tenon(command + " ~/orders.csv -o ~/out/").orFail();
    List<String> parameters =
        new ArrayList<>(
            List.of("INPUT=~/orders.csv", "OUTPUT=~/out", "READ='" + Comparison.SPLITS + "'"));
    parameters.addAll(List.of(own.split(" ", -1)));

    both.cluster().pig(script, parameters).orFail();

    both.assertSameRowsInOrder("out");
  }

  private static Comparison run(String options, String script, String... more) throws Exception {
    Comparison both = new Comparison();
    both.embedded()
        .tenon("join ~/orders.csv ~/clients.csv --on client -o ~/joined/ " + options)
        .orFail();
    List<String> parameters = new ArrayList<>();
    parameters.addAll(List.of("LEFT=~/orders.csv", "RIGHT=~/clients.csv", "ON=client"));
    parameters.addAll(List.of("OUTPUT=~/joined", "PARALLEL=2", "READ='" + Comparison.SPLITS + "'"));
    parameters.addAll(List.of(more));

    both.cluster().pig(script, parameters).orFail();

    assertThat(both.count(JobCounter.TOTAL_LAUNCHED_MAPS)).isGreaterThanOrEqualTo(3);
    return both;
  }
}
