package io.tenon.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM of its own, started the way the {@code hadoop} and {@code pig} scripts start one. */
final class Client implements AutoCloseable {
  private final Path folder;
  private final Process process;

  /** Hadoop's jars follow {@code classPath}; nothing of the tests' own class path is passed on. */
  Client(List<Path> classPath, String mainClass, List<String> args) throws IOException {
    folder = Files.createTempDirectory(Layout.WORK, "client-");
    List<String> entries = new ArrayList<>(classPath.stream().map(Path::toString).toList());
    entries.add(Layout.HADOOP_JARS.resolve("*").toString());

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx768m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + folder));
    // Otherwise a process id in use outside the namespace puts a warning on standard output.
    command.add("-XX:-UsePerfData");
    command.addAll(List.of("-cp", String.join(File.pathSeparator, entries), mainClass));
    command.addAll(args);
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile())
            .start();
    process.getOutputStream().close();
  }

  boolean isRunning() {
    return process.isAlive();
  }

  /** Sends SIGTERM, which a JVM handles as it does Ctrl-C. */
  void interrupt() {
    process.destroy();
  }

  Outcome await() throws IOException, InterruptedException {
    return new Outcome(
        process.waitFor(),
        Files.readString(folder.resolve("stdout")),
        Files.readString(folder.resolve("stderr")));
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
