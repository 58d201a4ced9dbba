package io.tenon.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A fresh folder that holds the sample data, and a way to run the packaged jar on it: in HDFS with
 * YARN, or on the local disk with embedded Hadoop. In arguments, {@code ~/} stands for the folder.
 */
public final class Site {
  private final FileSystem fs;
  private final Path folder;
  private final List<java.nio.file.Path> classPath;

  /** {@code classPath} is that of its clients, and ends in Hadoop's jars. */
  Site(FileSystem fs, String parent, List<java.nio.file.Path> classPath) throws IOException {
    this.fs = fs;
    this.folder = new Path(parent, UUID.randomUUID().toString());
    this.classPath = classPath;
    write("orders.csv", SampleData.orders());
    write("clients.csv", SampleData.clients());
  }

  public static Site onCluster() throws IOException {
    FileSystem hdfs = FileSystem.get(Layout.clusterConfiguration());
    return new Site(hdfs, "/tests", List.of(Layout.HADOOP_CONF, Layout.HADOOP_JARS.resolve("*")));
  }

  public static Site embedded() throws IOException {
    return embedded(Layout.HADOOP_JARS);
  }

  static Site embedded(java.nio.file.Path hadoopJars) throws IOException {
    FileSystem disk = FileSystem.getLocal(new Configuration()).getRawFileSystem();
    return new Site(
        disk, Layout.WORK.resolve("embedded").toString(), List.of(hadoopJars.resolve("*")));
  }

  public FileSystem fileSystem() {
    return fs;
  }

  /** The folder's name, which also tags the YARN applications that are started from here. */
  public String name() {
    return folder.getName();
  }

  public Path path(String name) {
    return new Path(folder, name);
  }

  public String expand(String text) {
    return text.replace("~/", folder + "/");
  }

  /** Runs {@code hadoop jar tenon.jar} with the words of {@code line}, then {@code more}. */
  public Outcome tenon(String line, String... more) throws IOException, InterruptedException {
    try (Client client = startTenon(line, more)) {
      return client.await();
    }
  }

  Client startTenon(String line, String... more) throws IOException {
    List<String> args = new ArrayList<>(List.of(Layout.TENON_JAR.toString()));
    args.addAll(List.of("-D", "mapreduce.job.tags=" + name()));
    Arrays.stream(line.split(" ", -1)).map(this::expand).forEach(args::add);
    Arrays.stream(more).map(this::expand).forEach(args::add);
    return Client.java(classPath, "org.apache.hadoop.util.RunJar", args);
  }

  /** Runs a shipped script as a stock {@code pig} would, with parameters of the form NAME=VALUE. */
  Outcome pig(String script, List<String> parameters) throws IOException, InterruptedException {
    List<String> args = new ArrayList<>();
    args.add("-Dpig.additional.jars=" + Layout.TENON_PIG_JAR);
    args.add("-Dpig.noSplitCombination=true");
    args.add("-Dmapreduce.job.tags=" + name());
    args.addAll(List.of("-x", "mapreduce"));
    parameters.forEach(parameter -> args.addAll(List.of("-param", expand(parameter))));
    args.addAll(List.of("-f", Layout.PIG_SCRIPTS.resolve(script).toString()));
    List<java.nio.file.Path> withPig = new ArrayList<>(classPath);
    withPig.add(withPig.size() - 1, Layout.PIG_JARS.resolve("*"));
    try (Client client = Client.java(withPig, "org.apache.pig.Main", args)) {
      return client.await();
    }
  }

  /** Runs the launcher in a local folder, with this environment. */
  Outcome launch(java.nio.file.Path folder, Map<String, String> environment, String line)
      throws IOException, InterruptedException {
    try (Client client =
        Client.launcher(environment, folder, List.of(expand(line).split(" ", -1)))) {
      return client.await();
    }
  }

  public void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  void write(String name, byte[] bytes) throws IOException {
    try (OutputStream out = fs.create(path(name))) {
      out.write(bytes);
    }
  }

  public String read(String name) throws IOException {
    try (InputStream in = fs.open(path(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The names in a folder, hidden ones too, in order. */
  public List<String> list(String name) throws IOException {
    return Arrays.stream(fs.listStatus(path(name)))
        .map(FileStatus::getPath)
        .map(Path::getName)
        .sorted()
        .toList();
  }

  /** All that is under a folder, hidden ones too, by their paths within it. */
  List<String> tree(String name) throws IOException {
    List<String> files = new ArrayList<>();
    for (String entry : list(name)) {
      if (fs.getFileStatus(path(name + "/" + entry)).isFile()) {
        files.add(entry);
      } else {
        files.add(entry + "/");
        tree(name + "/" + entry).forEach(below -> files.add(entry + "/" + below));
      }
    }
    return files;
  }

  /** Reads a file, or the parts of a folder in name order. */
  public Table table(String name) throws IOException {
    if (fs.getFileStatus(path(name)).isFile()) {
      return Table.of(List.of(read(name)));
    }
    List<String> parts = new ArrayList<>();
    for (String part : list(name)) {
      if (part.startsWith("part-")) {
        parts.add(read(name + "/" + part));
      }
    }
    return Table.of(parts);
  }
}
