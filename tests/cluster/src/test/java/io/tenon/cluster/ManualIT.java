package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's examples with {@code hadoop jar} run on HDFS and YARN, all in one home folder. */
@Execution(ExecutionMode.SAME_THREAD)
class ManualIT {
  private static final Pattern ON_CLUSTER = Pattern.compile("```sh\n([^`]*hadoop jar[^`]*)```");
  private static final Pattern JOB_FILE_STEP =
      Pattern.compile("(?m)^\\$ ((.*\\\\\n)*.*(>|tee) \\w+\\.properties)$");

  /** These stand in for Hadoop's scripts, which only start the same classes. */
  private static final String SHELL =
      """
      hadoop() { shift 2; "$JAVA_HOME/bin/java" -cp "$HADOOP_JARS" org.apache.hadoop.util.RunJar "$TENON_JAR" "$@"; }
      hdfs() { shift; "$JAVA_HOME/bin/java" -cp "$HADOOP_JARS" org.apache.hadoop.fs.FsShell "$@"; }
      tenon() { "$JAVA_HOME/bin/java" -cp "$HADOOP_JARS:$TENON_JAR" io.tenon.cli.Main "$@"; }
      mkdir docs && cp -r "$EXAMPLES" docs && cp "$EXAMPLES"/* .
      """;

  @Variant
  @ParameterizedTest
  @CsvSource({
    "README.md, known/part-*, Sample Joinery",
    "docs/tour.md, march-open.csv, Specimen Boats",
    "docs/cluster.md, sorted/part-*, Wood glue"
  })
  void examplesRun(String page, String result, String value, @TempDir Path folder)
      throws Exception {
    String text = Files.readString(Layout.ROOT.resolve(page));
    StringBuilder script = new StringBuilder(SHELL);
    for (Pattern steps : List.of(JOB_FILE_STEP, ON_CLUSTER)) {
      for (MatchResult step : steps.matcher(text).results().toList()) {
        script.append(step.group(1)).append('\n');
      }
    }
    script.append("hdfs dfs -cat '%s' > result\nhdfs dfs -rm '*.csv'\n".formatted(result));
    FileSystem hdfs = FileSystem.get(Layout.clusterConfiguration());
    hdfs.mkdirs(hdfs.getHomeDirectory());
    Path log = folder.resolve("log");
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-ec", script.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("HADOOP_JARS", Layout.HADOOP_CONF + ":" + Layout.HADOOP_JARS + "/*");
    shell.environment().put("TENON_JAR", Layout.TENON_JAR.toString());
    shell.environment().put("EXAMPLES", Layout.ROOT.resolve("docs/examples").toString());

    int status = shell.start().waitFor();

    assertThat(status).as(Files.readString(log)).isZero();
    assertThat(folder.resolve("result")).content().contains(value);
  }
}
