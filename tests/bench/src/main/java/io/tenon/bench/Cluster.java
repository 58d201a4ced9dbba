package io.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HDFS and YARN that tests/cluster/start.sh runs. */
final class Cluster {
  private static final String OUT = "/bench/out";

  /**
   * The tests' own settings keep tasks from the optimising compiler. These are Hadoop's defaults.
   */
  private static final List<String> TASK_OPTIONS =
      List.of("-Dmapreduce.map.java.opts=-Xmx820m", "-Dmapreduce.reduce.java.opts=-Xmx820m");

  private static final List<String> SNAPPY_OPTIONS =
      List.of(
          "-Dmapreduce.map.output.compress=true",
          "-Dmapreduce.map.output.compress.codec=org.apache.hadoop.io.compress.SnappyCodec");

  private Cluster() {}

  private static String pathOf(Dataset input) {
    return "/bench/" + Options.spelling(input) + ".csv";
  }

  private static List<String> java(String mainClass, List<String> arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "java",
                "-Xmx1g",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("cluster.classpath"),
                mainClass));
    command.addAll(arguments);
    return command;
  }

  private static List<String> shell(String... arguments) {
    return java("org.apache.hadoop.fs.FsShell", List.of(arguments));
  }

  static List<String> tenon(Task task, boolean compressed) {
    List<String> words = new ArrayList<>(List.of(System.getProperty("tenon.jar")));
    words.addAll(task.words());
    task.inputs().forEach(input -> words.add(pathOf(input)));
    words.addAll(List.of("-o", OUT + "/out.csv", "--stats", "-"));
    words.addAll(compressed ? SNAPPY_OPTIONS : List.of());
    words.addAll(TASK_OPTIONS);
    return java("org.apache.hadoop.util.RunJar", words);
  }

  static List<String> pig(Task task, Options options) {
    List<String> words = new ArrayList<>(TASK_OPTIONS);
    // Pig's tasks need it, and Hadoop 3.4 no longer has it.
    words.add(
        "-Dpig.additional.jars=" + System.getProperty("pig.jars") + "/commons-collections-3*.jar");
    words.addAll(
        List.of(
            "-Dpig.jobcontrol.sleep=500",
            "-x",
            "mapreduce",
            "-l",
            options.data() + "/pig.log",
            "-e",
            PigScripts.of(task, false, Cluster::pathOf, OUT + "/parts", options)));
    return java("org.apache.pig.Main", words);
  }

  static void upload(Dataset input, Options options, Path log)
      throws IOException, InterruptedException {
    Measurement.of(shell("-mkdir", "-p", OUT), log);
    Measurement.of(shell("-put", input.path(options).toString(), pathOf(input)), log);
  }

  /** Takes the last result off the cluster. With no {@code folder}, it is only removed. */
  static void collect(@Nullable Path folder, Path log) throws IOException, InterruptedException {
    if (folder != null) {
      Measurement.of(shell("-get", OUT + "/*", folder.toString()), log);
    }
    Measurement.of(shell("-rm", "-r", "-skipTrash", OUT + "/*"), log);
  }
}
