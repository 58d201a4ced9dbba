package io.tenon.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JVM of its own, started the way the {@code hadoop} and {@code pig} scripts start one. */
final class Client implements AutoCloseable {
  private static final Realm REALM = new Realm(Layout.WORK);

  /** Only a secure cluster's clients look at it. */
  private static final String KERBEROS = "-Djava.security.krb5.conf=" + REALM.configuration();

  private final Path folder;
  private final Process process;

  /** Nothing of the tests' own class path is passed on. */
  static Client java(List<Path> classPath, String mainClass, List<String> args) throws IOException {
    Path folder = Files.createTempDirectory(Layout.WORK, "client-");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx768m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + folder,
            KERBEROS));
    // Otherwise a process id in use outside the namespace puts a warning on standard output.
    command.add("-XX:-UsePerfData");
    command.addAll(
        List.of(
            "-cp",
            classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
            mainClass));
    command.addAll(args);
    return new Client(command, Map.of(), folder);
  }

  /** The {@code tenon} of a checkout, working in this folder. */
  static Client launcher(Map<String, String> environment, Path folder, List<String> args)
      throws IOException {
    return new Client(
        Stream.concat(Stream.of(Layout.ROOT.resolve("tenon").toString()), args.stream()).toList(),
        environment,
        folder);
  }

  private Client(List<String> command, Map<String, String> environment, Path folder)
      throws IOException {
    this.folder = folder;
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    builder.environment().put("KRB5CCNAME", REALM.ticket().toString());
    builder.environment().put("TENON_JAVA_OPTS", KERBEROS);
    process =
        builder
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
