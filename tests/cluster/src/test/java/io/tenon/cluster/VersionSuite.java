package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs on a cluster of each version of Hadoop, with that version's jars in the clients. */
class VersionSuite {
  @ParameterizedTest
  @EnumSource
  void eachCommandRunsOnYarnAndEmbedded(Workload workload) throws Exception {
    Site site = Site.onCluster();

    workload.run(site).orFail();

    workload.assertDoneOn(site);
  }

  /** These hide all of Hadoop's libraries under other names, and bring no log4j. */
  @ParameterizedTest
  @EnumSource
  void hadoopsClientJarsAreEnough(Workload workload) throws Exception {
    Site site = Site.embedded(Layout.HADOOP_CLIENT_JARS);

    workload.run(site).orFail();

    workload.assertDoneOn(site);
  }

  @Test
  void formatsAndStandardOutputNeedNoLibraryOfHadoops() throws Exception {
    for (Site site : List.of(Site.embedded(), Site.embedded(Layout.HADOOP_CLIENT_JARS))) {
      String input = "~/clients.csv";
      for (String output : List.of("~/a.xlsx", "~/a.csv.zst", "~/a.csv.gz", "~/a.csv.bz2")) {
        site.tenon(
                "sort "
                    + input
                    + " --by client:locale(de) -o "
                    + output
                    + " --stats "
                    + output
                    + ".json")
            .orFail();
        input = output;
      }
      assertThat(site.tenon("sort " + input + " --by client").orFail().out())
          .isEqualTo(SampleData.clients());
    }
  }
}
