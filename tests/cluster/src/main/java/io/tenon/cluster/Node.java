package io.tenon.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;

/** A DataNode and a NodeManager. A test has it stopped and started again through files. */
final class Node {
  static final int COUNT = 3;
  private static final int PORT_STEP = 100;
  private static final int FIRST_SHUFFLE_PORT = 13562;

  private final int number;
  private final Path work;
  private final List<Closeable> daemons = new ArrayList<>();

  Node(int number, Path work) {
    this.number = number;
    this.work = work;
  }

  static int withShufflePort(int port) {
    return port - FIRST_SHUFFLE_PORT;
  }

  static int withWebPort(int port) {
    return (port - YarnConfiguration.DEFAULT_NM_WEBAPP_PORT) / PORT_STEP;
  }

  /** For tests, in another process. Returns once it is so. */
  static void setRunning(int number, boolean running) throws IOException, InterruptedException {
    Node node = new Node(number, Layout.WORK);
    if (running) {
      Files.delete(node.flag("unwanted"));
    } else {
      Files.createFile(node.flag("unwanted"));
    }
    while (Files.exists(node.flag("running")) != running) {
      Thread.sleep(100);
    }
  }

  private Path flag(String state) {
    return work.resolve("node-" + number + "." + state);
  }

  /** Starts or stops, if that is asked for. */
  void follow() throws IOException {
    boolean wanted = !Files.exists(flag("unwanted"));
    if (wanted && daemons.isEmpty()) {
      DataNode data =
          DataNode.createDataNode(new String[0], dataNode(number, new HdfsConfiguration()));
      daemons.add(MiniCluster.start(new NodeManager(), nodeManager()));
      daemons.add(data::shutdown);
      Files.createFile(flag("running"));
    } else if (!wanted && !daemons.isEmpty()) {
      for (Closeable daemon : daemons) {
        daemon.close();
      }
      daemons.clear();
      Files.delete(flag("running"));
    }
  }

  static Configuration dataNode(int number, Configuration conf) {
    conf.set("dfs.datanode.data.dir", conf.get("hadoop.tmp.dir") + "/blocks-" + number);
    return withOwnPorts(
        number,
        conf,
        "dfs.datanode.address",
        "dfs.datanode.ipc.address",
        "dfs.datanode.http.address");
  }

  private Configuration nodeManager() {
    Configuration conf = new YarnConfiguration();
    conf.set(YarnConfiguration.NM_LOCAL_DIRS, conf.get("hadoop.tmp.dir") + "/containers-" + number);
    conf.set(
        YarnConfiguration.NM_LOG_DIRS, conf.get("hadoop.tmp.dir") + "/container-logs-" + number);
    conf.setInt("mapreduce.shuffle.port", FIRST_SHUFFLE_PORT + number);
    return withOwnPorts(
        number, conf, YarnConfiguration.NM_LOCALIZER_ADDRESS, YarnConfiguration.NM_WEBAPP_ADDRESS);
  }

  private static Configuration withOwnPorts(int number, Configuration conf, String... addresses) {
    for (String name : addresses) {
      conf.set(
          name,
          "localhost:"
              + (NetUtils.createSocketAddr(conf.get(name)).getPort() + PORT_STEP * number));
    }
    return conf;
  }
}
