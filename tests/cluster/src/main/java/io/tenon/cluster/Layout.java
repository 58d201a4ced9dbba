package io.tenon.cluster;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Where the build and tests/cluster/start.sh put things. */
public final class Layout {
  /** Maven runs tests in their module's folder, two levels below the root. */
  public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  public static final Path TENON_JAR = ROOT.resolve("mr-jobs/target/tenon.jar");
  public static final Path TENON_PIG_JAR = ROOT.resolve("pig-udfs/target/tenon-pig.jar");
  public static final Path PIG_SCRIPTS = ROOT.resolve("pig-scripts");

  static final Path TARGET = ROOT.resolve("tests/cluster/target");
  private static final Path HADOOP =
      TARGET.resolve(requireNonNullElse(System.getenv("CLUSTER_HADOOP"), "hadoop"));
  static final Path HADOOP_JARS = HADOOP.resolve("share/hadoop/common");
  static final Path HADOOP_CLIENT_JARS = HADOOP.resolve("share/hadoop/client");
  static final Path LIBJAR = TARGET.resolve("cluster-tests-libjar.jar");
  public static final Path PIG_JARS = TARGET.resolve("pig");

  /** Emptied whenever the cluster starts. */
  public static final Path WORK = TARGET.resolve("run");

  public static final Path HADOOP_CONF = WORK.resolve("conf");

  static final List<String> SITE_FILES =
      List.of(
          "core-site.xml",
          "hdfs-site.xml",
          "yarn-site.xml",
          "mapred-site.xml",
          "capacity-scheduler.xml");

  private Layout() {}

  /** What a client of the running cluster sees. */
  public static Configuration clusterConfiguration() {
    if (!Files.exists(WORK.resolve("ready"))) {
      throw new IllegalStateException("No cluster is running: use tests/cluster.sh");
    }
    Configuration conf = new Configuration();
    for (String name : SITE_FILES) {
      conf.addResource(new org.apache.hadoop.fs.Path(HADOOP_CONF.resolve(name).toUri()));
    }
    return conf;
  }
}
