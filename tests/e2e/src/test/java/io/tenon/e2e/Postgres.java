package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A PostgreSQL server of a test's own, which listens only on a socket in a private folder. */
final class Postgres implements AutoCloseable {
  /** The property that names the folder of its programs. */
  static final String PROGRAMS = "tenon.postgres";

  /** It refuses to run as root. */
  private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

  private final Path home = Files.createTempDirectory("postgres");

  Postgres() throws IOException {
    if (IS_ROOT) {
      Files.setOwner(
          home,
          home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
    }
    run(
        "",
        "initdb",
        "-D",
        "data",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync",
        "-A",
        "trust",
        "-U",
        "test");
    run("", "pg_ctl", "-D", "data", "-l", "log", "-w", "-o", "-h '' -F -k " + home, "start");
  }

  /** Returns what the statement prints. */
  @CanIgnoreReturnValue
  String execute(String statement, String input) throws IOException {
    return run(
        input,
        "psql",
        "-XAtq",
        "-h",
        home.toString(),
        "-U",
        "test",
        "-d",
        "postgres",
        "-c",
        statement);
  }

  @CanIgnoreReturnValue
  private String run(String input, String program, String... arguments) throws IOException {
    List<String> words =
        new ArrayList<>(IS_ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
    words.add(Path.of(System.getProperty(PROGRAMS), program).toString());
    words.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(words).directory(home.toFile()).redirectErrorStream(true);
    builder.environment().put("PGCLIENTENCODING", "UTF8");
    Process process = builder.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s: %s", program, printed).isZero();
    return printed;
  }

  @Override
  public void close() throws IOException {
    run("", "pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
    FileUtils.deleteDirectory(home.toFile());
  }
}
