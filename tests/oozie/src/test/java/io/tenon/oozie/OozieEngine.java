package io.tenon.oozie;

import io.tenon.cluster.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.local.LocalOozie;

/** Oozie's own engine in this JVM. Its actions run in containers of the cluster. */
final class OozieEngine implements AutoCloseable {
  private static final String USER = System.getProperty("user.name");
  private static final Set<WorkflowJob.Status> UNDER_WAY =
      EnumSet.of(WorkflowJob.Status.PREP, WorkflowJob.Status.RUNNING);

  private final FileSystem hdfs;

  OozieEngine() throws Exception {
    hdfs = FileSystem.get(Layout.clusterConfiguration());
    uploadShareLib();
    Path home = Files.createTempDirectory(Layout.WORK, "oozie-");
    writeConfiguration(Files.createDirectory(home.resolve("conf")));
    System.setProperty("oozie.home.dir", home.toString());
    System.setProperty("derby.stream.error.file", home.resolve("derby.log").toString());
    LocalOozie.start();
  }

  private void uploadShareLib() throws IOException {
    Path jars = Path.of("target/sharelib").toAbsolutePath();
    upload(jars.resolve("oozie"), "share/lib/oozie");
    upload(Layout.PIG_JARS, "share/lib/pig");
    upload(jars.resolve("pig/oozie-sharelib-pig.jar"), "share/lib/pig/oozie-sharelib-pig.jar");
  }

  private static void writeConfiguration(Path folder) throws IOException {
    Files.createDirectory(folder.resolve("action-conf"));
    Configuration site = new Configuration(false);
    site.addResource("oozie-test-site.xml");
    site.set(
        "oozie.service.HadoopAccessorService.hadoop.configurations", "*=" + Layout.HADOOP_CONF);
    try (OutputStream out = Files.newOutputStream(folder.resolve("oozie-site.xml"))) {
      site.writeXml(out);
    }
  }

  /** Copies a file or folder to HDFS, where a relative path starts in the user's home. */
  void upload(Path source, String target) throws IOException {
    org.apache.hadoop.fs.Path to = new org.apache.hadoop.fs.Path(target);
    hdfs.delete(to, true);
    hdfs.copyFromLocalFile(new org.apache.hadoop.fs.Path(source.toUri()), to);
  }

  /** Submits a workflow and waits until it stops, in whatever state. */
  WorkflowJob run(Properties properties) throws OozieClientException, InterruptedException {
    OozieClient client = LocalOozie.getClient(USER);
    properties.setProperty(OozieClient.USER_NAME, USER);
    String id = client.run(properties);
    while (UNDER_WAY.contains(client.getJobInfo(id).getStatus())) {
      Thread.sleep(500);
    }
    return client.getJobInfo(id);
  }

  @Override
  public void close() {
    LocalOozie.stop();
  }
}
