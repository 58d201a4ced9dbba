package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * S3A on S3Proxy. Every client is told the endpoint and its made-up keys, since Hadoop's defaults
 * lead to other hosts.
 */
class ObjectStoreSuite {
  private static final int PORT = 9444;
  private static final String HERE = "-Dmapreduce.framework.name=local";
  private static final String KEY = "made-up";
  private static final Path CONNECTOR = Layout.TARGET.resolve("s3/connector/*");

  private static Client store;

  private final CopyRelay appender = new CopyRelay(PORT);
  private Path confFolder;
  private Site site;

  ObjectStoreSuite() throws IOException {}

  @BeforeAll
  static void startStore() throws Exception {
    Path objects = Layout.WORK.resolve("s3proxy.properties");
    Files.writeString(
        objects,
        """
        s3proxy.endpoint=http://127.0.0.1:%1$s
        s3proxy.authorization=none
        jclouds.provider=transient
        jclouds.identity=%2$s
        jclouds.credential=%2$s
        s3proxy.ignore-unknown-headers=true
        """
            .formatted(PORT, KEY));
    store =
        Client.java(
            List.of(Layout.TARGET.resolve("s3/*")),
            "org.gaul.s3proxy.Main",
            List.of("--properties", objects.toString()));
    HttpRequest makeBucket =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + PORT + "/bucket"))
            .PUT(HttpRequest.BodyPublishers.noBody())
            .build();
    while (store.isRunning()) {
      try {
        assertThat(
                HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(makeBucket, HttpResponse.BodyHandlers.discarding())
                    .statusCode())
            .isEqualTo(200);
        return;
      } catch (ConnectException notYet) {
        Thread.sleep(200);
      }
    }
    store.await().orFail();
  }

  @AfterAll
  static void stopStore() {
    store.close();
  }

  /**
   * The cluster's configuration, with the store in it, and committers that would lose files which
   * tasks rename.
   */
  @BeforeEach
  void connect(@TempDir Path folder) throws IOException {
    Configuration conf = new Configuration(false);
    conf.addResource(Layout.HADOOP_CONF.resolve("core-site.xml").toUri().toURL());
    conf.set("fs.s3a.endpoint", "http://127.0.0.1:" + appender.port());
    conf.set("fs.s3a.endpoint.region", "us-east-1");
    conf.set(
        "fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider");
    conf.set("fs.s3a.access.key", KEY);
    conf.set("fs.s3a.secret.key", KEY);
    conf.set("fs.s3a.path.style.access", "true");
    conf.set("fs.s3a.connection.ssl.enabled", "false");
    conf.set("fs.s3a.input.stream.type", "classic");
    conf.set("fs.s3a.change.detection.mode", "none");
    conf.set("fs.s3a.create.conditional.enabled", "false");
    conf.set("fs.s3a.committer.name", "magic");
    conf.set("mapreduce.application.classpath", CONNECTOR.toString());
    confFolder = folder;
    try (OutputStream out = Files.newOutputStream(folder.resolve("core-site.xml"))) {
      conf.writeXml(out);
    }
    Configuration own = new Configuration();
    own.addResource(conf);
    site =
        new Site(
            FileSystem.newInstance(URI.create("s3a://bucket/"), own),
            "s3a://bucket/tests",
            List.of(folder, Layout.HADOOP_CONF, CONNECTOR, Layout.HADOOP_JARS.resolve("*")));
  }

  @AfterEach
  void disconnect() throws IOException {
    try (appender) {
      site.fileSystem().close();
    }
  }

  /** Those of outputs, old or new, and not of Tenon's own small files. */
  private List<CopyRelay.Copy> outputCopies() {
    return appender.copies.stream()
        .filter(
            copy ->
                !copy.to().contains("/Receipt/")
                    && !copy.to().contains(".lock.")
                    && !copy.from().endsWith(".draft"))
        .toList();
  }

  private void assertEachIsCopiedOnce() {
    assertThat(outputCopies())
        .isNotEmpty()
        .allMatch(
            copy -> copy.from().contains(".tenon") != copy.to().contains(".tenon"),
            "goes into its place or out of it");
    assertThat(outputCopies()).extracting(CopyRelay.Copy::to).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void eachCommandWritesOnYarnAndReplacesFromTheClient(Workload workload) throws Exception {
    workload.run(site).orFail();
    workload.assertDoneOn(site);
    assertEachIsCopiedOnce();
    appender.copies.clear();

    assertThat(workload.run(site, HERE).err()).contains("already exists");
    workload.run(site, HERE, "--overwrite").orFail();
    workload.assertDoneOn(site);
    assertEachIsCopiedOnce();
    assertThat(site.list(".")).containsExactly("clients.csv", "latin.csv", "orders.csv", "out");
  }

  @Test
  void successGoesFirstAndComesLast() throws Exception {
    site.tenon("sort ~/orders.csv --by order --reducers 4 -o ~/out/", HERE).orFail();
    appender.copies.clear();

    site.tenon("sort ~/orders.csv --by order --reducers 2 -o ~/out/ --overwrite", HERE).orFail();

    assertThat(site.list("out")).containsExactly("_SUCCESS", "part-00000", "part-00001");
    assertThat(outputCopies()).hasSize(8);
    assertThat(outputCopies().get(0).from()).endsWith("/out/_SUCCESS");
    assertThat(outputCopies().get(7).to()).endsWith("/out/_SUCCESS");
  }

  @Test
  void aFailedJobOrCopyPublishesNothing() throws Exception {
    site.write("out/part-00000", "old\n");
    site.write("broken.csv", SampleData.orders() + "too,short\n9999,c1599,1.50,last\n");
    String sort = " --by client --unique --reducers 2 --overwrite -o ~/out/ --dropped ~/new/rest/";

    assertThat(site.tenon("sort ~/broken.csv" + sort).err()).contains("--bad-rows");
    appender.refused = copy -> copy.to().endsWith("/rest/_SUCCESS");
    assertThat(site.tenon("sort ~/orders.csv" + sort, HERE).status()).isEqualTo(1);

    assertThat(site.tree("."))
        .containsExactly("broken.csv", "clients.csv", "orders.csv", "out/", "out/part-00000");
    assertThat(site.read("out/part-00000")).isEqualTo("old\n");
  }

  @Test
  void pigStoresWhateverTheCommitter() throws Exception {
    site.pig("sort.pig", List.of("INPUT=~/clients.csv", "BY=client", "OUTPUT=~/out")).orFail();

    assertThat(site.table("out")).isEqualTo(site.table("clients.csv"));
  }

  @Test
  void theLauncherTakesTheConnectorFromTheClassPath(@TempDir Path folder) throws Exception {
    String sort = "sort ~/clients.csv --by client -o ~/out.csv";

    Outcome without = site.launch(folder, Map.of("HADOOP_CONF_DIR", confFolder.toString()), sort);
    site.launch(
            folder,
            Map.of(
                "HADOOP_CONF_DIR", confFolder.toString(), "HADOOP_CLASSPATH", CONNECTOR.toString()),
            sort)
        .orFail();

    assertThat(without.err()).contains("hadoop-aws-", "HADOOP_CLASSPATH");
    assertThat(site.read("out.csv")).isEqualTo(SampleData.clients());
  }
}
