package io.tenon.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cli.Cli;
import io.tenon.cli.Console;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ObjectStorePublicationTest {
  /** Nothing catches it, so nothing is cleaned up, as after {@code kill -9}. */
  private static final class Killed extends Error {
    private static final long serialVersionUID = 1;
  }

  private static final Configuration CONF = CopyingStore.configuration();

  /** Of one length, which is all that tells a store's files apart. */
  private static final Map<String, String> OLD =
      Map.of("a.csv", "old", "out/_SUCCESS", "", "out/k=1/part", "old", "out/k=2/part", "old");

  private static final Map<String, String> NEW =
      Map.of("a.csv", "new", "out/_SUCCESS", "", "out/k=1/part", "new", "out/k=3/part", "new");

  @TempDir Path root;

  @AfterEach
  void stopListening() {
    CopyingStore.onCopy = target -> {};
  }

  private static org.apache.hadoop.fs.Path inStore(Path path) {
    return new org.apache.hadoop.fs.Path("store", null, path.toString());
  }

  private Path site(Map<String, String> files) throws IOException {
    Path site = Files.createTempDirectory(root, "site");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(site.resolve(file.getKey()).getParent());
      Files.writeString(site.resolve(file.getKey()), file.getValue());
    }
    return site;
  }

  /** With the folders that are empty. */
  private static Map<String, String> visible(Path site) throws IOException {
    Map<String, String> found = new HashMap<>();
    try (Stream<Path> paths = Files.walk(site)) {
      for (Path path : paths.skip(1).filter(path -> !path.toString().contains(".tenon")).toList()) {
        if (Files.isRegularFile(path) || path.toFile().list().length == 0) {
          found.put(
              site.relativize(path).toString(),
              Files.isRegularFile(path) ? Files.readString(path) : "a folder");
        }
      }
    }
    return found;
  }

  /** Dies at this step, counting those between a copy and its deletion too. */
  private static Steps dyingAt(int step) {
    AtomicInteger steps = new AtomicInteger();
    Runnable next =
        () -> {
          if (steps.getAndIncrement() >= step) {
            throw new Killed();
          }
        };
    CopyingStore.onCopy = target -> next.run();
    return new Steps(CONF) {
      @Override
      void beforeStep() {
        next.run();
      }
    };
  }

  private static boolean isKilledAt(int step, Path site) throws IOException {
    Publication publication = new Publication(new Workspace(CONF), dyingAt(step), notice -> {});
    publication.staging().refill(inStore(site.resolve("out")), inStore(site.resolve("out")));
    for (Map.Entry<String, String> file : NEW.entrySet()) {
      Path output = site.resolve(Path.of(file.getKey()).getName(0));
      Files.writeString(
          Locations.onDisk(
              publication.staging().stage(inStore(site.resolve(file.getKey())), inStore(output))),
          file.getValue());
    }
    try {
      publication.publish(() -> {}, () -> {});
      return false;
    } catch (Killed e) {
      return true;
    }
  }

  private static boolean recoveryIsKilledAt(int step, Path site) throws IOException {
    try (Stream<Path> paths = Files.walk(site)) {
      paths
          .filter(path -> path.endsWith("lease"))
          .forEach(lease -> lease.toFile().setLastModified(0));
    }
    try {
      new Locks(dyingAt(step), notice -> {}).awaitPublication(inStore(site.resolve("out")));
      return false;
    } catch (Killed e) {
      return true;
    }
  }

  private static void assertWholeIfMarked(Path site) throws IOException {
    Map<String, String> files = visible(site);
    assertThat(files.containsKey("out/_SUCCESS") ? files : OLD).isIn(OLD, NEW);
  }

  @Test
  void whereOwnersArePrincipalsOutputsAreReplacedAndRecovered() throws IOException {
    CONF.set("fs.store.impl", CopyingStore.WithPrincipals.class.getName());
    CONF.setBoolean("fs.store.impl.disable.cache", true);
    try {
      Path site = site(OLD);
      assertThat(isKilledAt(Integer.MAX_VALUE, site)).isFalse();
      assertThat(visible(site)).isEqualTo(NEW);

      for (int step = 0; List.of(OLD, NEW).contains(visible(site)); step++) {
        site = site(OLD);
        assertThat(isKilledAt(step, site)).isTrue();
      }
      assertThat(recoveryIsKilledAt(Integer.MAX_VALUE, site)).isFalse();
      assertThat(visible(site)).isEqualTo(OLD);
    } finally {
      CONF.set("fs.store.impl", CopyingStore.class.getName());
      CONF.unset("fs.store.impl.disable.cache");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void afterAKillAtAnyStepAndInItsRecoveryAllIsOldOrAllIsNew(boolean overwrite) throws IOException {
    Map<String, String> before = overwrite ? OLD : Map.of();
    Set<Map<String, String>> outcomes = new HashSet<>();
    boolean killed = true;
    for (int step = 0; killed; step++) {
      Path site = site(before);
      killed = isKilledAt(step, site);
      for (int later = 0; recoveryIsKilledAt(later, site); later++) {
        assertWholeIfMarked(site);
      }
      outcomes.add(visible(site));
    }
    assertThat(outcomes).containsOnly(before, NEW);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort --by k --reducers 3 -o out/",
        "sort --by k --reducers 3 -o out/a.csv",
        "partition --parts 2 --sort k --reducers 4 -o out/",
        "partition --parts 3 -o out/p.csv"
      })
  void aCommandLeavesWhatItDoesOnADiskAndCopiesEachFileOnce(String command) throws IOException {
    Path input =
        Files.writeString(
            root.resolve("in.csv"),
            IntStream.range(0, 5000)
                .mapToObj(i -> i * 7919 % 5000 + ",v\n")
                .collect(Collectors.joining("", "k,v\n", "")));
    Path disk = site(Map.of());
    Path store = site(Map.of());
    List<String> copies = new CopyOnWriteArrayList<>();
    CopyingStore.onCopy =
        target -> copies.add(store.relativize(Locations.onDisk(target)).toString());

    for (String site : List.of(disk.toString(), "store://" + store)) {
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      Console console =
          new Console(
              InputStream.nullInputStream(),
              err,
              new PrintStream(err, true, UTF_8),
              false,
              false,
              80);
      String line = command.replace("-o ", input + " -Dtenon.bucket.bytes=999 -o " + site + "/");
      assertThat(new Cli(new Configuration(CONF), console).run(line.split(" ", -1)))
          .as(err.toString(UTF_8))
          .isZero();
    }

    assertThat(visible(store)).isEqualTo(visible(disk));
    copies.removeIf(name -> name.matches(".*(\\.tenon\\.(undo|lock)\\.).*"));
    assertThat(copies).containsExactlyInAnyOrderElementsOf(visible(disk).keySet());
    assertThat(copies.subList(0, copies.size() - 1)).doesNotContain("out/_SUCCESS");
  }
}
