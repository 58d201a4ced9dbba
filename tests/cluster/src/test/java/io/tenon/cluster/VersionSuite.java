package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

  @Test
  void tasksRunOnTheJavaThatIsNamed(@TempDir Path home) throws Exception {
    Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
    Files.writeString(
        java,
        "#!/bin/sh\necho >>'%s/starts'\nexec '%s/bin/java' \"$@\"\n"
            .formatted(home, System.getProperty("java.home")));
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

    Site.onCluster()
        .tenon(
            "sort ~/clients.csv --by client",
            Stream.of("mapreduce.map", "mapreduce.reduce", "yarn.app.mapreduce.am")
                .map(role -> "-D" + role + ".env.JAVA_HOME=" + home)
                .toArray(String[]::new))
        .orFail();

    assertThat(Files.readAllLines(home.resolve("starts"))).hasSize(3);
  }

  /** A class from a Java to come fails in a task as Tenon's do on an old one. */
  @Test
  void aJavaThatIsTooOldIsNamedAsTheCause(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("later.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("Later.class"));
      zip.write(HexFormat.of().parseHex("cafebabe000000ff"));
    }

    Outcome outcome =
        Site.onCluster()
            .tenon(
                "sort ~/clients.csv --by client -libjars " + jar,
                "-Dmapreduce.job.map.output.collector.class=Later",
                "-Dmapreduce.map.maxattempts=1");

    assertThat(outcome.err()).contains("need Java 17", "JAVA_HOME");
  }
}
