package io.tenon.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.crypto.key.KeyProvider;
import org.apache.hadoop.crypto.key.KeyProviderFactory;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;

/**
 * The daemons of HDFS and YARN in one JVM, with three {@link Node}s, configured by
 * hadoop-conf/cluster, so that the shipped configuration is what the tests prove. Its ports are
 * fixed: start it only in a private network namespace, as tests/cluster.sh does.
 */
public final class MiniCluster {
  /** The key with which a test may make an encryption zone. */
  static final String ZONE_KEY = "zone";

  /** With Kerberos, another file system. */
  public static final String SECOND_NAME_NODE = "hdfs://localhost:8120";

  private MiniCluster() {}

  /**
   * Takes the shipped configuration's folder, a work folder whose {@code conf} must be on the class
   * path, and {@code simple} or {@code kerberos}. Creates the file {@code ready} there once jobs
   * can be submitted.
   */
  public static void main(String[] args) throws Exception {
    // After a failure, the daemons that did start would keep the JVM alive.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace();
              Runtime.getRuntime().halt(1);
            });
    Path work = Path.of(args[1]);
    boolean secure = args[2].equals("kerberos");
    if (secure) {
      new Realm(work).start();
    }
    writeConfiguration(Path.of(args[0]), work, secure);
    createZoneKey();
    DefaultMetricsSystem.setMiniClusterMode(true);
    startNameNode(new HdfsConfiguration());
    if (secure) {
      startSecondHdfs();
    }
    start(new ResourceManager(), new YarnConfiguration());
    List<Node> nodes =
        IntStream.range(0, Node.COUNT).mapToObj(number -> new Node(number, work)).toList();
    for (Node node : nodes) {
      node.follow();
    }
    start(new JobHistoryServer(), new YarnConfiguration(new JobConf()));
    Files.createFile(work.resolve("ready"));
    while (true) {
      Thread.sleep(200);
      for (Node node : nodes) {
        node.follow();
      }
    }
  }

  private static void writeConfiguration(Path shipped, Path work, boolean secure)
      throws IOException {
    for (String name : Layout.SITE_FILES) {
      Configuration site = new Configuration(false);
      site.addResource(shipped.resolve(name).toUri().toURL());
      site.addResource("overrides/" + name); // Hadoop skips one that does not exist.
      if (secure) {
        site.addResource("kerberos/" + name);
      }
      if (site.get("hadoop.tmp.dir") != null) {
        site.set("hadoop.tmp.dir", work.resolve("data").toString());
        site.set("tests.kerberos.folder", work.resolve("kerberos").toString());
      }
      try (OutputStream out = Files.newOutputStream(work.resolve("conf").resolve(name))) {
        site.writeXml(out);
      }
    }
  }

  /** The NameNode reads the key store only once. */
  private static void createZoneKey() throws IOException, NoSuchAlgorithmException {
    Configuration conf = new Configuration();
    try (KeyProvider keys = KeyProviderFactory.getProviders(conf).get(0)) {
      keys.createKey(ZONE_KEY, KeyProvider.options(conf));
      keys.flush();
    }
  }

  private static void startNameNode(Configuration conf) throws IOException {
    NameNode.format(new Configuration(conf));
    NameNode.createNameNode(new String[0], new Configuration(conf));
  }

  private static void startSecondHdfs() throws IOException {
    Configuration conf = new HdfsConfiguration();
    conf.set("fs.defaultFS", SECOND_NAME_NODE);
    conf.set("dfs.namenode.http-address", "localhost:9871");
    conf.set("dfs.namenode.name.dir", conf.get("hadoop.tmp.dir") + "/second-names");
    startNameNode(conf);
    DataNode.createDataNode(new String[0], Node.dataNode(Node.COUNT, conf));
  }

  static Service start(Service daemon, Configuration conf) {
    daemon.init(conf);
    daemon.start();
    return daemon;
  }
}
