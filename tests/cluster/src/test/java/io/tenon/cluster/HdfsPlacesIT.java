package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Outputs in folders that HDFS treats specially. Most jobs run in the client, since only publishing
 * matters.
 */
class HdfsPlacesIT {
  private static final String HERE = "-Dmapreduce.framework.name=local";
  private static final String POLICY = "XOR-2-1-1024k";
  private static final String JOIN =
      "join ~/orders.csv ~/clients.csv --on client --strategy reduce --keep-order --reducers 2"
          + " --overwrite ";

  /** What a folder can be. */
  enum Place {
    ZONE,
    ERASURE_CODED,
    SNAPSHOTS
  }

  private final Site site;
  private final DistributedFileSystem hdfs;

  HdfsPlacesIT() throws IOException {
    site = Site.onCluster();
    hdfs = (DistributedFileSystem) site.fileSystem();
  }

  private void make(String name, Place place) throws IOException {
    Path folder = site.path(name);
    hdfs.mkdirs(folder);
    switch (place) {
      case ZONE -> hdfs.createEncryptionZone(folder, MiniCluster.ZONE_KEY);
      case ERASURE_CODED -> {
        hdfs.enableErasureCodingPolicy(POLICY);
        hdfs.setErasureCodingPolicy(folder, POLICY);
      }
      case SNAPSHOTS -> {
        hdfs.allowSnapshot(folder);
        hdfs.createSnapshot(folder);
      }
    }
  }

  private boolean isIn(String name, Place place) throws IOException {
    FileStatus file = hdfs.getFileStatus(site.path(name));
    return switch (place) {
      case ZONE -> file.isEncrypted();
      case ERASURE_CODED -> file.isErasureCoded();
      case SNAPSHOTS -> hdfs.getFileStatus(file.getPath().getParent()).isSnapshotEnabled();
    };
  }

  private void assertLikeEmbedded(String joined, String left, String right) throws Exception {
    Site local = Site.embedded();
    local.tenon(JOIN + "-o ~/a.csv --rejects ~/b.csv --right-rejects ~/c.csv").orFail();
    assertThat(List.of(site.table(joined), site.table(left), site.table(right)))
        .containsExactly(local.table("a.csv"), local.table("b.csv"), local.table("c.csv"));
  }

  @ParameterizedTest
  @EnumSource
  void eachKindOfOutputIsWrittenThereAndReplaced(Place place) throws Exception {
    for (String folder : List.of("one", "two", "parts")) {
      make(folder, place);
    }
    site.write("two/part-00007", "old\n");

    for (int run = 0; run < 2; run++) {
      site.tenon(JOIN + "-o ~/one/a.csv --rejects ~/two/ --right-rejects ~/plain/c.csv", HERE)
          .orFail();
    }
    site.tenon(
            "partition ~/orders.csv --parts 2 --sort amount -o ~/parts/p.csv --bad-rows ~/one/bad/",
            HERE)
        .orFail();

    assertLikeEmbedded("one/a.csv", "two", "plain/c.csv");
    assertThat(site.list("two")).containsExactly("_SUCCESS", "part-00000", "part-00001");
    assertThat(site.list("one")).containsExactly("a.csv", "bad");
    assertThat(
            site.table("parts/p_0.csv").rows().size() + site.table("parts/p_1.csv").rows().size())
        .isEqualTo(site.table("orders.csv").rows().size());
    for (String file : List.of("one/a.csv", "two/part-00000", "parts/p_1.csv")) {
      assertThat(isIn(file, place)).as(file).isTrue();
    }
  }

  @Test
  void outputsInDifferentMountsAndZonesAreWrittenOnYarn() throws Exception {
    make("one", Place.ERASURE_CODED);
    make("two", Place.ZONE);
    hdfs.mkdirs(site.path("three"));
    String[] mounts =
        Stream.of("one", "two", "three")
            .map(
                name ->
                    "-Dfs.viewfs.mounttable.site.link./"
                        + name
                        + "="
                        + hdfs.makeQualified(site.path(name)))
            .toArray(String[]::new);

    site.tenon(
            JOIN
                + "-o viewfs://site/one/new/a.csv --rejects viewfs://site/two/b.csv --right-rejects"
                + " viewfs://site/three/",
            mounts)
        .orFail();

    assertLikeEmbedded("one/new/a.csv", "two/b.csv", "three");
    assertThat(
            site.tenon(
                    "sort viewfs://site/three/part-00000 --by client --overwrite -o ~/three/",
                    mounts)
                .err())
        .contains("would replace the input");
  }

  @Test
  void theLauncherTakesTheClustersSettingsButKeepsItsJobsAndPlainPathsLocal(
      @TempDir java.nio.file.Path folder) throws Exception {
    site.launch(
            folder,
            Map.of("HADOOP_CONF_DIR", Layout.HADOOP_CONF.toString()),
            "sort hdfs://~/clients.csv --by client -o here.csv")
        .orFail();

    assertThat(folder.resolve("here.csv")).hasContent(SampleData.clients());
  }
}
