package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A job that is stopped from outside says why and leaves earlier outputs intact. */
@EnabledOnOs(OS.LINUX)
final class InterruptionTest extends Launched {
  private static final String JOIN =
      "join ./a.csv ./a.csv --on k -o ./out.csv --overwrite --rejects ./lr/ --temp-dir ./scratch";

  @BeforeEach
  void writeFiles() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 20_000, i -> i + "," + "x".repeat(50)));
    write("out.csv", "precious");
    Files.createDirectory(folder.resolve("scratch"));
  }

  @Test
  void ctrlCLeavesNothingBehind() throws Exception {
    Running job = startStalledJoin();

    job.signal("INT");

    job.finish().exitsWith(130).says("nterrupted").changesNothing();
  }

  @Test
  void whatKillLeavesIsHiddenAndNoObstacle() throws Exception {
    Running job = startStalledJoin();

    job.signal("KILL");

    assertThat(job.finish().changedPaths())
        .allMatch(path -> path.startsWith(".") || path.startsWith("scratch/"));
    tenon(JOIN).succeeds();
    assertThat(table("out.csv").rows()).hasSize(20_000);
    tenon("sort ./a.csv --by k -o ./lr/ --overwrite").succeeds();
  }

  @Test
  void aClosedPipeEndsTheJobQuietly() throws Exception {
    Result result = shell("tenon sort a.csv --by k:desc --temp-dir scratch | head -2");

    assertThat(result.table().column("k")).containsExactly("19999");
    assertThat(result.changesNothing().err()).doesNotContainIgnoringCase("pipe");
  }

  @Test
  void aClosedPipeIsKnownInAnyLanguage() throws Exception {
    String inGerman = "export LC_ALL=C.UTF-8 LANGUAGE=de; ";
    requireMachine(
        shell(inGerman + "cat nothing").err().contains("Datei"), "libc's German messages");

    Result result = shell(inGerman + "set -o pipefail; tenon sort a.csv --by k:desc | head -2");

    assertThat(result.succeeds().table().column("k")).containsExactly("19999");
  }

  @Test
  void aFullStandardOutputIsNotTakenForAClosedPipe() throws Exception {
    shell("tenon sort a.csv --by k >/dev/full").fails("space");
  }

  @Test
  void aFullDiskUnderTheOutputOrTheScratchFilesIsNamedAndLeftEmpty() throws Exception {
    requireMachine(
        shell("unshare -rm mount -t tmpfs small scratch").status() == 0,
        "to mount a small disk, with unshare");
    String onSmallDisk =
        "unshare -rm bash -c 'mount -t tmpfs -o size=256k small scratch;"
            + " tenon sort a.csv --by k %s; status=$?; ls -A scratch; exit $status'";

    Result output = shell(onSmallDisk.formatted("-o scratch/out.csv"));
    Result scratch = shell(onSmallDisk.formatted("--temp-dir scratch --sort-buffer 1m -o new.csv"));

    assertThat(output.fails("space", "the disk of " + inFolder("./scratch") + " is full").out())
        .isEmpty();
    assertThat(scratch.fails("space", "--temp-dir").out()).isEmpty();
  }

  @Test
  void anUnwritableFolderIsNamed() throws Exception {
    // Root writes anywhere until it gives up that right.
    String asPlainUser =
        "chmod 555 scratch; [ $EUID = 0 ] && drop='setpriv --bounding-set -dac_override"
            + " --inh-caps -dac_override'; $drop tenon sort a.csv --by k ";

    shell(asPlainUser + "-o scratch/out.csv").stops("scratch");
    shell(asPlainUser + "--temp-dir scratch -o new.csv").stops("scratch", "--temp-dir");
  }

  /** Starts a join whose partitioner, from {@code -libjars}, never answers. */
  private Running startStalledJoin() throws Exception {
    Path jar = streams.resolve("partitioners.jar");
    Path stalled = streams.resolve("stalled");
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> type : Partitioners.class.getNestMembers()) {
        String entry = type.getName().replace('.', '/') + ".class";
        out.putNextEntry(new JarEntry(entry));
        try (InputStream in = type.getResourceAsStream("/" + entry)) {
          in.transferTo(out);
        }
      }
    }
    // A build started in the background passes on an ignored SIGINT.
    Running job =
        start(
            "exec env --default-signal=INT tenon %s --reducers 2 --partitioner '%s'"
                    .formatted(JOIN, Partitioners.Stalling.class.getName())
                + " -libjars '%s' -D '%s=%s'"
                    .formatted(jar, Partitioners.Stalling.SIGNAL_FILE, stalled));
    job.awaitFile(stalled);
    return job;
  }
}
