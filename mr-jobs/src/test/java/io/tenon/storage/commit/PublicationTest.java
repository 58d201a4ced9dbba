package io.tenon.storage.commit;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class PublicationTest {
  private enum Shape {
    FILES,
    PARTS,
    FOLDERS
  }

  /** Nothing catches it, so nothing is cleaned up, as after {@code kill -9}. */
  private static final class Killed extends Error {
    private static final long serialVersionUID = 1;
  }

  private static final Configuration CONF = new Configuration();

  @TempDir Path root;
  private final List<String> notices = Collections.synchronizedList(new ArrayList<>());

  static Stream<Arguments> publications() {
    return Stream.of(Shape.values())
        .flatMap(shape -> Stream.of(Arguments.of(shape, true), Arguments.of(shape, false)));
  }

  /** Stops before the step with this number, by dying or with an I/O error. */
  private static Steps stoppingAt(int step, boolean dies) {
    AtomicInteger steps = new AtomicInteger();
    return new Steps(CONF) {
      @Override
      void beforeStep() throws IOException {
        if (steps.getAndIncrement() == step) {
          if (dies) {
            throw new Killed();
          }
          throw new IOException("injected");
        }
      }
    };
  }

  private static List<String> files(Shape shape, String version) {
    return switch (shape) {
      case FILES -> List.of("a.csv", "sub/b.csv");
      case PARTS ->
          version.equals("old")
              ? List.of("p_0.csv", "p_1.csv", "p_2.csv")
              : List.of("p_0.csv", "p_1.csv");
      case FOLDERS ->
          version.equals("old")
              ? List.of("out/part-0", "out/part-1", "sub/r/part-0")
              : List.of("out/part-0", "sub/r/part-0");
    };
  }

  private static Map<String, String> state(Shape shape, String version) {
    return files(shape, version).stream().collect(Collectors.toMap(name -> name, name -> version));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private Path site(Shape shape, boolean overwrite) throws IOException {
    Path site = Files.createTempDirectory(root, "site");
    for (String name : overwrite ? files(shape, "old") : List.<String>of()) {
      write(site.resolve(name), "old");
    }
    return site;
  }

  private static Map<String, String> visible(Path site) throws IOException {
    Map<String, String> found = new HashMap<>();
    try (Stream<Path> paths = Files.walk(site)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        if (!site.relativize(file).toString().contains(".tenon")) {
          found.put(site.relativize(file).toString(), Files.readString(file));
        }
      }
    }
    return found;
  }

  private void publish(Path site, Shape shape, String version, Steps steps) throws IOException {
    Workspace workspace = new Workspace(CONF);
    Publication publication = new Publication(workspace, steps, notices::add);
    if (shape == Shape.PARTS) {
      publication.staging().claim(Locations.of(site.resolve("p")));
    }
    for (String name : files(shape, version)) {
      Path file = site.resolve(name);
      Path staged =
          Locations.onDisk(
              publication
                  .staging()
                  .stage(
                      Locations.of(shape == Shape.FOLDERS ? file.getParent() : file),
                      Locations.of(file.getParent())));
      write(shape == Shape.FOLDERS ? staged.resolve(file.getFileName()) : staged, version);
    }
    Path stale = site.resolve("p_2.csv");
    publication.publish(
        () -> {
          if (Files.exists(stale)) {
            publication.staging().remove(Locations.of(stale), Locations.of(stale.getParent()));
          }
        },
        () -> {});
    workspace.close();
  }

  private boolean isKilledAt(int step, Path site, Shape shape) throws IOException {
    try {
      publish(site, shape, "new", stoppingAt(step, true));
      return false;
    } catch (Killed e) {
      return true;
    }
  }

  /** What a command does that names only the last output. */
  private void recover(Path site, Shape shape, Steps steps) throws IOException {
    new Locks(steps, notices::add)
        .awaitPublication(Locations.of(site.resolve(files(shape, "new").get(1))));
  }

  @ParameterizedTest
  @MethodSource("publications")
  void afterAKillAtAnyStepAllOutputsAreOldOrAllAreNew(Shape shape, boolean overwrite)
      throws IOException {
    Set<Map<String, String>> outcomes = new HashSet<>();
    boolean killed = true;
    for (int step = 0; killed; step++) {
      Path site = site(shape, overwrite);
      killed = isKilledAt(step, site, shape);
      // The manual lets users delete these, and they may move the whole.
      Path moved = Files.move(site, site.resolveSibling("moved" + step));
      try (Stream<Path> paths = Files.walk(moved)) {
        paths
            .filter(path -> path.getFileName().toString().startsWith(Workspace.PREFIX))
            .toList()
            .forEach(path -> FileUtil.fullyDelete(path.toFile()));
      }
      recover(moved, shape, new Steps(CONF));
      outcomes.add(visible(moved));

      publish(moved, shape, "next", new Steps(CONF));
      assertThat(visible(moved)).as("after step %d", step).isEqualTo(state(shape, "next"));
    }
    assertThat(outcomes)
        .containsOnly(overwrite ? state(shape, "old") : Map.of(), state(shape, "new"));
  }

  @ParameterizedTest
  @MethodSource("publications")
  void aRecoveryMayBeKilledAtAnyStepToo(Shape shape, boolean overwrite) throws IOException {
    Map<String, String> before = overwrite ? state(shape, "old") : Map.of();
    int halfDone = 0;
    for (int step = 0; isKilledAt(step, site(shape, overwrite), shape); step++) {
      for (int second = 0; ; second++) {
        Path site = site(shape, overwrite);
        assertThat(isKilledAt(step, site, shape)).isTrue();
        if (List.of(before, state(shape, "new")).contains(visible(site))) {
          break;
        }
        halfDone++;
        try {
          recover(site, shape, stoppingAt(second, true));
          break;
        } catch (Killed e) {
          recover(site, shape, new Steps(CONF));
          assertThat(visible(site)).as("after steps %d and %d", step, second).isEqualTo(before);
        }
      }
    }
    assertThat(halfDone).isPositive();
  }

  @ParameterizedTest
  @MethodSource("publications")
  void aStepThatFailsIsUndoneAtOnceOrComesAfterTheCommit(Shape shape, boolean overwrite)
      throws IOException {
    int undone = 0;
    for (int step = 0; isKilledAt(step, site(shape, overwrite), shape); step++) {
      Path site = site(shape, overwrite);
      Map<String, String> expected = state(shape, "new");
      try {
        publish(site, shape, "new", stoppingAt(step, false));
      } catch (IOException e) {
        undone++;
        expected = overwrite ? state(shape, "old") : Map.of();
      }
      assertThat(visible(site)).as("after step %d", step).isEqualTo(expected);
    }
    assertThat(undone).isGreaterThan(8);
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void theNextCommandClearsAwayAllOldOutputsOfAKilledRun(Shape shape) throws IOException {
    boolean killed = true;
    for (int step = 0; killed; step++) {
      Path site = site(shape, true);
      killed = isKilledAt(step, site, shape);
      recover(site, shape, new Steps(CONF));
      try (Stream<Path> paths = Files.walk(site)) {
        List<String> hidden =
            paths
                .map(path -> site.relativize(path).toString())
                .filter(name -> name.contains(Journal.VAULT_PREFIX))
                .toList();
        assertThat(visible(site).containsValue("new") ? hidden : List.<String>of())
            .as("after step %d", step)
            .isEmpty();
      }
    }
  }

  @Test
  void aLockCoversOnlyItsOwnOutputOrParts() throws IOException {
    Path site = Files.createTempDirectory(root, "site");
    try (Workspace workspace = new Workspace(CONF)) {
      Publication publication = new Publication(workspace, CONF, notices::add);
      publication.staging().claim(Locations.of(site.resolve("stock_new")));
      for (String name : List.of("sales_new.csv", "stock_new_0.csv")) {
        write(
            Locations.onDisk(
                publication.staging().stage(Locations.of(site.resolve(name)), Locations.of(site))),
            "new");
      }
      Predicate<String> isLocked =
          name ->
              Locks.covering(Locations.of(site.resolve(name))).stream()
                  .anyMatch(lock -> Files.exists(Locations.onDisk(lock)));
      List<String> names =
          List.of(
              "sales_new.csv",
              "sales_2019.csv",
              "stock_new_0.csv",
              "stock_new_7.csv",
              "stock_2019.csv");
      List<String> locked = new ArrayList<>();

      publication.publish(() -> names.stream().filter(isLocked).forEach(locked::add), () -> {});

      assertThat(locked).containsExactly("sales_new.csv", "stock_new_0.csv", "stock_new_7.csv");
    }
  }

  @Test
  void aLockOfRelease020StillLeadsToItsJournal() throws IOException {
    Path site = site(Shape.PARTS, true);
    for (int step = 0; !visible(site).containsValue("new"); step++) {
      site = site(Shape.PARTS, true);
      assertThat(isKilledAt(step, site, Shape.PARTS)).isTrue();
    }
    // That release named every lock for the text before the first underscore.
    assertThat(site.resolve(".tenon.lock." + Integer.toHexString("p".hashCode()))).exists();

    recover(site, Shape.PARTS, new Steps(CONF));

    assertThat(visible(site)).isEqualTo(state(Shape.PARTS, "old"));
  }

  @Test
  void aFirstWriteIsOnDiskBeforeItHasItsNameAndSoIsThatBeforeTheCommit() throws IOException {
    Path site = site(Shape.FILES, false);
    List<String> synced = new ArrayList<>();
    Steps steps =
        new Steps(CONF) {
          @Override
          void force(org.apache.hadoop.fs.Path path) throws IOException {
            synchronized (synced) {
              String name = Locations.onDisk(path).equals(site) ? "folder" : path.getName();
              synced.add(name + (Files.exists(site.resolve("a.csv")) ? " after" : " before"));
            }
          }
        };

    publish(site, Shape.FILES, "new", steps);

    assertThat(synced).contains("staged-0 before", "staged-1 before", "folder after");
  }

  @Test
  void recoverySparesAnOutputThatWasChangedSinceAndKeepsTheOldOne() throws IOException {
    Path site = site(Shape.PARTS, true);
    for (int step = 0; !visible(site).containsValue("new"); step++) {
      site = site(Shape.PARTS, true);
      assertThat(isKilledAt(step, site, Shape.PARTS)).isTrue();
    }
    write(site.resolve("p_0.csv"), "edited by hand");

    recover(site, Shape.PARTS, new Steps(CONF));

    assertThat(visible(site))
        .isEqualTo(Map.of("p_0.csv", "edited by hand", "p_1.csv", "old", "p_2.csv", "old"));
    assertThat(Path.of(notices.get(notices.size() - 1).replaceFirst(".* is /", "/")))
        .hasContent("old");
  }

  @Test
  void runsThatPublishTheSameOutputsTakeTurns() throws Exception {
    Path site = site(Shape.PARTS, true);
    AtomicInteger inside = new AtomicInteger();
    List<Callable<Boolean>> runs = new ArrayList<>();
    for (int run = 0; run < 6; run++) {
      String version = "run " + run;
      runs.add(
          () -> {
            try (Workspace workspace = new Workspace(CONF)) {
              Publication publication = new Publication(workspace, CONF, notices::add);
              for (int part = 0; part < 30; part++) {
                write(
                    Locations.onDisk(
                        publication
                            .staging()
                            .stage(
                                Locations.of(site.resolve("p_" + part + ".csv")),
                                Locations.of(site))),
                    version);
              }
              AtomicBoolean alone = new AtomicBoolean();
              publication.publish(
                  inside::incrementAndGet, () -> alone.set(inside.getAndDecrement() == 1));
              return alone.get();
            }
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(runs.size());
    for (Future<Boolean> wasAlone : threads.invokeAll(runs)) {
      assertThat(wasAlone.get()).isTrue();
    }
    threads.shutdown();

    assertThat(Set.copyOf(visible(site).values())).hasSize(1);
    assertThat(site.toFile().list()).hasSize(30);
  }
}
