package io.tenon.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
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
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;

/**
 * The five daemons of HDFS and YARN in one JVM, configured by hadoop-conf/cluster, so that the
 * shipped configuration is what the tests prove. Its ports are fixed: start it only in a private
 * network namespace, as tests/cluster.sh does.
 */
public final class MiniCluster {
  /** The key with which a test may make an encryption zone. */
  static final String ZONE_KEY = "zone";

  private MiniCluster() {}

  /**
   * Takes the shipped configuration's folder and a work folder, whose {@code conf} must be on the
   * class path. Creates the file {@code ready} there once jobs can be submitted.
   */
  public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
    // After a failure, the daemons that did start would keep the JVM alive.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace();
              Runtime.getRuntime().halt(1);
            });
    Path work = Path.of(args[1]);
    writeConfiguration(Path.of(args[0]), work);
    createZoneKey();
    startHdfs();
    startYarn();
    Files.createFile(work.resolve("ready"));
  }

  private static void writeConfiguration(Path shipped, Path work) throws IOException {
    for (String name : Layout.SITE_FILES) {
      Configuration site = new Configuration(false);
      site.addResource(shipped.resolve(name).toUri().toURL());
      site.addResource("overrides/" + name); // Hadoop skips one that does not exist.
      if (site.get("hadoop.tmp.dir") != null) {
        site.set("hadoop.tmp.dir", work.resolve("data").toString());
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

  private static void startHdfs() throws IOException {
    DefaultMetricsSystem.setMiniClusterMode(true);
    NameNode.format(new HdfsConfiguration());
    NameNode.createNameNode(new String[0], new HdfsConfiguration());
    DataNode.createDataNode(new String[0], new HdfsConfiguration());
  }

  private static void startYarn() {
    start(new ResourceManager(), new YarnConfiguration());
    start(new NodeManager(), new YarnConfiguration());
    start(new JobHistoryServer(), new YarnConfiguration(new JobConf()));
  }

  private static void start(Service daemon, Configuration conf) {
    daemon.init(conf);
    daemon.start();
  }
}
