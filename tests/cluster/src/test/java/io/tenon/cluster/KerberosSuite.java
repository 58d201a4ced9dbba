package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients have a ticket and no keytab, and not the cluster's stand-in for the native library. */
class KerberosSuite {
  private static FileSystem second;

  /** The tests themselves work as the superuser. */
  @BeforeAll
  static void logIn() throws IOException {
    Realm realm = new Realm(Layout.WORK);
    Configuration conf = Layout.clusterConfiguration();
    System.setProperty("java.security.krb5.conf", realm.configuration().toString());
    UserGroupInformation.setConfiguration(conf);
    UserGroupInformation.loginUserFromKeytab("root/localhost", realm.keytab().toString());
    second = new Path(MiniCluster.SECOND_NAME_NODE + "/").getFileSystem(conf);
    FileSystem first = FileSystem.get(conf);
    for (String shared : List.of("/tmp", "/tmp/hadoop-yarn", "/tmp/hadoop-yarn/staging", "/user")) {
      FileSystem.mkdirs(first, new Path(shared), new FsPermission((short) 01777));
    }
    first.setPermission(
        new Path("/tmp/hadoop-yarn/staging/history"), new FsPermission((short) 0755));
  }

  private static Site usersSite() throws IOException {
    Site site = Site.onCluster();
    site.fileSystem().setOwner(site.path("."), Realm.USER, null);
    return site;
  }

  /** A folder on the second NameNode, with the sample data. */
  private static String elsewhere() throws IOException {
    Site site = new Site(second, MiniCluster.SECOND_NAME_NODE + "/tests", List.of());
    second.setOwner(site.path("."), Realm.USER, null);
    return site.expand("~/");
  }

  @ParameterizedTest
  @EnumSource
  void eachCommandRunsOnYarn(Workload workload) throws Exception {
    Site site = usersSite();

    workload.run(site).orFail();

    workload.assertDoneOn(site);
    assertThat(site.fileSystem().getFileStatus(site.path("out")).getOwner()).isEqualTo(Realm.USER);
  }

  @ParameterizedTest
  @EnumSource
  void eachCommandRunsInTheClient(Workload workload) throws Exception {
    Site site = usersSite();

    workload.run(site, "-Dmapreduce.framework.name=local", "-Dtenon.tasks.isolated=true").orFail();

    workload.assertDoneOn(site);
  }

  @Test
  void anInputAndAnOutputMayBeOnASecondNameNode() throws Exception {
    Site site = usersSite();
    String input = elsewhere();

    site.tenon("join ~/orders.csv " + input + "clients.csv --on client -o ~/joined/").orFail();
    site.tenon("sort ~/joined --by order --unique -o ~/first.csv --dropped " + input + "rest.csv")
        .orFail();

    assertThat(site.table("joined").sorted()).isEqualTo(joined());
    assertThat(second.getFileStatus(new Path(input + "rest.csv")).getLen()).isGreaterThan(100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hash", "merge"})
  void pigJoinsWithAnInputOnASecondNameNode(String strategy) throws Exception {
    Site site = usersSite();

    site.pig(
            "join.pig",
            List.of(
                "LEFT=~/orders.csv",
                "RIGHT=" + elsewhere() + "clients.csv",
                "ON=client",
                "OUTPUT=~/joined",
                "STRATEGY=" + strategy))
        .orFail();

    assertThat(site.table("joined").sorted()).isEqualTo(joined());
  }

  @Test
  void theLauncherReadsAndWritesSecureHdfs(@TempDir java.nio.file.Path folder) throws Exception {
    Site site = usersSite();
    Map<String, String> cluster = Map.of("HADOOP_CONF_DIR", Layout.HADOOP_CONF.toString());
    String right = elsewhere() + "clients.csv";

    site.launch(
            folder,
            cluster,
            "join hdfs://~/orders.csv " + right + " --on client -o hdfs://~/joined.csv")
        .orFail();
    site.launch(
            folder,
            cluster,
            "pig -param LEFT=hdfs://localhost:8020~/orders.csv -param RIGHT="
                + right
                + " -param ON=client -param OUTPUT=hdfs://localhost:8020~/pig -f "
                + Layout.PIG_SCRIPTS.resolve("join.pig"))
        .orFail();

    assertThat(List.of(site.table("joined.csv").sorted(), site.table("pig").sorted()))
        .containsOnly(joined());
  }

  private static Table joined() throws Exception {
    Site local = Site.embedded();
    local.tenon("join ~/orders.csv ~/clients.csv --on client -o ~/joined.csv").orFail();
    return local.table("joined.csv").sorted();
  }
}
